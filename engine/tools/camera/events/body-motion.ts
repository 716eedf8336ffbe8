import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import { distanceBetween } from '../../../math/vectors.ts';
import { type BodyPart, POINTS } from '../framing/body-proxy.ts';
import { type Performance, partAt } from '../framing/performance.ts';
import { extremes } from './runs.ts';

/** In frames: half of the longest time in the air. A dancer who stays up for longer has climbed onto something. */
const FLIGHT = 18;
/** How far a knee's and the hips' centres lie above a floor that they rest on, in legs. */
const [KNEE, SEAT] = [0.06, 0.14];

/** A performance with the measures that the detectors share. Its frames count from the performance's first. */
export interface BodyMotion {
  /** The lengths from hip to sole and from shoulder to wrist. Thresholds are in these, so that they suit any body. */
  readonly leg: number;
  readonly arm: number;
  readonly headRadius: number;
  /** The height of whatever is lowest: a sole, a knee or the seat. */
  readonly lowest: Float64Array;
  /** The height of the floor under the dancer. */
  readonly ground: Float64Array;
  at(part: BodyPart | 'gaze' | 'front', frame: number): Vec3;
  /** Computes a value for each frame. */
  each(value: (frame: number) => number): Float64Array;
}

export function bodyMotionOf(dancer: Performance): BodyMotion {
  const { proxy, first, step, shown } = dancer;
  const rest = (part: BodyPart): Vec3 => proxy.parts[POINTS.indexOf(part)].rest;
  const at: BodyMotion['at'] = (part, frame) => partAt(dancer, part, first + frame);
  const each: BodyMotion['each'] = (value) =>
    new Float64Array((shown.length - 1) * step + 1).map((_, frame) => value(frame));
  const leg = Math.max(rest('hips')[1], 0.1 * proxy.height);
  const arm = Math.max(distanceBetween(rest('leftShoulder'), rest('leftHand')), 0.1 * proxy.height);
  const supports: (readonly [BodyPart, number])[] = [
    ...(['leftFoot', 'rightFoot', 'leftToe', 'rightToe'] as const).map((part) => [part, rest(part)[1]] as const),
    ['leftKnee', KNEE * leg],
    ['rightKnee', KNEE * leg],
    ['hips', SEAT * leg],
  ];
  const lowest = each((frame) =>
    supports.reduce((low, [part, clearance]) => Math.min(low, at(part, frame)[1] - clearance), Infinity),
  );
  // This takes out the peaks that are shorter than a flight, and keeps steps and slopes.
  const ground = extremes(extremes(lowest, FLIGHT, Math.min), FLIGHT, Math.max);
  return { leg, arm, headRadius: proxy.headRadius, lowest, ground, at, each };
}

/** How fast a point moves from each frame to the next, in `length`s a second. */
export function speedOf(body: BodyMotion, length: number, point: (frame: number) => Vec3): Float64Array {
  return body.each((frame) => (distanceBetween(point(frame), point(frame + 1)) * FRAMES_PER_SECOND) / length);
}
