import { mat4d, vec3d } from 'wgpu-matrix';
import type { Accessors } from './accessors.ts';
import type { MeshCopy } from './place-meshes.ts';
import { type GltfPrimitive, invalid, type TextureInfo } from './schema.ts';
import { linearToSrgb } from './stage-material.ts';

export const Mode = { triangles: 4, strip: 5, fan: 6 } as const;

/** Triangles in MMD's space, clockwise, with only the vertices that they use. */
export interface BakedPrimitive {
  readonly positions: Float32Array;
  /** Zero where the file has none. */
  readonly normals: Float32Array;
  readonly uvs: Float32Array;
  readonly colors: Uint8Array;
  readonly indices: Uint32Array;
  readonly badFaces: number;
}

function uvName(info: TextureInfo | undefined): string {
  return `TEXCOORD_${info?.extensions?.KHR_texture_transform?.texCoord ?? info?.texCoord ?? 0}`;
}

export function accessorsOf({ attributes, indices }: GltfPrimitive, info: TextureInfo | undefined): number[] {
  const names = ['POSITION', 'NORMAL', 'COLOR_0', 'JOINTS_0', 'WEIGHTS_0', uvName(info)];
  return names.flatMap((name) => attributes[name] ?? []).concat(indices ?? []);
}

function cornersOf({ mode, indices }: GltfPrimitive, count: number, accessors: Accessors): Uint32Array {
  const list = indices === undefined ? new Uint32Array(count).map((_, at) => at) : accessors.integers(indices);
  if (mode === Mode.triangles) return list.subarray(0, list.length - (list.length % 3));
  const corners = new Uint32Array(Math.max(0, list.length - 2) * 3);
  for (let face = 0, odd = 0; face < list.length - 2; face++, odd = face % 2) {
    const order = mode === Mode.fan ? [face + 1, face + 2, 0] : [face, face + 1 + odd, face + 2 - odd];
    for (let corner = 0; corner < 3; corner++) corners[face * 3 + corner] = list[order[corner]];
  }
  return corners;
}

/** Without normals, glTF wants flat faces, so each corner is a vertex of its own. */
function gatherFaces(corners: Uint32Array, count: number, sharesVertices: boolean, reverses: boolean) {
  const places = new Map<number, number>();
  const used: number[] = [];
  const indices = new Uint32Array(corners.length);
  let length = 0;
  for (let at = 0; at < corners.length; at += 3) {
    if (corners[at] >= count || corners[at + 1] >= count || corners[at + 2] >= count) continue;
    for (let corner = 0; corner < 3; corner++) {
      const vertex = corners[at + (reverses ? 2 - corner : corner)];
      const place = places.get(vertex) ?? used.push(vertex) - 1;
      if (sharesVertices) places.set(vertex, place);
      indices[length++] = place;
    }
  }
  return { used, indices: indices.subarray(0, length), badFaces: (corners.length - length) / 3 };
}

const normalMatrixOf = (matrix: Float64Array): Float64Array => mat4d.transpose(mat4d.inverse(matrix));

export function bakePrimitive(
  primitive: GltfPrimitive,
  { matrices, isSkinned }: MeshCopy,
  info: TextureInfo | undefined,
  accessors: Accessors,
): BakedPrimitive {
  const points = accessors.floats(primitive.attributes.POSITION, 3);
  const count = points.length / 3;
  const column = (name: string, ...sizes: number[]): Float32Array | undefined => {
    const index: number | undefined = primitive.attributes[name];
    const values = index === undefined ? undefined : accessors.floats(index, ...sizes);
    if (values && !sizes.some((size) => values.length === size * count)) throw invalid(`accessors.${index}.count`);
    return values;
  };
  const [givenNormals, givenUvs, givenColors] = [column('NORMAL', 3), column(uvName(info), 2), column('COLOR_0', 3, 4)];
  const [joints, weights] = isSkinned ? [column('JOINTS_0', 4), column('WEIGHTS_0', 4)] : [];
  const reverses = mat4d.determinant(matrices[0]) < 0;
  const { used, ...faces } = gatherFaces(cornersOf(primitive, count, accessors), count, !!givenNormals, reverses);

  const [positions, normals, uvs] = [3, 3, 2].map((size) => new Float32Array(used.length * size));
  const colors = new Uint8Array(used.length * 4).fill(255);
  const { offset = [0, 0], rotation = 0, scale = [1, 1] } = info?.extensions?.KHR_texture_transform ?? {};
  const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
  const matrix = matrices[0].slice();
  let normalMatrix = normalMatrixOf(matrix);
  const vector = vec3d.create();
  const load = (from: Float32Array, vertex: number) =>
    vec3d.set(from[vertex * 3], from[vertex * 3 + 1], from[vertex * 3 + 2], vector);
  used.forEach((vertex, at) => {
    if (joints && weights) {
      matrix.fill(0);
      for (let slot = vertex * 4; slot < vertex * 4 + 4; slot++) {
        const joint = matrices[joints[slot]] ?? matrices[0];
        for (let cell = 0; cell < 16; cell++) matrix[cell] += joint[cell] * weights[slot];
      }
      normalMatrix = normalMatrixOf(matrix);
    }
    positions.set(vec3d.transformMat4(load(points, vertex), matrix, vector), at * 3);
    if (givenNormals) {
      vec3d.transformMat4Upper3x3(load(givenNormals, vertex), normalMatrix, vector);
      normals.set(
        vec3d.divScalar(vector, vec3d.length(vector) || 1, vector).map((part) => part || 0),
        at * 3,
      );
    }
    if (givenUvs) {
      const [u, v] = [givenUvs[vertex * 2] * scale[0], givenUvs[vertex * 2 + 1] * scale[1]];
      uvs.set([offset[0] + cosine * u + sine * v, offset[1] - sine * u + cosine * v], at * 2);
    }
    for (let channel = 0; givenColors && channel < 3; channel++) {
      colors[at * 4 + channel] = Math.round(
        255 * linearToSrgb(givenColors[(vertex * givenColors.length) / count + channel]),
      );
    }
  });
  return { positions, normals, uvs, colors, ...faces };
}
