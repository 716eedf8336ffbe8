import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import { type Track, trackId } from '../../document/track.ts';
import { type MorphPlan, planMorphs } from '../skeleton/morphs.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import { poseAllBones } from '../skeleton/pose-bones.ts';
import { rigOf } from '../skeleton/rig.ts';
import { createSkeleton, type Skeleton } from '../skeleton/skeleton.ts';
import { applyMorphs, type BoundTrack, boundTracks, clipMotion, type Motion } from './motion.ts';

/** One motion on one model, ready to be posed at any frame in any order. */
export interface ActorPlayer {
  readonly model: Model;
  /** Supplies the keys that `motion` does not cover: outside parents and physics switches. */
  readonly clip: Clip;
  readonly motion: Motion;
  readonly skeleton: Skeleton;
  readonly morphPlan: MorphPlan;
  readonly outsideParents: readonly BoundTrack[];
  /** The outside parent track of the model as a whole. */
  readonly wholeParent: Track | undefined;
}

export function createActorPlayer(model: Model, clip: Clip, motion = clipMotion(model, clip)): ActorPlayer {
  const outsideParents = boundTracks(model, clip, 'parent');
  return {
    model,
    clip,
    motion,
    skeleton: createSkeleton(rigOf(model), model.morphs.length, outsideParents.length),
    morphPlan: planMorphs(model),
    outsideParents,
    wholeParent: clip.tracks.get(trackId('parent')),
  };
}

/** The stages before any bone is posed: keys, then morphs. The `held` bones keep the keys of the last whole frame. */
export function sampleActor(
  { motion, skeleton, morphPlan }: ActorPlayer,
  frame: number,
  held?: readonly number[],
): void {
  if (held) motion(Math.floor(frame), skeleton);
  const kept = held?.map((bone) => skeleton.keyed.slice(bone * LOCAL_STRIDE, (bone + 1) * LOCAL_STRIDE));
  motion(frame, skeleton);
  if (held && kept) for (let at = 0; at < held.length; at++) skeleton.keyed.set(kept[at], held[at] * LOCAL_STRIDE);
  applyMorphs(skeleton, morphPlan);
}

/** The stages of one frame without physics: bones that have bodies follow their keys. */
export function playActor(player: ActorPlayer, frame: number, held?: readonly number[]): void {
  const { skeleton } = player;
  skeleton.simulated.fill(0);
  sampleActor(player, frame, held);
  poseAllBones(skeleton);
}
