import { Accessor, type GLTF, MathUtils } from '@gltf-transform/core';
import { LIMITS, MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { zeroNonFinite } from '../binary/checks.ts';
import { type Gltf, SealedIO } from './container.ts';
import { lacking } from './extensions.ts';
import { say } from './messages.ts';
import { type GltfAccessor, invalid, itemOf } from './schema.ts';

/** Accessors may overlap or be all zeros, so a small file can expand to any amount of data. */
export function checkUnpackedSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new InputError(say('gltf.tooMuchData', { size: Math.ceil(bytes / MIB), limit: LIMITS.fileBytes / MIB }));
}

export async function readView({ json, buffer }: Gltf, index: number): Promise<Uint8Array<ArrayBuffer>> {
  const { buffer: at, byteOffset, byteLength, extensions = {} } = itemOf(json, 'bufferViews', index);
  const needed = Object.keys(extensions).find((name) => json.extensionsRequired.includes(name));
  if (needed !== undefined) throw lacking(needed);
  const data = await buffer(at);
  if (byteOffset + byteLength > data.length) {
    throw new InputError(say('gltf.shortBuffer', { place: `bufferViews.${index}` }));
  }
  return data.subarray(byteOffset, byteOffset + byteLength);
}

type Run = Pick<GltfAccessor, 'bufferView' | 'byteOffset' | 'componentType' | 'count' | 'type'>;

function runsOf(accessor: GltfAccessor): Run[] {
  const { sparse } = accessor;
  if (!sparse) return [accessor];
  const { count, indices, values } = sparse;
  return [accessor, { ...indices, count, type: 'SCALAR' }, { ...accessor, ...values, count }];
}

export interface Accessors {
  /** Normalised integers come as fractions. Throws unless the accessor has one of these `sizes`. */
  floats(index: number, ...sizes: number[]): Float32Array;
  integers(index: number): Uint32Array;
  /** How many of the floats returned so far were NaN or infinite, and were set to 0. */
  nonFinite(): number;
}

/** Unpacks the `wanted` accessors, first checking that each lies within its data: glTF-Transform does not. */
export async function readAccessors(gltf: Gltf, wanted: Iterable<number>): Promise<Accessors> {
  const { json } = gltf;
  const places = new Map(Array.from(new Set(wanted), (index, place) => [index, place]));
  const accessors = Array.from(places.keys(), (index) => itemOf(json, 'accessors', index));
  const runs = accessors.map(runsOf);
  checkUnpackedSize(runs.flat().reduce((sum, { count, type }) => sum + count * Accessor.getElementSize(type) * 4, 0));

  const resources: Record<string, Uint8Array<ArrayBuffer>> = { none: new Uint8Array(0) };
  for (const [index, place] of places) {
    for (const { bufferView, byteOffset, componentType, count, type } of runs[place]) {
      if (bufferView === undefined) continue;
      resources[bufferView] ??= await readView(gltf, bufferView);
      const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
      const stride = json.bufferViews[bufferView].byteStride ?? size;
      if (byteOffset + Math.max(0, (count - 1) * stride + size) > resources[bufferView].length) {
        throw new InputError(say('gltf.shortBuffer', { place: `accessors.${index}` }));
      }
    }
  }
  // Each view becomes a buffer of its own, so that those not read, and compressed ones, need no data.
  const views = json.bufferViews.map(({ byteStride }, buffer) => {
    const uri = buffer in resources ? String(buffer) : 'none';
    return { uri, buffer, byteStride, byteLength: resources[uri].length };
  });
  const bare: GLTF.IGLTF = { asset: { version: '2.0' }, buffers: views, bufferViews: views, accessors };
  const read = await new SealedIO().readJSON({ json: bare, resources }).catch(() => {
    throw invalid('a sparse accessor');
  });
  const unpacked = read.getRoot().listAccessors();
  const arrayOf = (index: number): ArrayLike<number> => unpacked[places.get(index) ?? -1].getArray() ?? [];

  const converted = new Map<number, Float32Array>();
  let nonFinite = 0;
  return {
    floats(index, ...sizes) {
      const { type, normalized, componentType } = json.accessors[index];
      if (!sizes.includes(Accessor.getElementSize(type))) throw invalid(`accessors.${index}.type`);
      let values = converted.get(index);
      if (values) return values;
      values = new Float32Array(arrayOf(index));
      if (normalized && componentType < 5125) {
        values = values.map((value) => MathUtils.decodeNormalizedInt(value, componentType));
      }
      nonFinite += zeroNonFinite(values);
      converted.set(index, values);
      return values;
    },
    integers(index) {
      if (json.accessors[index].type !== 'SCALAR') throw invalid(`accessors.${index}.type`);
      return new Uint32Array(arrayOf(index));
    },
    nonFinite: () => nonFinite,
  };
}
