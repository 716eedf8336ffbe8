import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Track } from '../../../document/track.ts';
import { mix } from '../../../math/numbers.ts';
import { add, between, minus } from '../../../math/vectors.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../../playback/sampling/scene-keys.ts';
import type { Shot } from '../../../playback/scene/shots.ts';
import { type FaultCode, reviewShot } from '../framing/camera-faults.ts';
import { type Lens, lensOf, scaledAbout, see } from '../framing/lens.ts';
import { type Performance, partAt } from '../framing/performance.ts';
import { withViews } from './fit-shot.ts';

const FAULTS = ['subject-cropped', 'under-floor', 'inside-body'] as const;
/** Factors on the distance from the head, tried in turn when fitting causes a fault. */
const BACKINGS = [1, 1.1, 1.25, 1.5];
/** Factors for pulling straight back, which brings a head in from the edge. At 3.2, 9:16 shows all that 16:9 did. */
const PULLS = [1.15, 1.3, 1.5, 2, 2.5, 3.2];
/** Fractions of the fit that are tried before falling back to the shot's own keys. */
const FRACTIONS = [0.75, 0.5, 0.25];

interface FittedShot {
  readonly shot: Shot;
  /** The followed bone's position, which is added to the target, on each frame of the shot. */
  readonly carried: readonly Vec3[];
  readonly lead: Performance;
  readonly dancers: readonly Performance[];
  /** The output's aspect ratio after and before the fit. */
  readonly aspects: { readonly now: number; readonly before: number };
}

/** For each of `FAULTS`, the number of frames that have it. */
function faultFrames(shot: Shot, lenses: readonly Lens[], dancers: readonly Performance[]): number[] {
  const { faults } = reviewShot(shot, lenses, dancers);
  const lengthOfAll = (code: FaultCode): number =>
    faults.reduce((sum, { range, ...fault }) => sum + (fault.code === code ? range[1] - range[0] + 1 : 0), 0);
  return FAULTS.map(lengthOfAll);
}

/** The first track whose faults are within both `needed` and `wanted`, or else the first within `needed`. */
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

/** The fitted keys, or the nearest variant with no fault worse than in the shot's own. Both start at frame 0. */
export function harmlessFit(own: Track, fitted: Track, { shot, carried, lead, dancers, aspects }: FittedShot): Track {
  const { first } = shot;
  const faultsOf = (keys: Track, aspect = aspects.now): number[] => {
    const viewAt = (step: number): CameraState => {
      const view = cameraOfKey(sampleKey(keys, step));
      return { ...view, target: add(view.target, carried[step]) };
    };
    return faultFrames(
      shot,
      carried.map((_, step) => lensOf(viewAt(step), aspect)),
      dancers,
    );
  };
  const backed = (keys: Track, scale: number): Track =>
    scale === 1
      ? keys
      : withViews(keys, (step, view) =>
          scaledAbout(view, minus(partAt(lead, 'head', first + step), carried[step]), scale),
        );
  const partly = (t: number): Track =>
    withViews(own, (step, view) => {
      const { target, distance } = cameraOfKey(sampleKey(fitted, step));
      return {
        ...view,
        target: between(view.target, target, t),
        distance: mix(view.distance, distance, t),
      };
    });
  const pulled = (keys: Track, scale: number): Track =>
    withViews(keys, (step, view) => {
      const { depth } = see(lensOf(view, aspects.now), minus(partAt(lead, 'head', first + step), carried[step]));
      return { ...view, distance: view.distance - (scale - 1) * Math.max(0, depth) };
    });
  // Most shots accept the first try, so the others are generated lazily.
  function* tries(): Generator<Track> {
    const backings = function* (keys: Track): Generator<Track> {
      for (const scale of BACKINGS) yield backed(keys, scale);
    };
    yield* backings(fitted);
    for (const t of FRACTIONS) yield* backings(partly(t));
    yield* backings(own);
    for (const scale of PULLS) for (const keys of [fitted, own]) yield pulled(keys, scale);
  }
  // The result must be no worse than the unfitted shot, and should be no worse than at the old aspect ratio.
  return firstWithin(tries(), faultsOf, faultsOf(own), faultsOf(own, aspects.before)) ?? own;
}
