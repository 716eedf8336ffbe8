import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { type Bone, BoneFlag, type Model } from '../../../formats/pmx/model.ts';
import { aboutAxis, inverse, multiply, NO_ROTATION, normalized } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { alongAxes, cross, dot, inAxes, vec3At, X, Y, Z } from '../../math/vectors.ts';
import { unitAxis } from '../../playback/skeleton/ik-chain.ts';
import type { Pose } from '../../playback/skeleton/pose.ts';
import type { BoneValue } from './pose-values.ts';

export type AxisSpace = 'local' | 'parent' | 'world';
export type Axes = readonly [x: Vec3, y: Vec3, z: Vec3];

/** A bone's state at the start of a drag. It shares no memory with the pose, so it can be kept until the drag ends. */
export interface BoneHandle {
  readonly value: BoneValue;
  /** In world space, as are the axes. */
  readonly position: Vec3;
  readonly axes: Axes;
  readonly movable: boolean;
  readonly rotatable: boolean;
  /** The only axis that the bone rotates about, if it has one. It is then the X axis in local space. */
  readonly fixedAxis?: Vec3;
  readonly parentRotation: Quat;
}

export const UNIT_AXES: Axes = [X, Y, Z];

function restAxes({ fixedAxis, localAxes }: Bone): Axes {
  const x = unitAxis(fixedAxis) ?? unitAxis(localAxes?.x);
  if (!x) return UNIT_AXES;
  const y = unitAxis(cross(localAxes?.z ?? UNIT_AXES[2], x)) ?? unitAxis(cross(UNIT_AXES[2], x)) ?? UNIT_AXES[1];
  return [x, y, cross(x, y)];
}

/** `pose` and `value` must come from the same frame. */
export function boneHandle(model: Model, pose: Pose, value: BoneValue, space: AxisSpace): BoneHandle {
  const bone = model.bones[value.bone];
  const world = quatAt(pose.rotations, value.bone * 4);
  const parentRotation = model.bones[bone.parent]
    ? quatAt(pose.rotations, bone.parent * 4)
    : multiply(world, inverse(value.rotation));
  const orientation = { local: world, parent: parentRotation, world: NO_ROTATION }[space];
  const [x, y, z] = space === 'local' ? restAxes(bone) : UNIT_AXES;
  const fixedAxis = unitAxis(bone.fixedAxis);
  return {
    value,
    position: vec3At(pose.positions, value.bone * 3),
    axes: [rotate(orientation, x), rotate(orientation, y), rotate(orientation, z)],
    movable: (bone.flags & BoneFlag.movable) !== 0,
    rotatable: (bone.flags & BoneFlag.rotatable) !== 0,
    fixedAxis: fixedAxis && rotate(parentRotation, fixedAxis),
    parentRotation,
  };
}

/** Rotates about `axis`, given in the handle's axes. A fixed-axis bone takes only the component along its axis. */
export function rotateBone(handle: BoneHandle, axis: Vec3, radians: number): BoneValue {
  const { value, fixedAxis, parentRotation } = handle;
  const wanted = unitAxis(alongAxes(handle.axes, axis));
  if (!handle.rotatable || !wanted) return value;
  const angle = fixedAxis ? radians * dot(wanted, fixedAxis) : radians;
  const orientation = aboutAxis(rotate(inverse(parentRotation), fixedAxis ?? wanted), angle);
  return { ...value, rotation: normalized(multiply(orientation, value.rotation)) };
}

/** Converts a world direction to the handle's axes. */
export function inHandleAxes({ axes }: BoneHandle, direction: Vec3): Vec3 {
  return inAxes(axes, direction);
}
