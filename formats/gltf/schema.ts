import * as z from 'zod/mini';
import { checkValue } from '../base/check-value.ts';
import { InputError } from '../base/message.ts';
import { excerpt } from '../text/numbers.ts';
import { say } from './messages.ts';

const index = z.int().check(z.nonnegative());
const number = z.number().check(z.minimum(-3e38), z.maximum(3e38));
const vec2 = z.tuple([number, number]);
const vec3 = z.tuple([number, number, number]);
const vec4 = z.tuple([number, number, number, number]);
const name = z.catch(z.string(), '');
const list = <Item extends z.ZodMiniType>(item: Item) => z._default(z.array(item), []);
/** For extensions and extras, which never make a file unreadable. */
const maybe = <Shape extends z.core.$ZodShape>(shape: Shape) => z.catch(z.optional(z.object(shape)), undefined);
const indices = z.record(z.string(), index);
const nodesByName = z._default(z.record(z.string(), z.nullable(z.object({ node: z.optional(index) }))), {});
const slice = { bufferView: index, byteOffset: z._default(index, 0) };

const textureInfo = z.object({
  index,
  texCoord: z._default(index, 0),
  extensions: maybe({
    KHR_texture_transform: maybe({
      offset: z._default(vec2, [0, 0]),
      rotation: z._default(number, 0),
      scale: z._default(vec2, [1, 1]),
      texCoord: z.optional(index),
    }),
  }),
});

const material = z.object({
  name,
  pbrMetallicRoughness: z.optional(
    z.object({ baseColorFactor: z.optional(vec4), baseColorTexture: z.optional(textureInfo) }),
  ),
  emissiveFactor: z._default(vec3, [0, 0, 0]),
  emissiveTexture: z.optional(textureInfo),
  alphaMode: z.catch(z.enum(['OPAQUE', 'MASK', 'BLEND']), 'OPAQUE'),
  alphaCutoff: z._default(number, 0.5),
  doubleSided: z.catch(z.boolean(), false),
  extensions: maybe({
    KHR_materials_unlit: maybe({}),
    KHR_materials_pbrSpecularGlossiness: maybe({
      diffuseFactor: z.optional(vec4),
      diffuseTexture: z.optional(textureInfo),
    }),
  }),
});

const accessor = z.object({
  ...slice,
  bufferView: z.optional(index),
  componentType: z.literal([5120, 5121, 5122, 5123, 5125, 5126]),
  normalized: z._default(z.boolean(), false),
  count: index,
  type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  sparse: z.optional(
    z.object({
      count: index,
      indices: z.object({ ...slice, componentType: z.literal([5121, 5123, 5125]) }),
      values: z.object(slice),
    }),
  ),
});

const node = z.object({
  name,
  children: list(index),
  translation: z._default(vec3, [0, 0, 0]),
  rotation: z._default(vec4, [0, 0, 0, 1]),
  scale: z._default(vec3, [1, 1, 1]),
  matrix: z.optional(z.array(number).check(z.length(16))),
  mesh: z.optional(index),
  skin: z.optional(index),
  camera: z.optional(index),
  extensions: maybe({ EXT_mesh_gpu_instancing: maybe({ attributes: indices }) }),
  extras: maybe({
    mmd: maybe({
      flags: index,
      append: maybe({ source: z.string(), ratio: number }),
      simulated: z.optional(z.boolean()),
    }),
  }),
});

const primitive = z.object({
  attributes: indices,
  indices: z.optional(index),
  material: z.optional(index),
  mode: z._default(index, 4),
  targets: list(indices),
});

const animation = z.object({
  name,
  samplers: list(
    z.object({
      input: index,
      output: index,
      interpolation: z._default(z.enum(['STEP', 'LINEAR', 'CUBICSPLINE']), 'LINEAR'),
    }),
  ),
  channels: list(
    z.object({
      sampler: index,
      target: z.object({
        node: z.optional(index),
        path: z.string(),
        extensions: maybe({ KHR_animation_pointer: maybe({ pointer: z.string() }) }),
      }),
    }),
  ),
});

const vrm = maybe({
  humanoid: maybe({ humanBones: nodesByName }),
  expressions: maybe({ preset: nodesByName, custom: nodesByName }),
  lookAt: maybe({ node: z.optional(index) }),
});

/** The parts of glTF 2.0 that are read, with the specification's defaults. Indices are checked where they are used. */
const GLTF = z.object({
  extensionsRequired: list(z.string()),
  buffers: list(z.object({ uri: z.optional(z.string()), byteLength: index })),
  bufferViews: list(
    z.object({
      buffer: index,
      byteOffset: z._default(index, 0),
      byteLength: index,
      byteStride: z.optional(index),
      extensions: z.optional(z.record(z.string(), z.unknown())),
    }),
  ),
  accessors: list(accessor),
  images: list(z.object({ name, uri: z.optional(z.string()), bufferView: z.optional(index) })),
  textures: list(
    z.object({ source: z.optional(index), extensions: maybe({ EXT_texture_webp: maybe({ source: index }) }) }),
  ),
  materials: list(material),
  meshes: list(
    z.object({ primitives: list(primitive), weights: list(number), extras: maybe({ targetNames: z.array(name) }) }),
  ),
  cameras: list(z.object({ perspective: maybe({ yfov: number }), orthographic: maybe({ xmag: number }) })),
  skins: list(z.object({ joints: list(index), inverseBindMatrices: z.optional(index) })),
  nodes: list(node),
  scene: z.optional(index),
  scenes: list(z.object({ nodes: list(index) })),
  animations: list(animation),
  extensions: maybe({
    VRMC_vrm_animation: vrm,
    VRMC_vrm: maybe({ humanoid: maybe({ humanBones: nodesByName }) }),
    VRM: maybe({ humanoid: maybe({ humanBones: list(z.object({ bone: z.string(), node: z.int() })) }) }),
  }),
});

export type GltfJson = z.infer<typeof GLTF>;
export type GltfAccessor = z.infer<typeof accessor>;
export type GltfMaterial = z.infer<typeof material>;
export type GltfPrimitive = z.infer<typeof primitive>;
export type TextureInfo = z.infer<typeof textureInfo>;

export function invalid(place: string): InputError {
  return new InputError(say('gltf.invalid', { place }));
}

export function checkJson(json: unknown): GltfJson {
  const version = z.object({ asset: z.object({ version: z.coerce.string() }) }).safeParse(json).data?.asset.version;
  if (version === undefined) throw invalid('asset.version');
  if (!/^2(\.|$)/.test(version)) throw new InputError(say('gltf.version', { version: excerpt(version) }));
  return checkValue(
    GLTF,
    json,
    (path, cause) => new InputError(say('gltf.badField', { field: path.map(excerpt).join('.'), cause })),
  );
}

type Lists = { [Key in keyof GltfJson as GltfJson[Key] extends unknown[] ? Key : never]-?: GltfJson[Key] & unknown[] };

/** Looks up an index from the file, and throws if it is out of range. */
export function itemOf<Key extends keyof Lists>(json: Lists, list: Key, at: number): Lists[Key][number] {
  if (at >= json[list].length) throw invalid(`${list}.${at}`);
  return json[list][at];
}
