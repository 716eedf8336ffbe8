import type { Steps } from '../../formats/base/steps.ts';
import { type Model, type Morph, SkinKind, type Vertices } from '../../formats/pmx/model.ts';
import type { RestColumn } from './shaders/inputs.ts';

/** 32-bit words in the structures of `shaders/skin.ts`. */
export const DELTA_WORDS = 4;
const SDEF_WORDS = 12;
export const SKINNED_WORDS = 12;
export const BONE_WORDS = 8;

export const REST_WORDS = 23;

const DeltaTarget = { position: 0, uv: 1, subUv: 2 };

/** The rest mesh as the skinning shader reads it. */
export interface PackedMesh {
  /** A column that is absent or empty is all zeros. */
  readonly rest: Record<keyof typeof RestColumn, Float32Array | Int32Array | Uint32Array | undefined>;
  /** Morph offsets, regrouped by vertex so that each vertex gathers its own. */
  readonly deltas: Float32Array;
  readonly sdef: Float32Array;
}

export function* packingMesh({ vertices, morphs }: Model): Steps<PackedMesh> {
  const { count, positions, normals, uvs, edgeScales, boneIndices, boneWeights, extraUvs } = vertices;
  const [deltaEnds, sdefNumbers] = [new Uint32Array(count), new Uint32Array(vertices.sdef.length > 0 ? count : 0)];
  return {
    rest: {
      positions,
      normals,
      uvs,
      edgeScales,
      boneIndices,
      boneWeights,
      subUvs: extraUvs.at(0),
      deltaEnds,
      sdefNumbers,
    },
    deltas: yield* packingDeltas(morphs, deltaEnds),
    sdef: packSdef(vertices, sdefNumbers),
  };
}

export function countDeltas(morphs: readonly Morph[]): number {
  return morphs.reduce((sum, morph) => sum + (isDrawn(morph) ? morph.vertices.length : 0), 0);
}

type DrawnMorph = Extract<Morph, { kind: 'vertex' | 'uv' }>;

/** Of the extra UVs only the first is ever drawn. */
function isDrawn(morph: Morph): morph is DrawnMorph {
  return morph.kind === 'vertex' || (morph.kind === 'uv' && morph.channel <= 1);
}

/** A counting sort by vertex. `next` is left holding the end of each vertex's run. */
function* packingDeltas(morphs: readonly Morph[], next: Uint32Array): Steps<Float32Array> {
  for (const { vertices } of morphs.filter(isDrawn)) yield countInto(next, vertices);
  const deltas = new Float32Array(toStarts(next) * DELTA_WORDS);
  for (const [index, morph] of morphs.entries()) if (isDrawn(morph)) yield scatter(morph, index, next, deltas);
  return deltas;
}

function countInto(counts: Uint32Array, vertices: Uint32Array): undefined {
  for (let entry = 0; entry < vertices.length; entry++) counts[vertices[entry]]++;
}

/** Replaces each count by the sum of those before it, and returns the total. */
function toStarts(counts: Uint32Array): number {
  let total = 0;
  for (let vertex = 0; vertex < counts.length; vertex++) {
    const count = counts[vertex];
    counts[vertex] = total;
    total += count;
  }
  return total;
}

function scatter(morph: DrawnMorph, index: number, next: Uint32Array, deltas: Float32Array): undefined {
  const [{ vertices, offsets }, words] = [morph, new Uint32Array(deltas.buffer)];
  const stride = morph.kind === 'vertex' ? 3 : 4;
  const tag = index * 4 + (morph.kind === 'vertex' ? DeltaTarget.position : DeltaTarget.uv + morph.channel);
  for (let entry = 0; entry < vertices.length; entry++) {
    const at = next[vertices[entry]]++ * DELTA_WORDS;
    deltas[at] = offsets[entry * stride];
    deltas[at + 1] = offsets[entry * stride + 1];
    deltas[at + 2] = offsets[entry * stride + 2];
    words[at + 3] = tag;
  }
}

/** Packs each SDEF vertex's centre and two pivots, and writes its record number, counted from 1, into `numbers`. */
function packSdef({ count, skinKinds, sdef, boneWeights }: Vertices, numbers: Uint32Array): Float32Array {
  if (sdef.length === 0) return sdef;
  const packed = new Float32Array(skinKinds.filter((kind) => kind === SkinKind.sdef).length * SDEF_WORDS);
  for (let vertex = 0, records = 0; vertex < count; vertex++) {
    if (skinKinds[vertex] !== SkinKind.sdef) continue;
    const weight = boneWeights[vertex * 4];
    for (let axis = 0; axis < 3; axis++) {
      const centre = sdef[vertex * 9 + axis];
      const r0 = sdef[vertex * 9 + 3 + axis];
      const r1 = sdef[vertex * 9 + 6 + axis];
      const mean = weight * r0 + (1 - weight) * r1;
      const at = records * SDEF_WORDS + axis;
      packed[at] = centre;
      packed[at + 4] = centre + (r0 - mean) / 2;
      packed[at + 8] = centre + (r1 - mean) / 2;
    }
    numbers[vertex] = ++records;
  }
  return packed;
}
