import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, filterTracks } from '../../document/clip.ts';
import { type Track, trackId } from '../../document/track.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import { bindClip } from '../skeleton/bind.ts';
import { unitAxis } from '../skeleton/ik-chain.ts';
import type { Influences } from '../skeleton/influences.ts';
import { applyBoneMorphs, expandGroups, type MorphPlan, planMorphs } from '../skeleton/morphs.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import { poseAllBones } from '../skeleton/pose-bones.ts';
import { pruneRig } from '../skeleton/prune-rig.ts';
import { rigOf } from '../skeleton/rig.ts';
import { createSkeleton, type Skeleton } from '../skeleton/skeleton.ts';
import { createBoneSampler, sampleBone } from './bone-sampler.ts';
import { sampleFlag, sampleValues } from './sample-track.ts';

/** Writes everything that VMD keys can set on a frame: `keyed`, morph weights, IK switches and visibility. */
export type Motion = (frame: number, into: Skeleton) => void;

export interface BoundTrack {
  readonly track: Track;
  /** The index of the bone or morph. */
  readonly index: number;
}

export function boundTracks(model: Model, clip: Clip, kind: TrackKind): BoundTrack[] {
  const binding = bindClip(clip, model);
  return [...clip.tracks].flatMap(([id, track]) => {
    const index = binding.get(id);
    return track.kind === kind && index !== undefined ? { track, index } : [];
  });
}

/** The clip with only the keys of these bones and morphs, and its switches. */
export function tracksFor(model: Model, clip: Clip, { bones, morphs }: Influences): Clip {
  const binding = bindClip(clip, model);
  return filterTracks(clip, ({ kind }, id) =>
    kind === 'bone' || kind === 'morph' ? (kind === 'bone' ? bones : morphs).has(binding.get(id) ?? -1) : true,
  );
}

/** Given `bones`, it poses only those and what they depend on. */
export function skeletonFor(model: Model, bones?: Iterable<number>): Skeleton {
  return createSkeleton(bones ? pruneRig(model, bones) : rigOf(model), model.morphs.length, 0);
}

export function restKeyed(keyed: Float64Array): Float64Array {
  keyed.fill(0);
  for (let at = LOCAL_STRIDE - 1; at < keyed.length; at += LOCAL_STRIDE) keyed[at] = 1;
  return keyed;
}

export function restSkeleton({ keyed, pose, ikEnabled }: Skeleton): void {
  restKeyed(keyed);
  pose.morphWeights.fill(0);
  ikEnabled.fill(1);
  pose.visible = true;
}

/** Copies what a motion writes. */
export function copyKeyed(from: Skeleton, into: Skeleton): void {
  into.keyed.set(from.keyed);
  into.pose.morphWeights.set(from.pose.morphWeights);
  into.ikEnabled.set(from.ikEnabled);
  into.pose.visible = from.pose.visible;
}

const weight = new Float64Array(1);

export function clipMotion(model: Model, clip: Clip): Motion {
  const bones = boundTracks(model, clip, 'bone').map(({ track, index }) => ({
    sampler: createBoneSampler(track, unitAxis(model.bones[index].fixedAxis)),
    at: index * LOCAL_STRIDE,
  }));
  const [morphs, switches] = [boundTracks(model, clip, 'morph'), boundTracks(model, clip, 'ik')];
  const visibility = clip.tracks.get(trackId('visibility'));
  return (frame, into) => {
    const { keyed, pose, ikEnabled } = into;
    restSkeleton(into);
    for (let i = 0; i < bones.length; i++) sampleBone(bones[i].sampler, frame, keyed, bones[i].at);
    for (let i = 0; i < morphs.length; i++) {
      sampleValues(morphs[i].track, frame, weight);
      pose.morphWeights[morphs[i].index] = weight[0];
    }
    for (let i = 0; i < switches.length; i++)
      ikEnabled[switches[i].index] = sampleFlag(switches[i].track, frame) === 0 ? 0 : 1;
    pose.visible = !visibility || sampleFlag(visibility, frame) !== 0;
  };
}

/** Applies group and bone morphs to the values that a motion wrote, in place. */
export function applyMorphs(skeleton: Skeleton, plan: MorphPlan): void {
  expandGroups(plan, skeleton.pose.morphWeights);
  applyBoneMorphs(plan, skeleton.pose.morphWeights, skeleton.keyed);
  skeleton.locals.set(skeleton.keyed);
}

/** Returns a function that poses a copy of a motion's values, without physics. Each call reuses one skeleton. */
export function createSolver(model: Model, bones?: Iterable<number>): (values: Skeleton) => Skeleton {
  const [solved, plan] = [skeletonFor(model, bones), planMorphs(model)];
  return (values) => {
    copyKeyed(values, solved);
    applyMorphs(solved, plan);
    poseAllBones(solved);
    return solved;
  };
}

/** Returns a function that gives a motion's world pose at any frame. Each call reuses one skeleton. */
export function createPoser(model: Model, motion: Motion): (frame: number) => Skeleton {
  const [values, solve] = [skeletonFor(model), createSolver(model)];
  return (frame) => {
    motion(frame, values);
    return solve(values);
  };
}
