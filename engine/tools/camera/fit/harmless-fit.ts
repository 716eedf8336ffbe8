import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Detail } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { mix } from '../../../math/numbers.ts';
import { add, between, minus } from '../../../math/vectors.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../../playback/sampling/scene-keys.ts';
import { headShown, isInsideBody, isUnderFloor } from '../framing/faults.ts';
import { type Lens, lensOf, scaledAbout, see } from '../framing/lens.ts';
import { isShown, type Performance } from '../framing/performance.ts';
import { showsPart } from '../framing/shown.ts';
import { spotsOf } from '../framing/spots.ts';
import { withViews } from './fit-shot.ts';

/** Factors on the distance from the head, tried in turn when fitting causes a fault. */
const BACKINGS = [1, 1.1, 1.25, 1.5];
/** Factors for pulling straight back, which brings a head in from the edge. At 3.2, 9:16 shows all that 16:9 did. */
const PULLS = [1.15, 1.3, 1.5, 2, 2.5, 3.2];
/** Fractions of the fit that are tried before falling back to the shot's own keys. */
const FRACTIONS = [0.75, 0.5, 0.25];

interface FittedShot {
  readonly first: number;
  readonly detail?: Detail;
  /** The followed bone's position, which is added to the target, on each frame of the shot. */
  readonly carried: readonly Vec3[];
  readonly lead: Performance;
  readonly dancers: readonly Performance[];
  /** The output's aspect ratio after and before the fit. */
  readonly aspects: { readonly now: number; readonly before: number };
}

/** The numbers of frames that lose the subject, that are under the floor, and that are inside a body. */
function faultFrames({ first, detail, lead, dancers }: FittedShot, lenses: readonly Lens[]): number[] {
  const count = (holds: (lens: Lens, frame: number) => boolean): number =>
    lenses.filter((lens, step) => holds(lens, first + step)).length;
  const showsHead = (lens: Lens, frame: number): boolean =>
    dancers.some((dancer) => isShown(dancer, frame) && headShown(dancer, frame, lens) === 'whole');
  return [
    count((lens, frame) => !(detail ? showsPart(lead, detail, frame, lens) : showsHead(lens, frame))),
    count(isUnderFloor),
    count((lens, frame) => isInsideBody(lens, dancers, frame)),
  ];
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
export function harmlessFit(own: Track, fitted: Track, shot: FittedShot): Track {
  const { first, carried, lead, detail, aspects } = shot;
  const subjectAt = (step: number): Vec3 => minus(spotsOf([lead], detail ?? 'face', first + step)[0].at, carried[step]);
  const faultsOf = (keys: Track, aspect = aspects.now): number[] => {
    const viewAt = (step: number): CameraState => {
      const view = cameraOfKey(sampleKey(keys, step));
      return { ...view, target: add(view.target, carried[step]) };
    };
    return faultFrames(
      shot,
      carried.map((_, step) => lensOf(viewAt(step), aspect)),
    );
  };
  const backed = (keys: Track, scale: number): Track =>
    scale === 1 ? keys : withViews(keys, (step, view) => scaledAbout(view, subjectAt(step), scale));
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
      const { depth } = see(lensOf(view, aspects.now), subjectAt(step));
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
