import { MathUtils, type mat4, type vec3, type vec4 } from '@gltf-transform/core';
import { LIMITS } from '../base/limits.ts';
import { memoize } from '../base/memoize.ts';
import { InputError } from '../base/message.ts';
import type { CaptureNode, Lens } from '../capture/capture.ts';
import { say } from './messages.ts';
import { type GltfJson, itemOf } from './schema.ts';

export function checkNodeCount(count: number): void {
  if (count > LIMITS.nodes) throw new InputError(say('gltf.tooManyNodes', { count, limit: LIMITS.nodes }));
}

/** The nodes' indices depth first, and each one's parent. */
function walkNodes(json: GltfJson): { order: number[]; parents: Int32Array } {
  const { nodes } = json;
  checkNodeCount(nodes.length);
  const parents = new Int32Array(nodes.length).fill(-1);
  nodes.forEach(({ children }, parent) => {
    for (const child of children) {
      itemOf(json, 'nodes', child);
      if (parents[child] >= 0) throw new InputError(say('gltf.tree', { node: child }));
      parents[child] = parent;
    }
  });
  const order: number[] = [];
  const pending = [...nodes.keys()].filter((node) => parents[node] < 0).reverse();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    order.push(node);
    for (const child of nodes[node].children.toReversed()) pending.push(child);
  }
  if (order.length === nodes.length) return { order, parents };
  const reached = new Set(order);
  throw new InputError(say('gltf.tree', { node: nodes.findIndex((_, node) => !reached.has(node)) }));
}

function placeOf(node: GltfJson['nodes'][number]): Pick<CaptureNode, 'translation' | 'rotation' | 'scale'> {
  const [translation, scale]: vec3[] = [[...node.translation], [...node.scale]];
  const rotation: vec4 = [...node.rotation];
  if (node.matrix) MathUtils.decompose(node.matrix as mat4, translation, rotation, scale);
  // A matrix with a zero scale decomposes to no valid rotation.
  const length = Math.hypot(...rotation);
  const [x, y, z, w] = length > 0 && length < Infinity ? rotation.map((part) => part / length) : [0, 0, 0, 1];
  return { translation, rotation: [x, y, z, w], scale };
}

function lensOf({ perspective, orthographic }: GltfJson['cameras'][number]): Lens | undefined {
  return perspective ?? (orthographic && { halfWidth: Math.abs(orthographic.xmag) });
}

/** The nodes, parents first. `places` maps the file's node indices to them. Shared: never write. */
interface NodeTree {
  readonly nodes: readonly CaptureNode[];
  readonly places: Int32Array;
}

/** Returns the file's node tree, which is computed once and cached. */
export const readNodes = memoize((json: GltfJson): NodeTree => {
  const { order, parents } = walkNodes(json);
  const places = new Int32Array(order.length);
  for (const [place, node] of order.entries()) places[node] = place;
  const targetNames = json.meshes.map(({ primitives, extras }) =>
    (primitives[0]?.targets ?? []).map((_, target) => extras?.targetNames[target] || `target ${target}`),
  );
  const nodes = order.map((index): CaptureNode => {
    const node = json.nodes[index];
    return {
      name: node.name || `node ${index}`,
      parent: places[parents[index]] ?? -1,
      ...placeOf(node),
      lens: node.camera === undefined ? undefined : lensOf(itemOf(json, 'cameras', node.camera)),
      targets: targetNames[node.mesh ?? -1],
      mmd: node.extras?.mmd,
    };
  });
  return { nodes, places };
});
