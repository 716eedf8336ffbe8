import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BodyMode, type Model } from '../../../formats/pmx/model.ts';
import { add, minus, vec3At } from '../../math/vectors.ts';

/** About how many points are spread over the body. */
const SAMPLES = 12_000;
/** A material that is more transparent than this is an effect, or is hidden until a morph shows it. */
const MIN_OPACITY = 0.5;
/** These sway by physics, but unlike hair and skirts they do not make way for a hand. */
const FLESH = /胸|乳|おっぱい|オッパイ|尻|bust|breast/i;

/** For each bone, the one of `owners` whose skin its vertices are part of, or -1. */
function ownersOf({ bones, rigidBodies }: Model, owners: ReadonlySet<number>, others: ReadonlySet<number>): number[] {
  const loose = new Set(rigidBodies.filter(({ mode }) => mode !== BodyMode.follows).map(({ bone }) => bone));
  const known = new Map<number, number>([[-1, -1]]);
  return bones.map((_, start) => {
    const path: number[] = [];
    let bone = start;
    while (!known.has(bone)) {
      const { name, parent, append } = bones[bone];
      // A leg's mesh often hangs from copies of its bones, such as 足D.
      const like = append && append.ratio > 0.5 && (owners.has(append.source) || others.has(append.source));
      const self = like && !owners.has(bone) ? append.source : bone;
      if (owners.has(self)) known.set(bone, self);
      else if (others.has(self) || (loose.has(bone) && !FLESH.test(name))) known.set(bone, -1);
      else {
        path.push(bone);
        bone = parent;
      }
    }
    const owner = known.get(bone) ?? -1;
    for (const each of path) known.set(each, owner);
    return owner;
  });
}

function areaOf(p: Float32Array, a: number, b: number, c: number): number {
  const [ux, uy, uz] = [p[b] - p[a], p[b + 1] - p[a + 1], p[b + 2] - p[a + 2]];
  const [vx, vy, vz] = [p[c] - p[a], p[c + 1] - p[a + 1], p[c + 2] - p[a + 2]];
  return Math.sqrt((uy * vz - uz * vy) ** 2 + (uz * vx - ux * vz) ** 2 + (ux * vy - uy * vx) ** 2) / 2;
}

/**
 * Points spread evenly by area over the mesh of each of the `owners`, at rest. A bone's mesh includes that of its
 * descendants, but for the `others` and whatever hangs loose.
 */
export function skinSamples(model: Model, owners: readonly number[], others: readonly number[]): Map<number, Vec3[]> {
  const { vertices, indices, materials } = model;
  const { positions, boneIndices, boneWeights } = vertices;
  const ofBone = ownersOf(model, new Set(owners), new Set(others));
  const ofVertex = Int32Array.from({ length: vertices.count }, (_, vertex) => {
    let most = vertex * 4;
    for (let at = most + 1; at < vertex * 4 + 4; at++) if (boneWeights[at] > boneWeights[most]) most = at;
    return ofBone[boneIndices[most]] ?? -1;
  });
  const areas = new Float32Array(Math.floor(indices.length / 3));
  let [at, total] = [0, 0];
  for (const { indexCount, diffuse } of materials) {
    for (const end = Math.min(at + indexCount, areas.length * 3); at < end; at += 3) {
      const [a, b, c] = [indices[at], indices[at + 1], indices[at + 2]];
      if (diffuse[3] < MIN_OPACITY || !(Math.max(ofVertex[a], ofVertex[b], ofVertex[c]) >= 0)) continue;
      areas[at / 3] = areaOf(positions, a * 3, b * 3, c * 3) || 0;
      total += areas[at / 3];
    }
  }
  const samples = new Map(owners.map((owner): [number, Vec3[]] => [owner, []]));
  let [due, count] = [0, 0];
  for (let face = 0; face < areas.length && total > 0 && total < Infinity; face++) {
    for (due += (areas[face] / total) * SAMPLES; count < due; count++) {
      // A low-discrepancy sequence, folded into the triangle.
      const [s, t] = [(count * 0.754877666) % 1, (count * 0.569840291) % 1];
      const [u, v] = s + t > 1 ? [1 - s, 1 - t] : [s, t];
      const [a, b, c] = [0, 1, 2].map((corner) => vec3At(positions, indices[face * 3 + corner] * 3));
      const nearest = u > Math.max(v, 1 - u - v) ? 1 : v > 1 - u - v ? 2 : 0;
      samples.get(ofVertex[indices[face * 3 + nearest]])?.push(add(add(a, minus(b, a), u), minus(c, a), v));
    }
  }
  return samples;
}
