import type { Vec3 } from '../../../formats/base/vectors.ts';
import { DEGREE } from '../../math/numbers.ts';
import { add } from '../../math/vectors.ts';
import { FULL_CIRCLE } from './geometry.ts';

/** The dancer faces −Z. Paired parts are given for her left, at +X, and mirrored. */
export const WAIST: Vec3 = [0, 12.8, 0];
export const CHEST: Vec3 = [0, 13.8, 0];
export const NECK: Vec3 = [0, 15.95, 0.12];
export const HEAD: Vec3 = [0, 16.75, 0.1];
export const EYE_PIVOT: Vec3 = [0.4, 17.55, -0.55];
export const HIP: Vec3 = [0.8, 10.9, 0];
export const KNEE: Vec3 = [0.76, 6.3, -0.12];
export const ANKLE: Vec3 = [0.72, 1.25, 0.18];
export const TOE: Vec3 = [0.72, 0, -1.45];
export const COLLARBONE: Vec3 = [0.25, 15.5, 0.12];
export const SHOULDER: Vec3 = [1.2, 15.3, 0.12];

const ARM_SLOPE = 38 * DEGREE;
export const ALONG_ARM: Vec3 = [Math.cos(ARM_SLOPE), -Math.sin(ARM_SLOPE), 0];
/** The direction out of the back of the hand. */
export const ABOVE_ARM: Vec3 = [Math.sin(ARM_SLOPE), Math.cos(ARM_SLOPE), 0];
/** Distances from the shoulder. */
export const ELBOW_AT = 2.6;
export const WRIST_AT = 4.95;

export function onArm(along: number, above = 0, behind = 0): Vec3 {
  return add(add(add(SHOULDER, ALONG_ARM, along), ABOVE_ARM, above), [0, 0, behind]);
}

export interface Finger {
  readonly name: string;
  readonly englishName: string;
  /** Three joints with their bone names, then the tip. */
  readonly joints: readonly Vec3[];
  readonly bones: readonly string[];
  readonly radius: number;
}

function finger(name: string, englishName: string, root: number, behind: number, length: number): Finger {
  const joints = [0, 0.42, 0.73, 1].map((t) => onArm(WRIST_AT + root + length * t, 0, behind * (1 + 0.3 * t)));
  return { name, englishName, joints, bones: ['１', '２', '３'].map((digit) => name + digit), radius: 0.092 };
}

export const LEFT_FINGERS: readonly Finger[] = [
  {
    name: '親指',
    englishName: 'thumb',
    joints: [
      onArm(WRIST_AT + 0.18, -0.03, -0.12),
      onArm(WRIST_AT + 0.42, -0.12, -0.35),
      onArm(WRIST_AT + 0.66, -0.18, -0.5),
      onArm(WRIST_AT + 0.92, -0.22, -0.6),
    ],
    bones: ['親指０', '親指１', '親指２'],
    radius: 0.112,
  },
  finger('人指', 'index', 0.84, -0.25, 0.82),
  finger('中指', 'middle', 0.87, -0.08, 0.9),
  finger('薬指', 'ring', 0.84, 0.09, 0.83),
  finger('小指', 'little', 0.77, 0.25, 0.68),
];

/** Chains of hair bones; the last point is the tip. */
export const PONYTAIL: readonly Vec3[] = [
  [0, 19.25, 1.3],
  [0, 19.45, 2.35],
  [0, 18.2, 3.0],
  [0, 16.7, 2.85],
  [0, 15.2, 2.55],
  [0, 13.6, 2.7],
];
export const SIDELOCK: readonly Vec3[] = [
  [1.3, 18.0, -0.55],
  [1.27, 16.9, -0.6],
  [1.05, 15.8, -0.75],
];

export const SKIRT_PANELS = 8;
const SKIRT_TOP = 12.45;
const SKIRT_HEM = 8.7;

/** `angle` runs from the front towards her left; `t` from the waist (0) to the hem (1). */
export function onSkirt(angle: number, t: number, outwards = 0): Vec3 {
  const flare = 0.62 * t + 0.38 * (1 - (1 - t) ** 3);
  const [width, depth] = [1.0 + 1.95 * flare + outwards, 0.78 + 1.75 * flare + outwards];
  return [width * Math.sin(angle), SKIRT_TOP + (SKIRT_HEM - SKIRT_TOP) * t, 0.08 * t - depth * Math.cos(angle)];
}

export function panelAngle(panel: number): number {
  return ((panel + 0.5) / SKIRT_PANELS) * FULL_CIRCLE;
}

/** Where along the skirt its two rings of bones begin, then the hem. */
export const SKIRT_JOINTS = [0.22, 0.6, 1] as const;

export function skirtBone(ring: number, panel: number): string {
  return `スカート${ring + 1}_${((panel + SKIRT_PANELS) % SKIRT_PANELS) + 1}`;
}

/** The name of the bone on the opposite side. */
export function otherSide(name: string): string {
  return name.replace(/[左右]/, (side) => (side === '左' ? '右' : '左'));
}
