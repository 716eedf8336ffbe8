import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import { CURVE_MAX, ease } from '../../../math/curve.ts';
import { clamp } from '../../../math/numbers.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { CAMERA_CURVE_OF_VALUE } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey, halfTangent, keyOfCamera, withWholeFov } from '../../../playback/sampling/scene-keys.ts';
import { DISTANCE, FOV, reachOf, type View } from './spline.ts';

/** A frame's step may differ from the path's by this fraction of its length, plus this many units. */
const STEP_SLACK = { fraction: 0.05, units: 0.003 };
/** Keys one frame apart would be a cut, which MMD does not interpolate when playing at 60 frames a second. */
const MIN_GAP = 2;
/** A field of view within this many degrees of a whole number counts as whole. */
const NEARLY_WHOLE = 0.01;
/** A key that needs its field of view rounded is added only if the error is this many times `STEP_SLACK`. */
const ROUNDING_PRICE = 3;
const VALUES_OF_CURVE = [[0], [1], [2], [3, 4, 5], [DISTANCE], [FOV]];

export interface PathKey {
  /** Counted from the path's start. */
  readonly frame: number;
  readonly values: View;
  readonly curves: readonly number[];
}

/** Rounds the field of view, and adjusts the distance so that the subject keeps its size. */
function storable(values: View): View {
  return Array.from(keyOfCamera(0, withWholeFov(cameraOfKey({ frame: 0, values }))).values);
}

/** The curve whose start and end speeds are these multiples of the average speed. */
function curveOf(leave: number, arrive: number): readonly number[] {
  if (Math.abs(leave - 1) < 0.005 && Math.abs(arrive - 1) < 0.005) return STRAIGHT_CURVE;
  const handle = (slope: number): number[] => {
    const run = clamp(Math.round(CURVE_MAX / Math.max(slope, 1e-6)), 1, 42);
    return [run, clamp(Math.round(run * slope), 0, CURVE_MAX)];
  };
  return [...handle(leave), ...handle(arrive).map((byte) => CURVE_MAX - byte)];
}

/** The eye and the view's axes as numbers to compare, after trading any rounding of the field of view for distance. */
function landmarks(values: View, fov: number, armLength: number): number[] {
  const distance = (values[DISTANCE] * halfTangent(values[FOV])) / (halfTangent(fov) || 1);
  const { eye, forward, up } = cameraFrame({ ...cameraOfKey({ frame: 0, values }), distance });
  return [...eye, ...forward.map((part) => part * armLength), ...up.map((part) => (part * armLength) / 2)];
}

function segment(views: readonly View[], from: number, to: number): { key: PathKey; miss: number } {
  const [start, end, length] = [storable(views[from]), storable(views[to]), to - from];
  const speed = (frame: number, side: 1 | -1, at: number): number => {
    const [near, far] = [1, 2].map((steps) => views[frame + side * steps]?.[at] - views[frame][at]);
    return side * (length < 2 ? near : 2 * near - far / 2);
  };
  const curves = VALUES_OF_CURVE.flatMap((channels) => {
    const moves = channels.map((at) => views[to][at] - views[from][at]);
    const square = moves.reduce((sum, move) => sum + move * move, 0);
    if (square < 1e-12) return STRAIGHT_CURVE;
    const slope = (frame: number, side: 1 | -1): number =>
      (length * channels.reduce((sum, at, i) => sum + speed(frame, side, at) * moves[i], 0)) / square;
    return curveOf(slope(from, 1), slope(to, -1));
  });
  const armLength = reachOf(start);
  let miss = 0;
  let before: number[][] | undefined;
  for (let frame = from; frame <= to && length >= 2 * MIN_GAP; frame++) {
    const played = start.map(
      (value, at) => value + (end[at] - value) * ease(curves, CAMERA_CURVE_OF_VALUE[at] * 4, (frame - from) / length),
    );
    const now = [played, views[frame]].map((values) => landmarks(values, views[frame][FOV], armLength));
    const [step, wanted] = now.map((marks, which) => marks.map((mark, at) => mark - (before ?? now)[which][at]));
    const slack = STEP_SLACK.units + STEP_SLACK.fraction * Math.hypot(...wanted);
    miss = Math.max(miss, Math.hypot(...step.map((part, at) => part - wanted[at])) / slack);
    before = now;
  }
  return { key: { frame: to, values: end, curves }, miss };
}

/** A VMD curve cannot reverse, so split where a value reverses, or else in the middle. */
function placeToSplit(views: readonly View[], from: number, to: number): number {
  let best = { frame: (from + to) >> 1, beyond: 2 * STEP_SLACK.units };
  for (const at of [0, 1, 2, DISTANCE]) {
    const [low, high] = [views[from][at], views[to][at]].sort((a, b) => a - b);
    for (let frame = from + MIN_GAP; frame <= to - MIN_GAP; frame++) {
      const beyond = Math.max(low - views[frame][at], views[frame][at] - high);
      if (beyond > best.beyond) best = { frame, beyond };
    }
  }
  return best.frame;
}

/** The frame nearest to `wanted` on which the field of view is whole, or crosses a whole degree. */
function wholeFovNear(views: readonly View[], wanted: number, from: number, to: number): number | undefined {
  const off = (frame: number): number => Math.abs(views[frame][FOV] - Math.round(views[frame][FOV]));
  const isWhole = (frame: number): boolean =>
    frame >= from &&
    frame <= to &&
    off(frame) <= Math.max(NEARLY_WHOLE, Math.abs(views[frame + 1][FOV] - views[frame - 1][FOV]) / 8);
  for (let reach = 0; reach <= to - from; reach++) {
    const found = [wanted - reach, wanted + reach].filter(isWhole).sort((a, b) => off(a) - off(b));
    if (found.length > 0) return found[0];
  }
  return undefined;
}

/** Fits keys to a view for each frame: on every frame in `kept` but the first, and on as few others as possible. */
export function keysAlong(views: readonly View[], kept: readonly number[]): PathKey[] {
  const keys: PathKey[] = [];
  const due = kept.slice(1).reverse();
  for (let from = kept[0], to = due.pop(); to !== undefined; to = due.pop()) {
    const { key, miss } = segment(views, from, to);
    const wanted = miss > 1 ? placeToSplit(views, from, to) : undefined;
    const whole = wanted && wholeFovNear(views, wanted, from + MIN_GAP, to - MIN_GAP);
    const split = whole ?? (miss > ROUNDING_PRICE ? wanted : undefined);
    if (split !== undefined) due.push(to, split);
    else {
      keys.push(key);
      from = to;
    }
  }
  return keys;
}
