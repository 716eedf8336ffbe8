import type { Model } from '../../../formats/pmx/model.ts';

/** One model's pose on one frame. The evaluator writes it and the renderer reads it. */
export interface Pose {
  /** World position of each bone: xyz. */
  readonly positions: Float64Array;
  /** World rotation of each bone: a unit quaternion, xyzw. */
  readonly rotations: Float64Array;
  /** The weight of each morph, including the contributions of group morphs. */
  readonly morphWeights: Float32Array;
  visible: boolean;
  /** A vertex lands at position + rotation * (scale * (vertex - rest position)). */
  scale: number;
  /** Only accessories change these two. */
  opacity: number;
  castsShadow: boolean;
}

/** The rest pose. */
export function createPose(model: Pick<Model, 'bones' | 'morphs'>): Pose {
  const positions = new Float64Array(model.bones.length * 3);
  const rotations = new Float64Array(model.bones.length * 4);
  model.bones.forEach((bone, index) => {
    positions.set(bone.position, index * 3);
    rotations[index * 4 + 3] = 1;
  });
  const morphWeights = new Float32Array(model.morphs.length);
  return { positions, rotations, morphWeights, visible: true, scale: 1, opacity: 1, castsShadow: true };
}

/** A bone's local values are 7 numbers, as in its keys: translation xyz, quaternion xyzw. */
export const LOCAL_STRIDE = 7;
