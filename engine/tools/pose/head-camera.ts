import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { CameraState } from '../../document/scene-state.ts';
import { eulerOfQuat, multiply, quatOfEuler } from '../../math/rotations.ts';
import { rotate, type Transform } from '../../math/transform.ts';
import { add } from '../../math/vectors.ts';
import { findBone } from '../../playback/skeleton/bind.ts';

/** For a model of the usual size: from the floor to the head bone, and from there to the crown. */
const HEAD_HEIGHT = 16;
const CROWN_HEIGHT = 2.9;

const negated = ([x, y, z]: Vec3): Vec3 => [-x, -y, -z];

/** The head bone by name, or else the highest bone. -1 for a model without bones. */
export function headBone({ bones }: Model): number {
  const named = bones.findIndex(({ name, englishName }) =>
    [name, englishName].some((each) => /^(頭|头|head)$/i.test(each)),
  );
  if (named >= 0 || bones.length === 0) return named;
  return bones.reduce((top, { position }, bone) => (position[1] > bones[top].position[1] ? bone : top), 0);
}

/** How far the bone's own mesh rises above it, ignoring the top tenth of vertices, which may be a ribbon. */
function crownOf({ vertices: { count, positions, boneIndices, boneWeights }, bones }: Model, bone: number): number {
  const heights: number[] = [];
  for (let at = 0; at < count * 4; at++) {
    if (bones[bone] && boneIndices[at] === bone && boneWeights[at] > 0.5)
      heights.push(positions[(at >> 2) * 3 + 1] - bones[bone].position[1]);
  }
  return Float32Array.from(heights).sort()[Math.floor(heights.length * 0.9)] || 0;
}

/** A close-up of the face, in the head bone's space. */
export function faceCamera(model: Model): CameraState {
  const head = model.bones[headBone(model)]?.position ?? [0, HEAD_HEIGHT, 0];
  const [left, right] = ['左目', '右目'].map((name) => model.bones[findBone(model, name)]?.position);
  const eyes = left && right && add(add(negated(head), left, 0.5), right, 0.5);
  // A short model often has a large head.
  const size = Math.max(0.2, Math.abs(head[1]) / HEAD_HEIGHT, crownOf(model, headBone(model)) / CROWN_HEIGHT);
  const [x, y, z] = eyes ?? [0, 0.8 * size, -0.5 * size];
  return { target: [x, y - 0.1 * size, z], rotation: [0, 0, 0], distance: -11 * size, fov: 20, orthographic: false };
}

/** Converts a camera from a bone's space to world space, on a model of that scale. */
export function carriedCamera(camera: CameraState, { position, rotation }: Transform, scale = 1): CameraState {
  return {
    ...camera,
    target: add(position, rotate(rotation, camera.target), scale),
    distance: camera.distance * scale,
    rotation: negated(eulerOfQuat(multiply(rotation, quatOfEuler(negated(camera.rotation))))),
  };
}
