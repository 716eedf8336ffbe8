import { InputError } from '../message.ts';
import { say } from './messages.ts';
import { emptyVertices, SkinKind, type Vertices } from './model.ts';
import type { PmxReader } from './pmx-reader.ts';

/** By skin kind. */
export const BONES_PER_VERTEX = [1, 2, 4, 2, 4] as const;
const FLOATS_AFTER_BONES = [1, 2, 5, 11, 5] as const;

/** The hot loop: two bounds checks a vertex, then plain reads. */
export function readVertices(reader: PmxReader): Vertices {
  const { view, bytes, extraUvCount } = reader;
  const boneSize = reader.sizes.bone;
  const headBytes = 33 + extraUvCount * 16;
  const count = reader.count(headBytes + boneSize + 4);
  const vertices = emptyVertices(count, extraUvCount);
  const { positions, normals, uvs, extraUvs, skinKinds, boneIndices, boneWeights, edgeScales } = vertices;
  let sdef = vertices.sdef;
  const float = (at: number): number => {
    const value = view.getFloat32(at, true);
    if (value - value === 0) return value;
    reader.nonFinite++;
    return 0;
  };
  for (let i = 0; i < count; i++) {
    let at = reader.skip(headBytes);
    positions[i * 3] = float(at);
    positions[i * 3 + 1] = float(at + 4);
    positions[i * 3 + 2] = float(at + 8);
    normals[i * 3] = float(at + 12);
    normals[i * 3 + 1] = float(at + 16);
    normals[i * 3 + 2] = float(at + 20);
    uvs[i * 2] = float(at + 24);
    uvs[i * 2 + 1] = float(at + 28);
    at += 32;
    for (let uv = 0; uv < extraUvCount; uv++) {
      for (let c = 0; c < 4; c++, at += 4) extraUvs[uv][i * 4 + c] = float(at);
    }
    const kind = bytes[at];
    if (kind > SkinKind.qdef) throw new InputError(say('pmx.badSkinKind', { vertex: i, kind }));
    skinKinds[i] = kind;
    const bones = BONES_PER_VERTEX[kind];
    at = reader.skip(bones * boneSize + FLOATS_AFTER_BONES[kind] * 4);
    for (let b = 0; b < bones; b++, at += boneSize) {
      boneIndices[i * 4 + b] =
        boneSize === 2 ? view.getInt16(at, true) : boneSize === 1 ? view.getInt8(at) : view.getInt32(at, true);
    }
    if (bones === 1) boneWeights[i * 4] = 1;
    else if (bones === 2) {
      const weight = float(at);
      boneWeights[i * 4] = weight;
      boneWeights[i * 4 + 1] = 1 - weight;
      at += 4;
    } else for (let b = 0; b < 4; b++, at += 4) boneWeights[i * 4 + b] = float(at);
    if (kind === SkinKind.sdef) {
      if (sdef.length === 0) sdef = new Float32Array(count * 9);
      for (let c = 0; c < 9; c++, at += 4) sdef[i * 9 + c] = float(at);
    }
    edgeScales[i] = float(at);
  }
  return { ...vertices, sdef };
}
