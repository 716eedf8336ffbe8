import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { putKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Detail } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { clamp, mean } from '../../../math/numbers.ts';
import { add, dot, minus } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey, keyOfCamera } from '../../../playback/sampling/scene-keys.ts';
import { headShown } from '../framing/faults.ts';
import { isInside, type Lens, lensOf, scaledAbout, see, withEyeAbove } from '../framing/lens.ts';
import { isShown, partAt } from '../framing/performance.ts';
import { keysForViews } from '../framing/rekey.ts';
import { spotsOf } from '../framing/spots.ts';
import { type BodySwap, landmarksOf, refitViews } from './refit-views.ts';

/** A sphere that was inside the old picture on a frame, and so must be inside the new one. */
interface RequiredSphere {
  readonly step: number;
  readonly place: Vec3;
  /** Horizontal, then vertical. */
  readonly radii: readonly number[];
}

/** Frames over which a correction is smoothed: when keeping the shot's own keys, and when adding tracking keys. */
const CALM = { keyed: 10, tracking: 6, insert: 2 };

/** A shot is widened up to this many times, by 5% each, before keys are added to it. */
const WIDENINGS = 5;

function requiredSpheres(swaps: readonly BodySwap[], first: number, lenses: readonly Lens[]): RequiredSphere[] {
  return lenses.flatMap((lens, step) =>
    swaps.flatMap(({ from, to }) => {
      const frame = first + step;
      if (!isShown(from, frame) || headShown(from, frame, lens) !== 'whole') return [];
      const [head, sole] = [partAt(to, 'head', frame), landmarksOf(to, frame)[6].place];
      const { x, y, half } = see(lens, partAt(from, 'head', frame));
      // Require only as much of the head as was inside the old picture.
      const radii = [(1 - Math.abs(x)) * lens.aspect, 1 - Math.abs(y)].map(
        (room) => Math.min(0.95, (0.95 * room * half) / from.proxy.headRadius) * to.proxy.headRadius,
      );
      const feet = isInside(see(lens, landmarksOf(from, frame)[6].place)) ? [{ step, place: sole, radii: [0, 0] }] : [];
      return [{ step, place: head, radii }, ...feet];
    }),
  );
}

/** The points of an insert's detail that were inside the old picture. */
function requiredDetails(
  swaps: readonly BodySwap[],
  detail: Detail,
  first: number,
  lenses: readonly Lens[],
): RequiredSphere[] {
  return lenses.flatMap((lens, step) =>
    swaps.flatMap(({ from, to }) => {
      const [was, is] = [from, to].map((dancer) => spotsOf([dancer], detail, first + step));
      return is.flatMap(({ at }, index) =>
        isInside(see(lens, was[index].at)) ? { step, place: at, radii: [0, 0] } : [],
      );
    }),
  );
}

/** The smallest camera shift, right and up, that keeps every sphere in the picture. Undefined if there is none. */
function shiftFor(required: readonly RequiredSphere[], lenses: readonly Lens[]): number[] | undefined {
  const shift = (['right', 'up'] as const).map((axis, index) => {
    let [low, high] = [-Infinity, Infinity];
    for (const { step, place, radii } of required) {
      const lens = lenses[step];
      const at = dot(minus(place, lens.eye), lens[axis]);
      const room = see(lens, place).half * (axis === 'right' ? lens.aspect : 1) - radii[index];
      [low, high] = [Math.max(low, at - room), Math.min(high, at + room)];
    }
    const spare = Math.min(0.05, (high - low) / 2);
    return low > high + 1e-4 ? Number.NaN : low > 1e-4 || high < -1e-4 ? clamp(0, low + spare, high - spare) : 0;
  });
  return shift.some(Number.isNaN) ? undefined : shift;
}

export function withViews(track: Track, viewAt: (step: number, keyed: CameraState) => CameraState): Track {
  const keys = keysIn(track);
  keys.frames.forEach((step, key) => {
    keys.values.set(keyOfCamera(step, viewAt(step, cameraOfKey(sampleKey(track, step)))).values, key * 8);
  });
  return putKeys(track, keys);
}

export interface ShotToFit {
  /** The followed bone's position on each frame. */
  readonly carried: readonly Vec3[];
  readonly swaps: readonly BodySwap[];
  /** Those of `swaps` that the shot films, and the detail if it is an insert. */
  readonly filmed: readonly BodySwap[];
  readonly detail?: Detail;
  readonly first: number;
  /** The shot as it was made. */
  readonly old: readonly Lens[];
  readonly aspect: number;
}

/** Fits one shot's keys, which start at frame 0. */
export function fitShot(own: Track, { carried, swaps, filmed, detail, first, old, aspect }: ShotToFit): Track {
  const asideOf = ({ from }: BodySwap): number =>
    mean(old.map((lens, step) => Math.abs(see(lens, partAt(from, 'head', first + step)).x)));
  const lead = filmed.reduce((best, swap) => (asideOf(swap) < asideOf(best) ? swap : best));
  const inWorld = (view: CameraState, step: number, sign = 1): CameraState => ({
    ...view,
    target: add(view.target, carried[step], sign),
  });
  const lensesOf = (track: Track): Lens[] =>
    old.map((_, step) => lensOf(inWorld(cameraOfKey(sampleKey(track, step)), step), aspect));
  const change = (track: Track, alter: (view: CameraState, step: number) => CameraState): Track =>
    withViews(track, (step, keyed) => {
      const view = alter(inWorld(keyed, step), step);
      return inWorld(
        old[step].eye[1] >= 0 ? withEyeAbove(view, Math.min(0.3, 0.99 * old[step].eye[1])) : view,
        step,
        -1,
      );
    });
  const settled = (start: Track, required: readonly RequiredSphere[], widenings: number): Track | undefined => {
    for (let [track, round] = [start, 0]; round <= widenings; round++) {
      const shift = shiftFor(required, lensesOf(track));
      if (shift) {
        return change(track, (view) => {
          const { right, up } = cameraFrame(view);
          return { ...view, target: add(add(view.target, right, shift[0]), up, shift[1]) };
        });
      }
      track = change(track, (view, step) =>
        scaledAbout(view, spotsOf([lead.to], detail ?? 'face', first + step)[0].at, 1.05),
      );
    }
    return undefined;
  };
  const required = detail ? requiredDetails(filmed, detail, first, old) : requiredSpheres([lead], first, old);
  const everyone = detail ? required : requiredSpheres(swaps, first, old);
  const views = refitViews(lead, first, old, aspect, CALM.keyed, detail);
  const keyed = change(own, (_, step) => views[step]);
  const simple =
    (swaps.length > 1 ? settled(keyed, everyone, 4 * WIDENINGS) : undefined) ?? settled(keyed, required, WIDENINGS);
  if (simple || old.length < 3) return simple ?? keyed;
  const tracked = refitViews(lead, first, old, aspect, detail ? CALM.insert : CALM.tracking, detail).map((view, step) =>
    inWorld(view, step, -1),
  );
  const tracking = change(keysForViews(tracked, 0.015), (view) => view);
  return settled(tracking, required, 3 * WIDENINGS) ?? tracking;
}
