import type { vec3, vec4 } from '@gltf-transform/core';
import type { Quat, Vec3 } from '../../../../formats/base/vectors.ts';
import { METRES_PER_UNIT } from '../../../../formats/capture/capture.ts';

// MMD's space mirrored in Z is glTF's: right-handed, with a model facing +Z.

export function pointInGltf([x, y, z]: Vec3): vec3 {
  return [x * METRES_PER_UNIT, y * METRES_PER_UNIT, -z * METRES_PER_UNIT];
}

export function rotationInGltf([x, y, z, w]: Quat): vec4 {
  const length = Math.hypot(x, y, z, w);
  return length > 0 ? [-x / length, -y / length, z / length, w / length] : [0, 0, 0, 1];
}
