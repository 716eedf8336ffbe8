import { mat4d } from 'wgpu-matrix';
import { type CaptureNode, TO_MMD } from '../capture/capture.ts';
import type { Accessors } from './accessors.ts';
import { checkNodeCount, readNodes } from './read-nodes.ts';
import { type GltfJson, invalid, itemOf } from './schema.ts';

const FROM_MMD = mat4d.inverse(TO_MMD);

/** One copy of a mesh's vertices. */
export interface MeshCopy {
  readonly mesh: number;
  /** Takes the vertices into MMD's space. With a skin, one for each joint. */
  readonly matrices: readonly Float64Array[];
  readonly isSkinned?: boolean;
  /** The matrices of its instances, if it is drawn more than once. None of them mirrors it. */
  readonly placements?: readonly Float64Array[];
}

function matrixOf({ translation, rotation, scale }: Pick<CaptureNode, 'translation' | 'rotation' | 'scale'>) {
  return mat4d.scale(mat4d.setTranslation(mat4d.fromQuat([...rotation]), [...translation]), [...scale]);
}

/** The default scene's nodes that hold a mesh, and the accessors needed to place them. */
export function shownNodes(json: GltfJson): { shown: number[]; accessors: number[] } {
  // This also refuses a node tree with a cycle, which the walk below would follow.
  readNodes(json);
  const roots = json.scenes[json.scene ?? 0]?.nodes ?? [];
  const reached = new Set(roots.length > 0 ? roots : json.nodes.keys());
  for (const node of reached) for (const child of itemOf(json, 'nodes', node).children) reached.add(child);
  const shown = [...reached].filter((node) => json.nodes[node].mesh !== undefined);
  const accessors = shown.flatMap((node) => {
    const { skin, extensions } = json.nodes[node];
    const inverses = skin === undefined ? undefined : itemOf(json, 'skins', skin).inverseBindMatrices;
    return Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}).concat(inverses ?? []);
  });
  return { shown, accessors };
}

function instancesOf(attributes: Record<string, number>, accessors: Accessors, before: number): Float64Array[] {
  const column = (name: string, size: number) => (name in attributes ? accessors.floats(attributes[name], size) : []);
  const [t, r, s] = [column('TRANSLATION', 3), column('ROTATION', 4), column('SCALE', 3)];
  const length = Math.max(t.length / 3, r.length / 4, s.length / 3);
  checkNodeCount(before + length);
  return Array.from({ length }, (_, at) =>
    matrixOf({
      translation: [t[at * 3] ?? 0, t[at * 3 + 1] ?? 0, t[at * 3 + 2] ?? 0],
      rotation: [r[at * 4] ?? 0, r[at * 4 + 1] ?? 0, r[at * 4 + 2] ?? 0, r[at * 4 + 3] ?? 1],
      scale: [s[at * 3] ?? 1, s[at * 3 + 1] ?? 1, s[at * 3 + 2] ?? 1],
    }),
  );
}

/** An instanced mesh gives one copy of its vertices, and a second if some instances mirror it. */
export function placeMeshes(json: GltfJson, shown: readonly number[], accessors: Accessors): MeshCopy[] {
  const { nodes, places } = readNodes(json);
  const worlds: Float64Array[] = [];
  for (const node of nodes) worlds.push(mat4d.multiply(worlds[node.parent] ?? TO_MMD, matrixOf(node)));
  const skins = new Map<number, Float64Array[]>();
  let count = 0;
  const jointsOf = (skin: number): Float64Array[] => {
    const { joints, inverseBindMatrices } = json.skins[skin];
    count += joints.length;
    checkNodeCount(count);
    const inverses = inverseBindMatrices === undefined ? undefined : accessors.floats(inverseBindMatrices, 16);
    if (inverses && inverses.length < joints.length * 16) throw invalid(`skins.${skin}.inverseBindMatrices`);
    return joints.map((joint, at) => {
      itemOf(json, 'nodes', joint);
      return mat4d.multiply(worlds[places[joint]], inverses?.subarray(at * 16, at * 16 + 16) ?? mat4d.identity());
    });
  };

  const copies: MeshCopy[] = [];
  const groups = new Map<number, Float64Array[]>();
  for (const node of shown) {
    const { mesh = 0, skin, extensions } = json.nodes[node];
    if (skin !== undefined && json.skins[skin].joints.length > 0) {
      const matrices = skins.get(skin) ?? jointsOf(skin);
      skins.set(skin, matrices);
      copies.push({ mesh, matrices, isSkinned: true });
      continue;
    }
    const attributes = extensions?.EXT_mesh_gpu_instancing?.attributes;
    for (const local of attributes ? instancesOf(attributes, accessors, count) : [mat4d.identity()]) {
      const world = mat4d.multiply(worlds[places[node]], local);
      if (!world.every((value) => Math.abs(value) < 1e30)) continue;
      count++;
      // `TO_MMD` flips handedness, so a positive determinant means that the node is mirrored.
      const key = mesh * 2 + (mat4d.determinant(world) > 0 ? 1 : 0);
      if (!groups.get(key)?.push(world)) groups.set(key, [world]);
    }
  }
  const mirror = mat4d.scaling([-1, 1, 1]);
  for (const [key, matrices] of groups) {
    const mesh = Math.floor(key / 2);
    const [baked, undone] = [TO_MMD, FROM_MMD].map((matrix) => (key % 2 ? mat4d.multiply(matrix, mirror) : matrix));
    if (matrices.length === 1) copies.push({ mesh, matrices });
    else copies.push({ mesh, matrices: [baked], placements: matrices.map((world) => mat4d.multiply(world, undone)) });
  }
  return copies;
}
