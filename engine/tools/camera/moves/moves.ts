import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import { type CameraState, FOV_RANGE } from '../../../document/scene-state.ts';
import type { Curve } from '../../../math/curve.ts';
import { clamp, DEGREE } from '../../../math/numbers.ts';
import { randomOf } from '../../../math/random.ts';
import { add, alongAxes, between, inAxes, minus } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { isInside, type Lens, scaledAbout, see } from '../framing/lens.ts';
import { isShown, type Performance, partAt } from '../framing/performance.ts';

export const MOVES = ['push', 'pull', 'orbit', 'crane', 'truck', 'dollyZoom', 'tilt'] as const;
export type Move = (typeof MOVES)[number];

/** Positive is to the right, upwards, or to a wider lens. A truck's percent is of the picture's width. */
export const MOVE_AMOUNTS: Readonly<Record<Move, { unit: '%' | '°'; usual: number; min: number; max: number }>> = {
  push: { unit: '%', usual: 25, min: 1, max: 90 },
  pull: { unit: '%', usual: 35, min: 1, max: 900 },
  orbit: { unit: '°', usual: 30, min: -720, max: 720 },
  crane: { unit: '°', usual: 20, min: -80, max: 80 },
  truck: { unit: '%', usual: 20, min: -200, max: 200 },
  dollyZoom: { unit: '°', usual: 25, min: -100, max: 100 },
  tilt: { unit: '°', usual: 4, min: -80, max: 80 },
};

export const EASINGS = ['even', 'in', 'out', 'inOut'] as const;

export const EASING_CURVES: Readonly<Record<(typeof EASINGS)[number], Curve>> = {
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

/** The pivot of a move, relative to the target in camera space: the mean of the visible heads, or the target. */
export function pivotOf(dancers: readonly Performance[], first: number, lenses: readonly Lens[]): Vec3 {
  let [pivot, count]: [Vec3, number] = [
    [0, 0, lenses[0].camera.distance > -1 ? lenses[0].camera.distance + AHEAD : 0],
    0,
  ];
  lenses.forEach((lens, step) => {
    for (const dancer of dancers) {
      const head = partAt(dancer, 'head', first + step);
      if (!isShown(dancer, first + step) || !isInside(see(lens, head))) continue;
      const way = minus(head, lens.camera.target);
      pivot = between(pivot, inAxes([lens.right, lens.up, lens.forward], way), 1 / ++count);
    }
  });
  return pivot;
}

/** Orbits the camera about a pivot, given relative to the target in camera space. The pivot stays put on screen. */
export function orbitAbout(camera: CameraState, pivot: Vec3, by: Vec3): CameraState {
  const rotated = { ...camera, rotation: add(camera.rotation, by) };
  return { ...rotated, target: minus(add(camera.target, along(camera, pivot)), along(rotated, pivot)) };
}

/** The camera after a move by `amount`, in that move's unit in `MOVE_AMOUNTS`. */
export function movedView(camera: CameraState, move: Move, amount: number, pivot: Vec3, aspect: number): CameraState {
  const { target, distance, fov } = camera;
  const depth = pivot[2] - distance;
  if (move === 'orbit') return orbitAbout(camera, pivot, [0, amount * DEGREE, 0]);
  if (move === 'crane') return orbitAbout(camera, pivot, [-amount * DEGREE, 0, 0]);
  if (move === 'tilt') return orbitAbout(camera, [0, 0, distance], [amount * DEGREE, 0, 0]);
  if (move === 'truck') {
    return { ...camera, target: add(target, along(camera, [(amount / 50) * depth * halfTangent(fov) * aspect, 0, 0])) };
  }
  if (move === 'dollyZoom') {
    const zoomed = clamp(fov + amount, Math.min(fov, 5), FOV_RANGE.max);
    return { ...camera, fov: zoomed, distance: pivot[2] - (depth * halfTangent(fov)) / halfTangent(zoomed) };
  }
  return scaledAbout(camera, add(target, along(camera, pivot)), 1 + (move === 'push' ? -amount : amount) / 100);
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
