import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import type { Easing, Move } from '../../../document/camera-moves.ts';
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import { type CameraState, FOV_RANGE } from '../../../document/scene-state.ts';
import type { Curve } from '../../../math/curve.ts';
import { clamp, DEGREE } from '../../../math/numbers.ts';
import { randomOf } from '../../../math/random.ts';
import { add, alongAxes, between, inAxes, minus } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { isInside, type Lens, scaledAbout, see } from '../framing/lens.ts';

interface MoveKind {
  readonly unit: '%' | '°';
  readonly usual: number;
  readonly min: number;
  readonly max: number;
  /** `eased` runs once over the whole shot, `held` stays the same throughout, and `timed` has its own pace. */
  readonly timing: 'eased' | 'held' | 'timed';
  /** Whether the move takes the subject out of the picture on purpose. */
  readonly leaves?: boolean;
}

/** Positive is to the right, upwards, clockwise, or to a wider lens. A truck's percent is of the picture's width. */
export const MOVE_KINDS: Readonly<Record<Move, MoveKind>> = {
  push: { unit: '%', usual: 25, min: 1, max: 90, timing: 'eased' },
  pull: { unit: '%', usual: 35, min: 1, max: 900, timing: 'eased' },
  orbit: { unit: '°', usual: 30, min: -720, max: 720, timing: 'eased' },
  crane: { unit: '°', usual: 20, min: -80, max: 80, timing: 'eased' },
  truck: { unit: '%', usual: 20, min: -200, max: 200, timing: 'eased', leaves: true },
  pan: { unit: '°', usual: 8, min: -360, max: 360, timing: 'eased', leaves: true },
  tilt: { unit: '°', usual: 4, min: -80, max: 80, timing: 'eased', leaves: true },
  roll: { unit: '°', usual: 20, min: -720, max: 720, timing: 'eased' },
  dutch: { unit: '°', usual: 15, min: -90, max: 90, timing: 'held' },
  dollyZoom: { unit: '°', usual: 25, min: -100, max: 100, timing: 'eased' },
  reveal: { unit: '%', usual: 100, min: 10, max: 100, timing: 'eased', leaves: true },
  punch: { unit: '%', usual: 12, min: 1, max: 60, timing: 'timed' },
  whip: { unit: '°', usual: 45, min: -120, max: 120, timing: 'timed', leaves: true },
  whipIn: { unit: '°', usual: 45, min: -120, max: 120, timing: 'timed', leaves: true },
  shake: { unit: '%', usual: 1.5, min: 0.1, max: 20, timing: 'timed' },
};

export const EASING_CURVES: Readonly<Record<Easing, Curve>> = {
  even: STRAIGHT_CURVE,
  in: [53, 0, 107, 107],
  out: [20, 20, 74, 127],
  inOut: [53, 0, 74, 127],
};

/** If no dancer is visible and the target is at the eye, a move pivots about a point this far ahead. */
const AHEAD = 20;

function along(camera: CameraState, offset: Vec3): Vec3 {
  const { right, up, forward } = cameraFrame(camera);
  return alongAxes([right, up, forward], offset);
}

/** The pivot of a move, relative to the target in camera space: the mean of the subject's visible points, or the target. */
export function pivotOf(sightings: readonly { readonly lens: Lens; readonly points: readonly Vec3[] }[]): Vec3 {
  const { distance } = sightings[0].lens.camera;
  let [pivot, count]: [Vec3, number] = [[0, 0, distance > -1 ? distance + AHEAD : 0], 0];
  for (const { lens, points } of sightings) {
    for (const point of points.filter((each) => isInside(see(lens, each)))) {
      const way = minus(point, lens.camera.target);
      pivot = between(pivot, inAxes([lens.right, lens.up, lens.forward], way), 1 / ++count);
    }
  }
  return pivot;
}

/** Orbits the camera about a pivot, given relative to the target in camera space. The pivot stays put on screen. */
export function orbitAbout(camera: CameraState, pivot: Vec3, by: Vec3): CameraState {
  const rotated = { ...camera, rotation: add(camera.rotation, by) };
  return { ...rotated, target: minus(add(camera.target, along(camera, pivot)), along(rotated, pivot)) };
}

/** The camera after a move by `amount`, in that move's unit in `MOVE_KINDS`. */
export function movedView(
  camera: CameraState,
  move: Exclude<Move, 'reveal' | 'shake'>,
  amount: number,
  pivot: Vec3,
  aspect: number,
): CameraState {
  const { target, distance, fov } = camera;
  const depth = pivot[2] - distance;
  if (move === 'orbit') return orbitAbout(camera, pivot, [0, amount * DEGREE, 0]);
  if (move === 'crane') return orbitAbout(camera, pivot, [-amount * DEGREE, 0, 0]);
  if (move === 'tilt') return orbitAbout(camera, [0, 0, distance], [amount * DEGREE, 0, 0]);
  if (move === 'pan' || move === 'whip') return orbitAbout(camera, [0, 0, distance], [0, -amount * DEGREE, 0]);
  if (move === 'whipIn') return orbitAbout(camera, [0, 0, distance], [0, amount * DEGREE, 0]);
  if (move === 'roll' || move === 'dutch') return orbitAbout(camera, pivot, [0, 0, amount * DEGREE]);
  if (move === 'truck') {
    return { ...camera, target: add(target, along(camera, [(amount / 50) * depth * halfTangent(fov) * aspect, 0, 0])) };
  }
  if (move === 'dollyZoom') {
    const zoomed = clamp(fov + amount, Math.min(fov, 5), FOV_RANGE.max);
    return { ...camera, fov: zoomed, distance: pivot[2] - (depth * halfTangent(fov)) / halfTangent(zoomed) };
  }
  return scaledAbout(camera, add(target, along(camera, pivot)), 1 + (move === 'pull' ? amount : -amount) / 100);
}

/** Hand-held noise from about -1 to 1: a slow drift with a slight tremor, at `rate` sways a second. */
function swayOf(seed: number, channel: number, rate: number): (frame: number) => number {
  const random = randomOf(seed, channel);
  const waves = [0.37, 0.61, 1, 1.7, 2.9].map((multiple) => ({
    step: (2 * Math.PI * rate * multiple * random.between(0.85, 1.15)) / FRAMES_PER_SECOND,
    phase: random.between(0, 2 * Math.PI),
    size: 0.42 / Math.max(1, multiple) ** 1.4,
  }));
  return (frame) => waves.reduce((sum, { step, phase, size }) => sum + size * Math.sin(step * frame + phase), 0);
}

/** `amount` is how far the picture sways, in percent of its height, so that every lens shakes alike. */
export function shaker(
  seed: number,
  amount: number,
  rate: number,
): (camera: CameraState, frame: number) => CameraState {
  const [across, upward, roll] = [0, 1, 2].map((channel) => swayOf(seed, channel, rate));
  return (camera, frame) => {
    const reach = (amount / 50) * Math.max(AHEAD / 2, Math.abs(camera.distance)) * halfTangent(camera.fov);
    const target = add(camera.target, along(camera, [across(frame) * reach, upward(frame) * reach, 0]));
    return { ...camera, target, rotation: add(camera.rotation, [0, 0, (0.5 * amount * roll(frame)) / 100]) };
  };
}
