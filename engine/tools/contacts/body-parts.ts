import type { Vec3 } from '../../../formats/base/vectors.ts';
import { mix } from '../../math/numbers.ts';
import { between, distanceBetween, dot, vec3Of } from '../../math/vectors.ts';
import { type Ends, type Hull, hullOf } from './hull.ts';

/** The parts that hands touch and stay out of. */
export const PARTS = ['head', 'neck', 'chest', 'belly', 'hips', 'leftThigh', 'rightThigh'] as const;
export type Part = (typeof PARTS)[number];

/** Joints of a body that stands upright and faces -Z. Pairs are left, then right. */
export interface Landmarks {
  readonly head: Vec3;
  readonly neck: Vec3;
  readonly shoulders: readonly Vec3[];
  readonly hips: readonly Vec3[];
  readonly knees: readonly Vec3[];
}

/** Where a part is expected, going by the joints alone. */
export interface Outline {
  readonly centre: Vec3;
  readonly half: Vec3;
  readonly joined: Ends;
}

/** The length of the back, from hip joints to neck, of MMD's Miku. Distances in this folder are for her size. */
const USUAL_BACK = 5.6;

export function sizeOf({ neck, hips }: Landmarks): number {
  return distanceBetween(neck, between(hips[0], hips[1])) / USUAL_BACK;
}

export function outlinesOf(marks: Landmarks): Record<Part, Outline> {
  const { head, neck, shoulders, hips, knees } = marks;
  const [size, pelvis] = [sizeOf(marks), between(hips[0], hips[1])];
  const [broad, wide] = [shoulders, hips].map(([left, right]) => distanceBetween(left, right) / 2);
  const slab = (from: number, to: number, width: number, depth: number, ahead: number, top = true): Outline => {
    const [x, y, z] = between(pelvis, neck, (from + to) / 2);
    const half: Vec3 = [width, ((neck[1] - pelvis[1]) * (to - from)) / 2, depth * size];
    return { centre: [x, y, z - ahead * size], half, joined: [true, top] };
  };
  const thigh = (side: number): Outline => ({
    centre: between(hips[side], knees[side], 0.52),
    half: [0.62 * size, 0.54 * Math.abs(hips[side][1] - knees[side][1]), 0.66 * size],
    joined: [false, true],
  });
  return {
    head: {
      centre: [head[0], head[1] + 1.3 * size, head[2]],
      half: [1.3 * size, 1.55 * size, 1.35 * size],
      joined: [false, false],
    },
    neck: {
      centre: between(neck, head),
      half: [0.3 * size, Math.abs(head[1] - neck[1]) / 2 + 0.2 * size, 0.3 * size],
      joined: [true, true],
    },
    chest: slab(0.56, 0.97, 0.95 * broad, 1, 0.2, false),
    belly: slab(0.27, 0.62, mix(broad, wide, 0.5) * 1.05, 0.85, 0.2),
    hips: slab(-0.12, 0.33, wide + 0.6 * size, 1.05, 0.05),
    leftThigh: thigh(0),
    rightThigh: thigh(1),
  };
}

/** The hull of a part that has no mesh: an ellipsoid, which is a cylinder towards each joined end. */
export function plainHull({ centre, half, joined }: Outline): Hull {
  return hullOf((normal) => {
    const [x, y, z] = vec3Of((axis) => normal[axis] * half[axis]);
    const round = joined[y < 0 ? 0 : 1] ? 0 : Math.min(1, (1.3 * half[0]) / half[1]);
    return dot(centre, normal) + Math.hypot(x, y * round, z) + Math.abs(y) * (1 - round);
  }, joined);
}
