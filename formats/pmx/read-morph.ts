import { InputError } from '../base/message.ts';
import { say } from './messages.ts';
import type { MaterialMorphEntry, Morph, MorphBody } from './model.ts';
import type { PmxReader } from './pmx-reader.ts';

/** The type codes in the file. A UV morph's code is `uv` plus its channel. */
export const MORPH_KINDS = { group: 0, vertex: 1, bone: 2, uv: 3, material: 8, flip: 9, impulse: 10 } as const;

export function readMorph(reader: PmxReader, index: number): Morph {
  return { name: reader.text(), englishName: reader.text(), panel: reader.u8(), ...readBody(reader, index) };
}

function readBody(reader: PmxReader, index: number): MorphBody {
  const kind = reader.u8();
  switch (kind) {
    case MORPH_KINDS.group:
    case MORPH_KINDS.flip:
      return {
        kind: kind === MORPH_KINDS.group ? 'group' : 'flip',
        members: reader.list(5, () => ({ morph: reader.index('morph'), ratio: reader.f32() })),
      };
    case MORPH_KINDS.vertex:
      return { kind: 'vertex', ...readOffsets(reader, 3) };
    case MORPH_KINDS.bone:
      return {
        kind: 'bone',
        entries: reader.list(29, () => ({
          bone: reader.index('bone'),
          translation: reader.vec3(),
          rotation: reader.vec4(),
        })),
      };
    case MORPH_KINDS.material:
      return { kind: 'material', entries: reader.list(114, () => readMaterialEntry(reader)) };
    case MORPH_KINDS.impulse:
      return {
        kind: 'impulse',
        entries: reader.list(26, () => ({
          rigidBody: reader.index('body'),
          local: reader.u8() !== 0,
          velocity: reader.vec3(),
          torque: reader.vec3(),
        })),
      };
    default:
      if (kind > MORPH_KINDS.impulse) throw new InputError(say('pmx.badMorphKind', { morph: index, kind }));
      return { kind: 'uv', channel: kind - MORPH_KINDS.uv, ...readOffsets(reader, 4) };
  }
}

function readOffsets(reader: PmxReader, width: number): { vertices: Uint32Array; offsets: Float32Array } {
  const { view } = reader;
  const size = reader.sizes.vertex;
  const count = reader.count(size + width * 4);
  const vertices = new Uint32Array(count);
  const offsets = new Float32Array(count * width);
  let sum = 0;
  for (let i = 0, at = reader.skip(count * (size + width * 4)); i < count; i++) {
    vertices[i] = size === 2 ? view.getUint16(at, true) : size === 4 ? view.getUint32(at, true) : view.getUint8(at);
    at += size;
    const x = view.getFloat32(at, true);
    const y = view.getFloat32(at + 4, true);
    const z = view.getFloat32(at + 8, true);
    offsets[i * width] = x;
    offsets[i * width + 1] = y;
    offsets[i * width + 2] = z;
    if (width === 4) offsets[i * 4 + 3] = view.getFloat32(at + 12, true);
    sum += x + y + z + offsets[i * width + width - 1];
    at += width * 4;
  }
  if (!Number.isFinite(sum)) reader.nonFinite++;
  return { vertices, offsets };
}

function readMaterialEntry(reader: PmxReader): MaterialMorphEntry {
  return {
    material: reader.index('material'),
    operation: reader.u8() === 0 ? 'multiply' : 'add',
    diffuse: reader.vec4(),
    specular: reader.vec3(),
    specularPower: reader.f32(),
    ambient: reader.vec3(),
    edgeColor: reader.vec4(),
    edgeSize: reader.f32(),
    textureTint: reader.vec4(),
    sphereTint: reader.vec4(),
    toonTint: reader.vec4(),
  };
}
