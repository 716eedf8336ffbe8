import type { Message } from '../base/message.ts';
import { nonFiniteWarnings } from '../binary/checks.ts';
import type { Capture, Channel, VrmNodes } from '../capture/capture.ts';
import { readAccessors } from './accessors.ts';
import type { Gltf } from './container.ts';
import { checkExtensions } from './extensions.ts';
import { readNodes } from './read-nodes.ts';
import { type GltfJson, invalid, itemOf } from './schema.ts';

const SIZES = { translation: 3, rotation: 4, scale: 3, weights: 1, yfov: 1 } as const;

type Target = Pick<Channel, 'node' | 'path'>;
type TargetJson = GltfJson['animations'][number]['channels'][number]['target'];

/** Makes a function that resolves a channel's target to a node index and a path. Unsupported ones give undefined. */
export function targetFinder(json: GltfJson): (target: TargetJson) => Target | undefined {
  const holders = new Map(json.nodes.map(({ camera }, node) => [camera, node] as const).reverse());
  return (target) => {
    const pointer = target.extensions?.KHR_animation_pointer?.pointer ?? '';
    const holder = holders.get(Number(/^\/cameras\/(\d+)\/perspective\/yfov$/.exec(pointer)?.[1]));
    if (holder !== undefined) return { node: holder, path: 'yfov' };
    const [, node = target.node, path = target.path] = /^\/nodes\/(\d+)\/(\w+)$/.exec(pointer) ?? [];
    if (node === undefined || !Object.hasOwn(SIZES, path)) return undefined;
    itemOf(json, 'nodes', Number(node));
    return { node: Number(node), path: path as Target['path'] };
  };
}

function readVrm({ extensions }: GltfJson, places: Int32Array): VrmNodes | undefined {
  const { humanoid, expressions, lookAt } = extensions?.VRMC_vrm_animation ?? {};
  const placed = (entries: [string, { node?: number } | null][]): Map<string, number> =>
    new Map(
      entries.flatMap(([name, item]) => (places[item?.node ?? -1] >= 0 ? [[name, places[item?.node ?? 0]]] : [])),
    );
  // VRM 0 names the thumb's joints like the other fingers', so they are renamed to VRM 1's names.
  const renamed = (bone: string): string =>
    bone.replace('ThumbProximal', 'ThumbMetacarpal').replace('ThumbIntermediate', 'ThumbProximal');
  const named = (humanoid ?? extensions?.VRMC_vrm?.humanoid)?.humanBones;
  const listed = extensions?.VRM?.humanoid?.humanBones;
  if (!named && !listed && !extensions?.VRMC_vrm_animation) return undefined;
  return {
    bones: placed(named ? Object.entries(named) : (listed ?? []).map((item) => [renamed(item.bone), item])),
    expressions: placed(Object.entries({ ...expressions?.custom, ...expressions?.preset })),
    lookAt: places[lookAt?.node ?? -1],
  };
}

/** Files hide a skeleton by scaling it to nothing. It moves on meanwhile, so those keys get its rest scale. */
function unhidden(scales: Float32Array, rest: readonly number[]): Float32Array {
  const isHidden = (at: number): boolean => scales[at] === 0 && scales[at + 1] === 0 && scales[at + 2] === 0;
  return scales.includes(0) ? scales.map((scale, at) => (isHidden(at - (at % 3)) ? rest[at % 3] : scale)) : scales;
}

/** The node tree and the animations of a glTF or a VRMA. No mesh or picture is unpacked. */
export async function readCapture(gltf: Gltf): Promise<{ capture: Capture; warnings: Message[] }> {
  const { json } = gltf;
  checkExtensions(json, 'motion');
  const { nodes: shared, places } = readNodes(json);
  const nodes = [...shared];
  const targetOf = targetFinder(json);
  const planned = json.animations.map(({ channels, samplers }, animation) =>
    channels.flatMap(({ sampler, target }) => {
      const place = `animations.${animation}.samplers.${sampler}`;
      if (!samplers[sampler]) throw invalid(place);
      const driven = targetOf(target);
      return driven ? { ...driven, ...samplers[sampler], place } : [];
    }),
  );
  // The bind pose is optional, so skip one that is compressed along with the meshes instead of refusing the file.
  const isPlain = (accessor = -1): boolean => !json.bufferViews[json.accessors[accessor]?.bufferView ?? -1]?.extensions;
  const [skin] = json.skins
    .filter((each) => isPlain(each.inverseBindMatrices))
    .sort((a, b) => b.joints.length - a.joints.length);
  const accessors = await readAccessors(
    gltf,
    planned
      .flat()
      .flatMap(({ input, output }) => [input, output])
      .concat(skin?.inverseBindMatrices ?? []),
  );
  const inverses = skin?.inverseBindMatrices === undefined ? undefined : accessors.floats(skin.inverseBindMatrices, 16);
  skin?.joints.forEach((joint, at) => {
    const inverseBind = inverses?.subarray(at * 16, at * 16 + 16);
    if (joint < nodes.length && inverseBind?.length === 16)
      nodes[places[joint]] = { ...nodes[places[joint]], inverseBind };
  });

  const inOrder = new Set<Float32Array>();
  const animations = planned.map((channels, index) => ({
    name: json.animations[index].name,
    channels: channels.flatMap(({ node, path, input, output, interpolation, place }): Channel | [] => {
      const [times, values] = [accessors.floats(input, 1), accessors.floats(output, SIZES[path])];
      if (times.length === 0) return [];
      if (!inOrder.has(times) && times.some((time, key) => time < times[key - 1])) throw invalid(`${place}.input`);
      inOrder.add(times);
      const size = values.length / times.length / (interpolation === 'CUBICSPLINE' ? 3 : 1);
      const expected = path === 'weights' ? (nodes[places[node]].targets?.length ?? 0) : SIZES[path];
      if (expected === 0) return [];
      if (size !== expected) throw invalid(`${place}.output`);
      const shown =
        path === 'scale' && interpolation !== 'CUBICSPLINE' ? unhidden(values, nodes[places[node]].scale) : values;
      return { node: places[node], path, interpolation, times, size, values: shown };
    }),
  }));
  const capture = { nodes, animations, isStandard: true, vrm: readVrm(json, places) };
  return { capture, warnings: nonFiniteWarnings(accessors.nonFinite()) };
}
