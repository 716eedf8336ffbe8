import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { fbxBuilder } from '../formats/fixtures/fbx.ts';
import { JOINTS, WALK_FRAMES, walkAt } from './walker.ts';

/** FBX's usual order turns about X first, which three.js calls ZYX. */
const degrees = (rotation) =>
  new Euler()
    .setFromQuaternion(rotation, 'ZYX')
    .toArray()
    .slice(0, 3)
    .map((angle) => (angle * 180) / Math.PI);

const placeAtRest = (name) => {
  const [, parent, offset] = JOINTS.find((joint) => joint[0] === name);
  return new Vector3(...offset).add(parent ? placeAtRest(parent) : new Vector3());
};

/**
 * The walker as an FBX. `frameOf` gives each joint axes of its own, as pre-rotations if `isOriented`. `leftOn` is the
 * frame that the joints are left on, and `isSkinned` adds a skin that has the T-pose.
 */
export function walkerFbx({
  rate = 30,
  start = 0,
  frameOf = (_) => new Quaternion(),
  isOriented = false,
  leftOn = undefined,
  isSkinned = false,
} = {}) {
  const builder = fbxBuilder();
  const [, layer] = builder.take('walk', [start, start + WALK_FRAMES / 30]);
  const times = Array.from({ length: (WALK_FRAMES * rate) / 30 + 1 }, (_, key) => start + key / rate);
  const poses = times.map((time) => walkAt((time - start) * 30));
  const ids = new Map();
  for (const [name, parent, offset] of JOINTS) {
    const undo = parent ? frameOf(parent).invert() : new Quaternion();
    const orient = isOriented ? undo.clone().multiply(frameOf(name)) : new Quaternion();
    const angles = (rotation) =>
      degrees(orient.clone().invert().multiply(undo).multiply(rotation).multiply(frameOf(name)));
    const id = builder.joint(`mixamorig:${name}`, ids.get(parent), {
      'Lcl Translation': new Vector3(...offset).applyQuaternion(undo).toArray(),
      'Lcl Rotation': angles(leftOn === undefined ? new Quaternion() : walkAt(leftOn).rotationOf(name)),
      PreRotation: degrees(orient),
    });
    ids.set(name, id);
    const rotations = poses.map(({ rotationOf }) => angles(rotationOf(name)));
    builder.animate(layer, id, 'Lcl Rotation', times, rotations);
    if (!isSkinned) continue;
    const { elements } = new Matrix4().makeRotationFromQuaternion(frameOf(name)).setPosition(placeAtRest(name));
    builder.connect(
      id,
      builder.add('Deformer', name, 'Cluster', {}, [['TransformLink', [Float64Array.from(elements)]]]),
    );
  }
  const path = poses.map(({ hips }) => hips.toArray());
  builder.animate(layer, ids.get('Hips'), 'Lcl Translation', times, path);
  return { ...builder, ids };
}
