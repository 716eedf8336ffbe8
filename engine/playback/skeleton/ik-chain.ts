import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Bone, Ik, IkLink } from '../../../formats/pmx/model.ts';
import { clamp } from '../../math/numbers.ts';

/** Real models ask for up to a few hundred. The cap keeps a damaged count from stopping playback. */
const MAX_ITERATIONS = 1024;

/** Which angle of a limited link comes from an arcsine: the middle one of its Euler order. */
export const MiddleAxis = { x: 0, y: 1, z: 2 } as const;

export interface Limits {
  /** Minimum xyz, then maximum xyz. */
  readonly bounds: Float64Array;
  /** The sine of half of each bound, with bounds clamped to ±π. */
  readonly halfSines: Float64Array;
  readonly middleAxis: number;
  /** The one axis that is not locked at 0, or -1. */
  readonly hinge: number;
}

export interface ChainLink {
  readonly bone: number;
  readonly limits: Limits | undefined;
  readonly fixedAxis: Vec3 | undefined;
  /** The bones from the link down to the effector, which move when the link rotates. */
  readonly path: Int32Array;
}

export interface Chain {
  /** The IK bone, whose position is the goal. */
  readonly goal: number;
  readonly effector: number;
  /** How many bones lie from the root to the effector. */
  readonly depth: number;
  /** True if every link is an ancestor of the effector, as in any valid model. */
  readonly isLine: boolean;
  readonly iterations: number;
  readonly limitAngle: number;
  readonly links: readonly ChainLink[];
}

export function unitAxis(axis: Vec3 | undefined): Vec3 | undefined {
  const length = axis ? Math.hypot(...axis) : 0;
  return axis && length > 0 ? [axis[0] / length, axis[1] / length, axis[2] / length] : undefined;
}

function compileLimits(limits: IkLink['limits']): Limits | undefined {
  if (!limits) return undefined;
  const min = limits.min.map((value, axis) => Math.min(value, limits.max[axis]));
  const max = limits.max.map((value, axis) => Math.max(value, limits.min[axis]));
  const narrow = (axis: number): boolean => min[axis] > -Math.PI / 2 && max[axis] < Math.PI / 2;
  const free = [0, 1, 2].filter((axis) => min[axis] !== 0 || max[axis] !== 0);
  return {
    bounds: Float64Array.from([...min, ...max]),
    halfSines: Float64Array.from([...min, ...max], (bound) => Math.sin(clamp(bound, -Math.PI, Math.PI) / 2)),
    middleAxis: narrow(0) ? MiddleAxis.x : narrow(1) ? MiddleAxis.y : MiddleAxis.z,
    hinge: free.length === 1 ? free[0] : -1,
  };
}

export function compileChain(bones: readonly Bone[], goal: number, ik: Ik): Chain | undefined {
  if (ik.effector < 0) return undefined;
  const ancestry: number[] = [];
  for (let bone = ik.effector; bone >= 0; bone = bones[bone].parent) ancestry.push(bone);
  const line = Int32Array.from(ancestry.reverse());
  const places = new Map(ancestry.map((bone, place) => [bone, place]));
  const links = ik.links
    .filter((link) => link.bone >= 0)
    .map(({ bone, limits }) => ({
      bone,
      limits: compileLimits(limits),
      fixedAxis: unitAxis(bones[bone].fixedAxis),
      path: places.has(bone) ? line.subarray(places.get(bone)) : Int32Array.of(bone),
    }));
  const iterations = Math.min(ik.iterations, MAX_ITERATIONS);
  const isLine = links.every(({ path }) => path.length > 1);
  return { goal, effector: ik.effector, depth: line.length, isLine, iterations, limitAngle: ik.limitAngle, links };
}
