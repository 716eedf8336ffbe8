import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { clamp } from '../../../math/numbers.ts';
import { add, distanceBetween, dot, minus } from '../../../math/vectors.ts';
import type { BodyPart } from './body-proxy.ts';
import { type Lens, see } from './lens.ts';
import { isShown, type Performance, partAt } from './performance.ts';

/** The body as capsules, each with its radius in body heights. */
const RODS: readonly (readonly [BodyPart, BodyPart, number])[] = [
  ['neck', 'hips', 0.075],
  ['leftShoulder', 'rightShoulder', 0.04],
  ['hips', 'leftKnee', 0.055],
  ['hips', 'rightKnee', 0.055],
  ['leftKnee', 'leftFoot', 0.035],
  ['rightKnee', 'rightFoot', 0.035],
];

export function distanceToRod(point: Vec3, from: Vec3, to: Vec3): number {
  const way = minus(to, from);
  return distanceBetween(point, add(from, way, clamp(dot(minus(point, from), way) / (dot(way, way) || 1), 0, 1)));
}

/** The distance from a point to the surface of the head, trunk or legs. Negative inside them. */
export function distanceToBody(dancer: Performance, frame: number, point: Vec3): number {
  const { height, headRadius } = dancer.proxy;
  let nearest = distanceBetween(point, partAt(dancer, 'head', frame)) - headRadius;
  for (const [from, to, radius] of RODS) {
    nearest = Math.min(
      nearest,
      distanceToRod(point, partAt(dancer, from, frame), partAt(dancer, to, frame)) - radius * height,
    );
  }
  return nearest;
}

export type HeadShown = 'whole' | 'cut' | 'lost';

/** A head is `cut` if a quarter of it is outside the picture. One that fills the picture only has to be in view. */
export function headShown(dancer: Performance, frame: number, lens: Lens): HeadShown {
  const { x, y, half } = see(lens, partAt(dancer, 'head', frame));
  const radius = dancer.proxy.headRadius / half;
  const beyond = Math.max((Math.abs(x) - 1) * lens.aspect, Math.abs(y) - 1);
  if (beyond > Math.min(1, radius)) return 'lost';
  return beyond > -0.5 * radius * clamp(2 - (2 * radius) / Math.min(1, lens.aspect), 0, 1) ? 'cut' : 'whole';
}

export const isUnderFloor = ({ eye }: Lens): boolean => eye[1] < 0;

export function isInsideBody({ eye }: Lens, dancers: readonly Performance[], frame: number): boolean {
  return dancers.some((dancer) => isShown(dancer, frame) && distanceToBody(dancer, frame, eye) < 0);
}
