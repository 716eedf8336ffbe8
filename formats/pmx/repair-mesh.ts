import { type Material, type Model, SphereMode, type Vertices } from './model.ts';
import type { Repairs } from './repairs.ts';

const SHARED_TOONS = 10;

/** A face with a bad index is made degenerate in place, so that later materials keep their index ranges. */
export function repairFaces(model: Model, repairs: Repairs): Pick<Model, 'indices' | 'materials'> {
  const { count } = model.vertices;
  const whole = count === 0 ? 0 : model.indices.length - (model.indices.length % 3);
  const indices = whole < model.indices.length ? model.indices.slice(0, whole) : model.indices;
  repairs.at('faces', whole / 3).note('pmx.badReferences', model.indices.length - whole);
  for (let i = 0; i < indices.length; i += 3) {
    if (indices[i] < count && indices[i + 1] < count && indices[i + 2] < count) continue;
    indices.fill(0, i, i + 3);
    repairs.at('faces', i / 3).note('pmx.badReferences');
  }

  let left = indices.length;
  const materials = model.materials.map((material, index): Material => {
    repairs.at('materials', index, material.name);
    const textures = model.textures.length;
    const fitting = Math.min(Math.max(material.indexCount, 0), left);
    const indexCount = fitting - (fitting % 3);
    if (indexCount !== material.indexCount) repairs.note('pmx.materialRuns');
    left -= indexCount;
    const isDrawn = indexCount > 0;
    const toon = repairs.index(material.toon, material.sharedToon ? SHARED_TOONS : textures, isDrawn);
    return {
      ...material,
      texture: repairs.index(material.texture, textures, isDrawn),
      sphereTexture: repairs.index(material.sphereTexture, textures, isDrawn && material.sphereMode !== SphereMode.off),
      sharedToon: material.sharedToon && toon >= 0,
      toon,
      indexCount,
    };
  });
  return { indices, materials };
}

/** Marks with 1 each vertex of a non-degenerate triangle that a material draws. */
export function drawnVertices({ vertices: { count, positions }, indices, materials }: Model): Uint8Array {
  const drawn = new Uint8Array(count);
  const coincide = (a: number, b: number): boolean =>
    a === b || [0, 1, 2].every((axis) => positions[a * 3 + axis] === positions[b * 3 + axis]);
  const end = materials.reduce((sum, { indexCount }) => sum + indexCount, 0);
  for (let i = 0; i < end; i += 3) {
    const [a, b, c] = [indices[i], indices[i + 1], indices[i + 2]];
    if (!coincide(a, b) && !coincide(b, c) && !coincide(c, a)) drawn[a] = drawn[b] = drawn[c] = 1;
  }
  return drawn;
}

/** Repairs the vertex arrays in place. `drawn` is called only if a fault is found. */
export function repairVertices({ vertices, indices, bones }: Model, drawn: () => Uint8Array, repairs: Repairs): void {
  const { boneIndices, boneWeights } = vertices;
  for (let i = 0; i < boneIndices.length; i++) {
    if (boneIndices[i] >= -1 && boneIndices[i] < bones.length) continue;
    boneIndices[i] = -1;
    if (boneWeights[i] !== 0 && drawn()[i >> 2]) repairs.at('weights', i >> 2).note('pmx.badReferences');
  }
  for (const vertex of fillNormals(vertices, indices)) {
    if (drawn()[vertex]) repairs.at('normals', vertex).note('pmx.zeroNormals');
  }
}

/** Gives each zero normal the mean of its faces' normals, or "up" if it has no face, and returns their vertices. */
export function fillNormals({ count, positions, normals }: Vertices, indices: Uint32Array): number[] {
  const missing: number[] = [];
  for (let v = 0; v < count; v++) {
    if (normals[v * 3] === 0 && normals[v * 3 + 1] === 0 && normals[v * 3 + 2] === 0) missing.push(v);
  }
  if (missing.length === 0) return missing;
  const sums = new Float64Array(count * 3);
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [indices[i] * 3, indices[i + 1] * 3, indices[i + 2] * 3];
    for (let axis = 0; axis < 3; axis++) {
      const p = (axis + 1) % 3;
      const q = (axis + 2) % 3;
      const cross =
        (positions[b + p] - positions[a + p]) * (positions[c + q] - positions[a + q]) -
        (positions[b + q] - positions[a + q]) * (positions[c + p] - positions[a + p]);
      sums[a + axis] += cross;
      sums[b + axis] += cross;
      sums[c + axis] += cross;
    }
  }
  for (const v of missing) {
    const length = Math.hypot(sums[v * 3], sums[v * 3 + 1], sums[v * 3 + 2]);
    if (length === 0) normals[v * 3 + 1] = 1;
    else for (let axis = 0; axis < 3; axis++) normals[v * 3 + axis] = sums[v * 3 + axis] / length;
  }
  return missing;
}
