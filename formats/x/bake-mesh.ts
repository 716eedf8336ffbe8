import type { XFrame, XMesh } from './parse-meshes.ts';

/** MMD draws accessories ten times as large as their files say. */
const ROOT_MATRIX: readonly number[] = [10, 0, 0, 0, 0, 10, 0, 0, 0, 0, 10, 0, 0, 0, 0, 1];

/** Accumulates the vertices of all of a file's meshes. */
export class Baked {
  readonly positions: number[] = [];
  /** Zero where the file has none. */
  readonly normals: number[] = [];
  readonly uvs: number[] = [];
  badFaces = 0;
  private readonly matrices = new Map<XFrame, readonly number[]>();

  /** Adds the mesh's vertices in model space, and returns its triangles' indices by material number. */
  add(mesh: XMesh): number[][] {
    const matrix = this.matrixOf(mesh.frame);
    const normalMatrix = normalMatrixOf(matrix);
    const vertexCount = mesh.positions.length / 3;
    const normalCount = (mesh.normals?.vectors.length ?? 0) / 3;
    // A .x indexes positions and normals separately, so each pair in use becomes one vertex.
    const vertexOfPair = new Map<number, number>();
    const vertexFor = (position: number, normal: number): number => {
      const pair = position * (normalCount + 1) + normal + 1;
      const known = vertexOfPair.get(pair);
      if (known !== undefined) return known;
      const [x, y, z] = transformed(mesh.positions, position, matrix);
      this.positions.push(x + matrix[12], y + matrix[13], z + matrix[14]);
      const [nx, ny, nz] =
        mesh.normals && normal >= 0 ? transformed(mesh.normals.vectors, normal, normalMatrix) : [0, 0, 0];
      const length = Math.hypot(nx, ny, nz) || 1;
      this.normals.push(nx / length, ny / length, nz / length);
      this.uvs.push(mesh.uvs?.[position * 2] ?? 0, mesh.uvs?.[position * 2 + 1] ?? 0);
      vertexOfPair.set(pair, this.uvs.length / 2 - 1);
      return this.uvs.length / 2 - 1;
    };

    const runs = Array.from({ length: Math.max(mesh.materials.length, 1) }, (): number[] => []);
    const { starts, corners } = mesh.faces;
    for (let face = 0; face < starts.length - 1; face++) {
      const positions = corners.slice(starts[face], starts[face + 1]);
      if (!positions.every((position) => isIndex(position, vertexCount))) {
        this.badFaces++;
        continue;
      }
      const normalFaces = mesh.normals?.faces;
      const vertices = positions.map((position, corner) => {
        const normal = normalFaces?.corners[normalFaces.starts[face] + corner] ?? -1;
        return vertexFor(position, isIndex(normal, normalCount) ? normal : -1);
      });
      const run = runs[mesh.faceMaterials?.[face] ?? mesh.faceMaterials?.at(-1) ?? 0] ?? runs[0];
      for (let i = 2; i < vertices.length; i++) run.push(vertices[0], vertices[i - 1], vertices[i]);
    }
    return runs;
  }

  private matrixOf(frame: XFrame | undefined): readonly number[] {
    if (!frame) return ROOT_MATRIX;
    let matrix = this.matrices.get(frame);
    if (!matrix) {
      const outer = this.matrixOf(frame.parent);
      matrix = frame.matrix ? multiply(frame.matrix, outer) : outer;
      this.matrices.set(frame, matrix);
    }
    return matrix;
  }
}

function isIndex(value: number, count: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < count;
}

function multiply(a: Float32Array, b: readonly number[]): number[] {
  return b.map((_, i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[(i & ~3) + k] * b[k * 4 + (i & 3)], 0));
}

function transformed(vectors: Float32Array, index: number, m: readonly number[]): number[] {
  const at = index * 3;
  return [0, 1, 2].map((c) => vectors[at] * m[c] + vectors[at + 1] * m[4 + c] + vectors[at + 2] * m[8 + c]);
}

/** The inverse transpose, up to a positive factor. */
function normalMatrixOf(m: readonly number[]): number[] {
  const cell = (row: number, column: number): number => m[(row % 3) * 4 + (column % 3)];
  const cofactors = m.map((_, i) => {
    const [row, column] = [i >> 2, i & 3];
    return (
      cell(row + 1, column + 1) * cell(row + 2, column + 2) - cell(row + 1, column + 2) * cell(row + 2, column + 1)
    );
  });
  const mirrored = m[0] * cofactors[0] + m[1] * cofactors[1] + m[2] * cofactors[2] < 0;
  return mirrored ? cofactors.map((value) => -value) : cofactors;
}
