import { eulerToQuat } from '@babylonjs/loaders/FBX/interpreter/animationCurve.js';
import { quatd, vec3d } from 'wgpu-matrix';
import type { Joint } from './joints.ts';

/** Values one after another: either one for each frame, or a single one that holds throughout. */
export type Series = Float32Array;

/** A joint's own three properties, with the rotation as quaternions. */
export type Local = Readonly<Record<'translation' | 'rotation' | 'scale', Series>>;

export interface Placed extends Local {
  /** The scale that the joint leaves to its children instead of having it, and that without the joint's own. */
  readonly handed?: { readonly whole: Series; readonly inherited: Series };
}

/** FBX's `InheritType`. Only with the first does a parent's scale act as it does in a product of matrices. */
const [AS_MATRIX, WITHOUT_PARENTS_SCALE] = [1, 2];

/**
 * Whether the joint's scale must reach its children axis by axis, so that a stretched upper arm moves the elbow but
 * does not skew the forearm.
 */
export const handsScaleOn = ({ children }: Joint): boolean =>
  children.some(({ transform }) => transform.inheritType !== AS_MATRIX);

export function restOf({ transform: { translation, rotation, rotationOrder, scale } }: Joint): Local {
  return {
    translation: Float32Array.from(translation),
    rotation: Float32Array.from(eulerToQuat(rotation, rotationOrder)),
    scale: Float32Array.from(scale),
  };
}

function read(series: Series | undefined, frame: number, out: Float64Array): Float64Array {
  if (!series) return out.fill(1);
  const start = series.length > out.length ? frame * out.length : 0;
  for (let i = 0; i < out.length; i++) out[i] = series[start + i];
  return out;
}

/** Cuts a series down to its first value, if it never changes. */
export function settled(series: Series, size: number): Series {
  return series.every((value, at) => value === series[at % size]) ? series.slice(0, size) : series;
}

/**
 * Folds a joint's pivots, offsets, pre-rotation and post-rotation into a plain translation, rotation and scale. The
 * result has its origin at the rotation pivot, since that is where a limb bends.
 */
export function placeJoint(joint: Joint, local: Local, parent: Placed | undefined): Placed {
  const { preRotation, postRotation, rotationPivot, rotationOffset, scalingPivot, scalingOffset } = joint.transform;
  const [before, after] = [eulerToQuat(preRotation, 0), quatd.conjugate(eulerToQuat(postRotation, 0))];
  const origin = joint.parent?.transform.rotationPivot ?? [0, 0, 0];
  const shift = vec3d.subtract(vec3d.add(rotationOffset, rotationPivot), origin);
  const arm = vec3d.subtract(rotationPivot, scalingPivot);
  const { handed } = parent ?? {};
  const taken = joint.transform.inheritType === WITHOUT_PARENTS_SCALE ? handed?.inherited : handed?.whole;
  const vectors = [local.translation, local.scale, handed?.whole, taken];
  const count = Math.max(local.rotation.length / 4, ...vectors.map((series) => (series?.length ?? 0) / 3));
  const [translation, rotation, scale] = [3, 4, 3].map((size) => new Float32Array(count * size));
  const [position, turn, size, drift, factor] = [3, 4, 3, 3, 3].map((length) => new Float64Array(length));
  for (let frame = 0; frame < count; frame++) {
    quatd.multiply(quatd.multiply(before, read(local.rotation, frame, turn), turn), after, turn);
    read(local.scale, frame, size);
    // Scaling about another point moves the rotation pivot.
    for (let axis = 0; axis < 3; axis++) drift[axis] = scalingOffset[axis] + (size[axis] - 1) * arm[axis];
    vec3d.add(read(local.translation, frame, position), shift, position);
    vec3d.add(position, vec3d.transformQuat(drift, turn, drift), position);
    translation.set(vec3d.multiply(position, read(handed?.whole, frame, factor), position), frame * 3);
    rotation.set(turn, frame * 4);
    scale.set(vec3d.multiply(size, read(taken, frame, factor), size), frame * 3);
  }
  const placed = { translation: settled(translation, 3), rotation: settled(rotation, 4), scale: settled(scale, 3) };
  if (!handsScaleOn(joint)) return placed;
  const one = Float32Array.of(1, 1, 1);
  return { ...placed, scale: one, handed: { whole: placed.scale, inherited: taken ?? one } };
}

/** Places every joint, parents first. */
export function placeAll(joints: readonly Joint[], localOf: (joint: Joint) => Local): Placed[] {
  const placed: Placed[] = [];
  for (const joint of joints) placed.push(placeJoint(joint, localOf(joint), placed[joint.parent?.index ?? -1]));
  return placed;
}
