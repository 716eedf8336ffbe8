import type { Model } from '../../formats/pmx/model.ts';
import type { Clip } from '../document/clip.ts';
import { type Track, type TrackKind, trackId } from '../document/track.ts';
import { bindClip } from '../io/bind.ts';
import { type BoneSampler, createBoneSampler, LOCAL_STRIDE, sampleBone } from './bone-sampler.ts';
import { unitAxis } from './ik-chain.ts';
import { applyBoneMorphs, expandGroups, type MorphPlan, planMorphs } from './morphs.ts';
import { poseBones } from './pose-bones.ts';
import { rigOf } from './rig.ts';
import { sampleFlag, sampleValues } from './sample-track.ts';
import { createSkeleton, type Skeleton } from './skeleton.ts';

export interface BoundTrack {
  readonly track: Track;
  /** The bone or morph. */
  readonly index: number;
}

/** One clip on one model, ready to be posed at any frame in any order. */
export interface ActorPlayer {
  readonly model: Model;
  readonly clip: Clip;
  readonly skeleton: Skeleton;
  readonly restValues: Float64Array;
  readonly bones: readonly { readonly sampler: BoneSampler; readonly at: number }[];
  readonly morphs: readonly BoundTrack[];
  readonly morphPlan: MorphPlan;
  readonly ikSwitches: readonly BoundTrack[];
  readonly outsideParents: readonly BoundTrack[];
  /** What the model as a whole follows. */
  readonly wholeParent: Track | undefined;
  readonly visibility: Track | undefined;
}

export function createActorPlayer(model: Model, clip: Clip): ActorPlayer {
  const binding = bindClip(clip, model);
  const bound = (kind: TrackKind): BoundTrack[] =>
    [...clip.tracks].flatMap(([id, track]) => {
      const index = binding.get(id);
      return track.kind === kind && index !== undefined ? { track, index } : [];
    });
  const outsideParents = bound('parent');
  const restValues = new Float64Array(model.bones.length * LOCAL_STRIDE);
  for (let at = LOCAL_STRIDE - 1; at < restValues.length; at += LOCAL_STRIDE) restValues[at] = 1;
  return {
    model,
    clip,
    skeleton: createSkeleton(rigOf(model), model.morphs.length, outsideParents.length),
    restValues,
    bones: bound('bone').map(({ track, index }) => ({
      sampler: createBoneSampler(track, unitAxis(model.bones[index].fixedAxis)),
      at: index * LOCAL_STRIDE,
    })),
    morphs: bound('morph'),
    morphPlan: planMorphs(model),
    ikSwitches: bound('ik'),
    outsideParents,
    wholeParent: clip.tracks.get(trackId('parent')),
    visibility: clip.tracks.get(trackId('visibility')),
  };
}

const weight = new Float64Array(1);

function sampleTracks(player: ActorPlayer, frame: number): void {
  const { keyed, pose, ikEnabled } = player.skeleton;
  keyed.set(player.restValues);
  for (const { sampler, at } of player.bones) sampleBone(sampler, frame, keyed, at);
  pose.morphWeights.fill(0);
  for (const { track, index } of player.morphs) {
    sampleValues(track, frame, weight);
    pose.morphWeights[index] = weight[0];
  }
  for (const { track, index } of player.ikSwitches) ikEnabled[index] = sampleFlag(track, frame) === 0 ? 0 : 1;
  pose.visible = !player.visibility || sampleFlag(player.visibility, frame) !== 0;
}

/** The stages before any bone is posed: keys, then morphs. */
export function sampleActor(player: ActorPlayer, frame: number): void {
  const { skeleton, morphPlan } = player;
  sampleTracks(player, frame);
  expandGroups(morphPlan, skeleton.pose.morphWeights);
  applyBoneMorphs(morphPlan, skeleton.pose.morphWeights, skeleton.keyed);
  skeleton.locals.set(skeleton.keyed);
}

/** The stages of one frame without physics: bones that have bodies follow their keys. */
export function playActor(player: ActorPlayer, frame: number): void {
  const { skeleton } = player;
  skeleton.simulated.fill(0);
  sampleActor(player, frame);
  poseBones(skeleton, skeleton.rig.beforePhysics);
  poseBones(skeleton, skeleton.rig.afterPhysics);
}
