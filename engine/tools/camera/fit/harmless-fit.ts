import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Track } from '../../../document/track.ts';
import { mix } from '../../../math/numbers.ts';
import { add, between, minus } from '../../../math/vectors.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../../playback/sampling/scene-keys.ts';
import type { Shot } from '../../../playback/scene/shots.ts';
import type { FaultCode } from '../framing/camera-faults.ts';
import { reviewShot } from '../framing/camera-faults.ts';
import type { Lens } from '../framing/lens.ts';
import { lensOf, scaledAbout, see } from '../framing/lens.ts';
import type { Performance } from '../framing/performance.ts';
import { partAt } from '../framing/performance.ts';
import { withViews } from './fit-shot.ts';

const FAULTS = ['subject-cropped', 'under-floor', 'inside-body'] as const;
/** How many times as far from the head a shot is tried, where fitting it has brought a fault. */
const BACKINGS = [1, 1.1, 1.25, 1.5];
/** The same straight back, which brings a head in from the picture's edge. At the last, 9:16 shows all that 16:9 did. */
const PULLS = [1.15, 1.3, 1.5, 2, 2.5, 3.2];
/** Then so much of the fit is tried, before the shot is left as it was. */
const SHARES = [0.75, 0.5, 0.25];

interface FittedShot {
  readonly shot: Shot;
  /** What a followed bone adds to the target on each of its frames. */
  readonly carried: readonly Vec3[];
  readonly lead: Performance;
  readonly cast: readonly Performance[];
  /** Of the output, after the fit and before it. */
  readonly aspects: { readonly now: number; readonly before: number };
}

/** For each of `FAULTS`, the number of frames that have it. */
function faultFrames(shot: Shot, lenses: readonly Lens[], cast: readonly Performance[]): number[] {
  const { faults } = reviewShot(shot, lenses, cast);
  const lengthOfAll = (code: FaultCode): number =>
    faults.reduce((sum, { range, ...fault }) => sum + (fault.code === code ? range[1] - range[0] + 1 : 0), 0);
  return FAULTS.map(lengthOfAll);
}

/** The first of the tracks that keeps both limits on every fault, or else the first that keeps the needed one. */
function firstWithin(
  tracks: Iterable<Track>,
  faultsOf: (track: Track) => number[],
  needed: readonly number[],
  wanted: readonly number[],
): Track | undefined {
  let fallback: Track | undefined;
  for (const track of tracks) {
    const faults = faultsOf(track);
    const keeps = (limit: readonly number[]): boolean => faults.every((frames, fault) => frames <= limit[fault]);
    if (!keeps(needed)) continue;
    if (keeps(wanted)) return track;
    fallback ??= track;
  }
  return fallback;
}

/** The fitted keys, or the nearest to them that have no more of any fault than the shot's own. Both start on frame 0. */
export function harmlessFit(own: Track, fitted: Track, { shot, carried, lead, cast, aspects }: FittedShot): Track {
  const { first } = shot;
  const faultsOf = (keys: Track, aspect = aspects.now): number[] => {
    const viewAt = (step: number): CameraState => {
      const view = cameraOfKey(sampleKey(keys, step));
      return { ...view, target: add(view.target, carried[step]) };
    };
    return faultFrames(
      shot,
      carried.map((_, step) => lensOf(viewAt(step), aspect)),
      cast,
    );
  };
  const backed = (keys: Track, scale: number): Track =>
    scale === 1
      ? keys
      : withViews(keys, (step, view) =>
          scaledAbout(view, minus(partAt(lead, 'head', first + step), carried[step]), scale),
        );
  const partly = (share: number): Track =>
    withViews(own, (step, view) => {
      const { target, distance } = cameraOfKey(sampleKey(fitted, step));
      return { ...view, target: between(view.target, target, share), distance: mix(view.distance, distance, share) };
    });
  const pulled = (keys: Track, scale: number): Track =>
    withViews(keys, (step, view) => {
      const { depth } = see(lensOf(view, aspects.now), minus(partAt(lead, 'head', first + step), carried[step]));
      return { ...view, distance: view.distance - (scale - 1) * Math.max(0, depth) };
    });
  // Most shots take the first, so the others are made only as they are needed.
  function* tries(): Generator<Track> {
    const backings = function* (keys: Track): Generator<Track> {
      for (const scale of BACKINGS) yield backed(keys, scale);
    };
    yield* backings(fitted);
    for (const share of SHARES) yield* backings(partly(share));
    yield* backings(own);
    for (const scale of PULLS) for (const keys of [fitted, own]) yield pulled(keys, scale);
  }
  // It must not be worse than it would be unfitted, and should not be worse than it was in the old shape.
  return firstWithin(tries(), faultsOf, faultsOf(own), faultsOf(own, aspects.before)) ?? own;
}
