import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, countKeys } from '../../document/clip.ts';
import { keyAt } from '../../document/find-keys.ts';
import type { Problem } from '../../document/problem.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import { bindClip, itemsFor } from '../../playback/skeleton/bind.ts';
import { propertyFrames } from '../vmd/clip-to-vmd.ts';
import { say } from './messages.ts';

export const MMD_LIMITS = {
  bone: 600_000,
  bone32Bit: 300_000,
  morph: 20_000,
  property: 1_000,
  camera: 10_000,
  light: 10_000,
} as const;

/** MMD keeps a key at frame 0 for every bone and morph of the model, and counts it. */
export function countInMmd(clip: Clip, kind: TrackKind, model: Model | undefined): number {
  const tracks = [...clip.tracks].filter(([, track]) => track.kind === kind);
  const named = model && tracks.length > 0 && (kind === 'bone' || kind === 'morph');
  const slots = named ? itemsFor(model, { kind }).length : tracks.length;
  const filled = tracks.filter(([id, track]) => keyAt(track, 0) && (!named || bindClip(clip, model).has(id))).length;
  return countKeys(clip, [kind]) + slots - filled;
}

export function limitProblems(clip: Clip, model: Model | undefined): Problem[] {
  const bones = countInMmd(clip, 'bone', model);
  const counts = [
    bones > MMD_LIMITS.bone
      ? (['check.overBoneLimit', bones, MMD_LIMITS.bone] as const)
      : (['check.overOldBoneLimit', bones, MMD_LIMITS.bone32Bit] as const),
    ['check.overMorphLimit', countInMmd(clip, 'morph', model), MMD_LIMITS.morph] as const,
    ['check.overPropertyLimit', propertyFrames(clip).length, MMD_LIMITS.property] as const,
    ['check.overCameraLimit', countInMmd(clip, 'camera', model), MMD_LIMITS.camera] as const,
    ['check.overLightLimit', countInMmd(clip, 'light', model), MMD_LIMITS.light] as const,
  ];
  return counts
    .filter(([, count, limit]) => count > limit)
    .map(([id, count, limit]) => ({ code: 'over-mmd-limit', message: say(id, { count, limit }) }));
}
