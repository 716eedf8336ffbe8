import type { Material, Model, Vertices } from './model.ts';
import type { Repairs } from './repairs.ts';

const SHARED_TOONS = 10;

/** Repairs the columns in place. A face with a bad corner collapses, so that later materials keep their runs. */
export function repairMesh(model: Model, repairs: Repairs): Pick<Model, 'indices' | 'materials'> {
  const { vertices } = model;
  repairs.part = 'vertices';
  repairs.note('pmx.badReferences', unbindMissingBones(vertices.boneIndices, model.bones.length));
  repairs.part = 'faces';
  const whole = vertices.count === 0 ? 0 : model.indices.length - (model.indices.length % 3);
  const indices = whole < model.indices.length ? model.indices.slice(0, whole) : model.indices;
  repairs.note('pmx.badReferences', model.indices.length - whole + collapseBadFaces(indices, vertices.count));
  repairs.note('pmx.zeroNormals', fillNormals(vertices, indices));

  repairs.part = 'materials';
  let left = indices.length;
  const materials = model.materials.map((material): Material => {
    const textures = model.textures.length;
    const fitting = Math.min(Math.max(material.indexCount, 0), left);
    const indexCount = fitting - (fitting % 3);
    if (indexCount !== material.indexCount) repairs.note('pmx.materialRuns');
    left -= indexCount;
    const toon = repairs.index(material.toon, material.sharedToon ? SHARED_TOONS : textures);
    return {
      ...material,
      texture: repairs.index(material.texture, textures),
      sphereTexture: repairs.index(material.sphereTexture, textures),
      sharedToon: material.sharedToon && toon >= 0,
      toon,
      indexCount,
    };
  });
  return { indices, materials };
}

function unbindMissingBones(boneIndices: Int32Array, bones: number): number {
  let count = 0;
  for (let i = 0; i < boneIndices.length; i++) {
    if (boneIndices[i] >= -1 && boneIndices[i] < bones) continue;
    boneIndices[i] = -1;
    count++;
  }
  return count;
}

function collapseBadFaces(indices: Uint32Array, vertices: number): number {
  let count = 0;
  for (let i = 0; i < indices.length; i += 3) {
    if (indices[i] < vertices && indices[i + 1] < vertices && indices[i + 2] < vertices) continue;
    indices.fill(0, i, i + 3);
    count++;
  }
  return count;
}

/** Gives each zero normal the mean of its faces' normals, or "up" if it has no face, and counts them. */
export function fillNormals({ count, positions, normals }: Vertices, indices: Uint32Array): number {
  const missing = new Uint8Array(count);
  let total = 0;
  for (let v = 0; v < count; v++) {
    if (normals[v * 3] !== 0 || normals[v * 3 + 1] !== 0 || normals[v * 3 + 2] !== 0) continue;
    missing[v] = 1;
    total++;
  }
  if (total === 0) return 0;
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
  for (let v = 0; v < count; v++) {
    if (!missing[v]) continue;
    const length = Math.hypot(sums[v * 3], sums[v * 3 + 1], sums[v * 3 + 2]);
    if (length === 0) normals[v * 3 + 1] = 1;
    else for (let axis = 0; axis < 3; axis++) normals[v * 3 + axis] = sums[v * 3 + axis] / length;
  }
  return total;
}
