import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import { keysIn } from '../../document/find-keys.ts';
import { ALL_FRAMES, type FrameRange, type FrameRanges } from '../../document/ranges.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { standInModel, withStrays } from '../../playback/body/stand-in.ts';
import { clipMotion, tracksFor } from '../../playback/sampling/motion.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import type { MotionOf } from './pose-check.ts';
import { type Fitted, type Gaps, LONGEST_OVERRUN, type Progress, refit } from './refit.ts';

/** In model units. */
export const DEFAULT_TOLERANCE = 0.05;

export interface ReduceOptions {
  readonly tolerance?: number;
  /** The keys to work on. By default all. */
  readonly ranges?: ReadonlyMap<TrackId, FrameRanges>;
  readonly progress?: Progress;
}

/** Runs of three or more closely spaced keys, so that the work depends on the keys and not on gaps between them. */
export function denseRuns(track: Track, ranges: FrameRanges, cuts: ReadonlySet<number> = new Set()): FrameRange[] {
  return ranges.flatMap((range) => {
    const { frames } = keysIn(track, [range]);
    const runs: FrameRange[] = [];
    for (let key = 1, start = 0; key <= frames.length; key++) {
      if (frames[key] - frames[key - 1] <= LONGEST_OVERRUN && !cuts.has(frames[key])) continue;
      if (key - start > 2) runs.push([frames[start], frames[key - 1]]);
      start = key;
    }
    return runs;
  });
}

/**
 * Reduces bone and morph keys, never adding any, keeping every bone's world position within the tolerance on every
 * frame. Without a model, the stand-in skeleton is used.
 */
export function reduceClip(clip: Clip, given: Model | undefined, options: ReduceOptions = {}): Fitted {
  const { tolerance = DEFAULT_TOLERANCE, ranges, progress } = options;
  const model = withStrays(given ?? standInModel(), [clip]);
  const gaps = [...bindClip(clip, model)].flatMap(([id, index]): Gaps[] => {
    const track = clip.tracks.get(id);
    if (track?.kind !== 'bone' && track?.kind !== 'morph') return [];
    const runs = denseRuns(track, ranges ? (ranges.get(id) ?? []) : ALL_FRAMES);
    return runs.length > 0 ? [{ id, track, index, ranges: runs }] : [];
  });
  const motionOf: MotionOf = (wanted) => clipMotion(model, tracksFor(model, clip, wanted));
  return refit(clip, gaps, { model, motionOf, tolerance, keepsFewer: true }, progress);
}
