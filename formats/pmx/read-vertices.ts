import { InputError } from '../base/message.ts';
import { say } from './messages.ts';
import { emptyVertices, SkinKind, type Vertices } from './model.ts';
import type { PmxReader } from './pmx-reader.ts';

/** Indexed by `SkinKind`. */
export const BONES_PER_VERTEX = [1, 2, 4, 2, 4] as const;
const FLOATS_AFTER_BONES = [1, 2, 5, 11, 5] as const;

function floatAt(reader: PmxReader, at: number): number {
  const value = reader.view.getFloat32(at, true);
  if (value - value !== 0) reader.nonFinite++;
  return value;
}

/** The hot loop: two bounds checks a vertex, then plain reads. */
export function readVertices(reader: PmxReader): Vertices {
  const { view, bytes, extraUvCount } = reader;
  const boneSize = reader.sizes.bone;
  const headBytes = 33 + extraUvCount * 16;
  const count = reader.count(headBytes + boneSize + 4);
  const vertices = emptyVertices(count, extraUvCount);
  const { positions, normals, uvs, extraUvs, skinKinds, boneIndices, boneWeights, edgeScales } = vertices;
  let sdef = vertices.sdef;
  // Any NaN or infinite value makes this sum non-finite, so that one test covers them all.
  let sum = 0;
  for (let i = 0; i < count; i++) {
    let at = reader.skip(headBytes);
    const x = view.getFloat32(at, true);
    const y = view.getFloat32(at + 4, true);
    const z = view.getFloat32(at + 8, true);
    const nx = view.getFloat32(at + 12, true);
    const ny = view.getFloat32(at + 16, true);
    const nz = view.getFloat32(at + 20, true);
    const u = view.getFloat32(at + 24, true);
    const v = view.getFloat32(at + 28, true);
    positions[i * 3] = x;
    positions[i * 3 + 1] = y;
    positions[i * 3 + 2] = z;
    normals[i * 3] = nx;
    normals[i * 3 + 1] = ny;
    normals[i * 3 + 2] = nz;
    uvs[i * 2] = u;
    uvs[i * 2 + 1] = v;
    sum += x + y + (z + nx) + (ny + nz + (u + v));
    at += 32;
    for (let uv = 0; uv < extraUvCount; uv++) {
      for (let c = 0; c < 4; c++, at += 4) extraUvs[uv][i * 4 + c] = floatAt(reader, at);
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
      const weight = floatAt(reader, at);
      boneWeights[i * 4] = weight;
      boneWeights[i * 4 + 1] = Number.isFinite(weight) ? 1 - weight : 1;
      at += 4;
    } else for (let b = 0; b < 4; b++, at += 4) boneWeights[i * 4 + b] = floatAt(reader, at);
    if (kind === SkinKind.sdef) {
      if (sdef.length === 0) sdef = new Float32Array(count * 9);
      for (let c = 0; c < 9; c++, at += 4) sdef[i * 9 + c] = floatAt(reader, at);
    }
    edgeScales[i] = floatAt(reader, at);
  }
  if (!Number.isFinite(sum)) reader.nonFinite++;
  return { ...vertices, sdef };
}
