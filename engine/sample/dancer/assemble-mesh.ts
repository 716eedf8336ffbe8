import type { Vec3 } from '../../../formats/base/vectors.ts';
import { emptyVertices, SkinKind, type Vertices } from '../../../formats/pmx/model.ts';
import type { MaterialName } from './materials.ts';
import { normalAt, type Point, type Skin, type Surface } from './patch.ts';
import type { DancerSkeleton } from './skeleton.ts';

export interface AssembledMesh {
  /** In the order of the patches, row by row. */
  readonly vertices: Vertices;
  readonly triangles: ReadonlyMap<MaterialName, readonly number[]>;
}

/** Keeps the four bones with the largest weights. */
function putSkin(vertices: Vertices, vertex: number, skin: Skin, skeleton: DancerSkeleton): void {
  const bones = Object.keys(skin)
    .sort((a, b) => skin[b] - skin[a])
    .slice(0, 4);
  const total = bones.reduce((sum, bone) => sum + skin[bone], 0);
  vertices.skinKinds[vertex] = [SkinKind.bdef1, SkinKind.bdef2][bones.length - 1] ?? SkinKind.bdef4;
  bones.forEach((bone, place) => {
    vertices.boneIndices[vertex * 4 + place] = skeleton.indexOf(bone);
    vertices.boneWeights[vertex * 4 + place] = skin[bone] / total;
  });
}

function repeatSkin({ skinKinds, boneIndices, boneWeights }: Vertices, vertex: number): void {
  skinKinds[vertex] = skinKinds[vertex - 1];
  for (let place = vertex * 4; place < vertex * 4 + 4; place++) {
    boneIndices[place] = boneIndices[place - 4];
    boneWeights[place] = boneWeights[place - 4];
  }
}

function putPoint(vertices: Vertices, vertex: number, { position, uv, edge = 1 }: Point, normal: Vec3): void {
  for (let axis = 0; axis < 3; axis++) {
    vertices.positions[vertex * 3 + axis] = position[axis];
    vertices.normals[vertex * 3 + axis] = normal[axis];
    if (uv && axis < 2) vertices.uvs[vertex * 2 + axis] = uv[axis];
  }
  vertices.edgeScales[vertex] = edge;
}

export function assembleMesh(patches: readonly Surface[], skeleton: DancerSkeleton): AssembledMesh {
  const vertices = emptyVertices(patches.reduce((count, { rows }) => count + rows.length * rows[0].length, 0));
  const triangles = new Map<MaterialName, number[]>();
  let vertex = 0;
  for (const patch of patches) {
    const { material, rows, hole } = patch;
    const indices = triangles.get(material) ?? [];
    triangles.set(material, indices);
    const width = rows[0].length;
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < width; column++, vertex++) {
        const point = rows[row][column];
        putPoint(vertices, vertex, point, point.normal ?? normalAt(patch, row, column));
        if (point.skin === rows[row][column - 1]?.skin) repeatSkin(vertices, vertex);
        else putSkin(vertices, vertex, point.skin, skeleton);
        if (row === rows.length - 1 || column === width - 1 || hole?.(row, column)) continue;
        indices.push(vertex, vertex + 1, vertex + width, vertex + 1, vertex + width + 1, vertex + width);
      }
    }
  }
  return { vertices, triangles };
}
