import type { Message } from '../base/message.ts';
import { nonFiniteWarnings } from '../binary/checks.ts';
import type { Capture, CaptureNode } from '../capture/capture.ts';
import { excerpt } from '../text/numbers.ts';
import { inverseBinds } from './bind-pose.ts';
import { type Joint, readJoints } from './joints.ts';
import { say } from './messages.ts';
import { placeAll, restOf } from './place-joint.ts';
import { rootNode } from './root-node.ts';
import { jointsMoved, takeSampler } from './sample-take.ts';
import { FbxScene, nameOf, subtypeOf } from './scene.ts';
import { readTakes } from './takes.ts';

export interface FbxOptions {
  /** The frames a second at which the curves are sampled. */
  readonly rate: number;
  /** Called before any sampling with the size of each take, so that it can throw. A joint counts once for each layer. */
  check(takes: readonly { frames: number; joints: number }[]): void;
}

/** The root node comes first. */
const nodeOf = (joint: Joint | undefined): number => (joint?.index ?? -1) + 1;

/** The names of the blend shapes by their ids. Maya starts each with the name of its deformer, which is dropped. */
function blendShapeNames(scene: FbxScene): Map<number, string> {
  return new Map(
    scene.all('Deformer').flatMap((deformer) => {
      if (subtypeOf(deformer.node) !== 'BlendShape') return [];
      const prefix = `${nameOf(deformer.node)}.`;
      return scene.childrenOf(deformer, 'Deformer').map(({ id, node }) => {
        const name = nameOf(node);
        return [id, name.startsWith(prefix) ? name.slice(prefix.length) : name] as const;
      });
    }),
  );
}

/** Reads the joints and the takes of a binary or text FBX, in glTF's axes and units. */
export function readFbx(bytes: Uint8Array, { rate, check }: FbxOptions): { capture: Capture; warnings: Message[] } {
  const scene = new FbxScene(bytes);
  const joints = readJoints(scene);
  const byId = new Map(joints.map((joint) => [joint.id, joint]));
  const takes = readTakes(scene).map((take) => {
    const moved = jointsMoved(scene, take, byId);
    const layered = [...take.sources.values()].reduce((sum, { length }) => sum + Math.ceil(length / 3), 0);
    return { take, moved, frames: Math.round(take.duration * rate) + 1, joints: Math.max(moved.length, layered) };
  });
  check(takes);

  const root = rootNode(scene);
  const rest = placeAll(joints, restOf);
  const binds = inverseBinds(scene, joints, rest, root.matrix);
  // A puppet of rigid parts has meshes for joints. Beside a skeleton, a mesh called "Head" is no joint.
  const hasSkeleton = joints.some(({ node }) => subtypeOf(node) === 'LimbNode');
  const nodes = joints.map(({ node, index, parent }): CaptureNode => {
    const { translation, rotation, scale } = rest[index];
    const [[x, y, z], size] = [translation, scale].map((vector) => vector.map(scene.finite));
    return {
      name: nameOf(node) || `node ${index}`,
      parent: nodeOf(parent),
      translation: [x, y, z],
      rotation: [rotation[0], rotation[1], rotation[2], rotation[3]],
      scale: [size[0], size[1], size[2]],
      inverseBind: binds[index],
      targets: hasSkeleton && subtypeOf(node) === 'Mesh' ? [] : undefined,
    };
  });
  nodes.unshift(root.node);
  // Each animated blend shape gets a node of its own, as a mesh with one morph target.
  const [shapeNames, shapeNodes] = [blendShapeNames(scene), new Map<number, number>()];
  for (const id of new Set(takes.flatMap(({ take }) => [...take.sources.keys()]))) {
    const name = shapeNames.get(id);
    if (name !== undefined) shapeNodes.set(id, nodes.push({ ...root.node, name, targets: [name] }) - 1);
  }

  const isCamera = (node: number): boolean => joints[node - 1] && subtypeOf(joints[node - 1].node) === 'Camera';
  let camera: number | undefined;
  const animations = takes.flatMap(({ take, moved, frames }) => {
    const times = Float64Array.from({ length: frames }, (_, frame) => frame / rate);
    const sampler = takeSampler(scene, take, times);
    const shapes = [...take.sources.keys()].filter((id) => shapeNodes.has(id));
    const all = sampler
      .joints(moved, rest, nodeOf)
      .concat(shapes.flatMap((id) => sampler.blendShape(id, shapeNodes.get(id) ?? 0)));
    camera ??= all.find(({ node, times: own }) => own.length > 1 && isCamera(node))?.node;
    const channels = all.filter(({ node }) => !isCamera(node));
    return channels.length > 0 ? { name: take.name, channels } : [];
  });
  const warnings = nonFiniteWarnings(scene.nonFinite);
  if (camera !== undefined) warnings.push(say('fbx.camera', { name: excerpt(nodes[camera].name) }));
  return { capture: { nodes, animations, isStandard: true }, warnings };
}
