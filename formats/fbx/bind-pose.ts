import { type FBXNode, getNodeArray } from '@babylonjs/loaders/FBX/types/fbxTypes.js';
import { mat4d } from 'wgpu-matrix';
import type { Joint } from './joints.ts';
import { type Placed, placeAll, restOf } from './place-joint.ts';
import { type FbxScene, recordsOf, subtypeOf } from './scene.ts';

/** A few pre-rotations say nothing about the skeleton: exporters turn the top nodes with them to change the up axis. */
const FEWEST_ORIENTED = 8;

/** The world matrices that the file's bind poses or, failing those, its skins give, by the id of the joint. */
function storedMatrices(scene: FbxScene): Map<unknown, number[]> {
  const matrices = new Map<unknown, number[]>();
  const keep = (id: unknown, record: FBXNode | undefined): void => {
    const matrix = getNodeArray(record);
    if (matrix?.length === 16 && !matrices.has(id)) matrices.set(id, [...matrix]);
  };
  for (const { node } of scene.all('Pose').filter((pose) => subtypeOf(pose.node) === 'BindPose')) {
    for (const entry of node.children.map(recordsOf))
      keep(entry.get('Node')?.properties[0]?.value, entry.get('Matrix'));
  }
  for (const cluster of scene.all('Deformer')) {
    const [joint] = scene.childrenOf(cluster, 'Model');
    if (joint) keep(joint.id, recordsOf(cluster.node).get('TransformLink'));
  }
  return matrices;
}

function matrixOf({ translation, rotation, scale }: Placed): Float64Array {
  return mat4d.scale(mat4d.setTranslation(mat4d.fromQuat(rotation), translation), scale);
}

/**
 * Each joint's inverse bind matrix. Many tools leave the joints on some frame of the motion, so this may be the only
 * rest pose there is. Without a skin, a skeleton with pre-rotations is at rest when all its rotations are 0.
 */
export function inverseBinds(
  scene: FbxScene,
  joints: readonly Joint[],
  rest: readonly Placed[],
  root: Float64Array,
): (Float32Array | undefined)[] {
  const stored = storedMatrices(scene);
  const preRotated = joints.filter(({ transform }) => transform.preRotation.some((angle) => angle !== 0));
  const isOriented = preRotated.length >= FEWEST_ORIENTED && !preRotated.some(({ id }) => stored.has(id));
  const unrotated = (joint: Joint) => ({ ...restOf(joint), rotation: Float32Array.of(0, 0, 0, 1) });
  const locals = isOriented ? placeAll(joints, unrotated) : rest;
  const worlds: (Float64Array | undefined)[] = [];
  return joints.map(({ id, index, parent, transform }) => {
    const own = stored.get(id);
    const above = worlds[parent?.index ?? -1] ?? (isOriented ? root : undefined);
    // A joint that no vertex follows may have no matrix, and then goes with its parent.
    const world = own
      ? mat4d.translate(mat4d.multiply(root, own), transform.rotationPivot)
      : above && mat4d.multiply(above, matrixOf(locals[index]));
    worlds[index] = world;
    const inverse = world && Float32Array.from(mat4d.inverse(world));
    return inverse?.every(Number.isFinite) ? inverse : undefined;
  });
}
