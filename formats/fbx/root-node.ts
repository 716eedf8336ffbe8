import { mat4d, quatd } from 'wgpu-matrix';
import type { CaptureNode } from '../capture/capture.ts';
import { type FbxScene, numberOf } from './scene.ts';

/** The settings that name the file's axis for each of X, Y and Z: to the model's left, up, and to its front. */
const AXES = ['CoordAxis', 'UpAxis', 'FrontAxis'];

/** A node to go above all others, which takes the file's axes and units to glTF's. */
export function rootNode({ sections }: FbxScene): { node: CaptureNode; matrix: Float64Array } {
  const settings = sections.get('GlobalSettings');
  const stated = AXES.map((name, usual) => numberOf(settings, name) ?? usual);
  const basis = mat4d.identity();
  if (stated.toSorted().join() === '0,1,2') {
    basis.fill(0, 0, 12);
    for (const [row, axis] of stated.entries()) {
      basis[axis * 4 + row] = (numberOf(settings, `${AXES[row]}Sign`) ?? 1) < 0 ? -1 : 1;
    }
  }
  const centimetres = numberOf(settings, 'UnitScaleFactor') ?? 1;
  const metres = (centimetres > 1e-6 && centimetres < 1e9 ? centimetres : 1) / 100;
  // A left-handed file needs a mirror, which is a rotation with a negative scale.
  const sign = Math.sign(mat4d.determinant(basis));
  const [x, y, z, w] = quatd.fromMat(mat4d.uniformScale(basis, sign));
  const size = sign * metres;
  return {
    node: { name: 'RootNode', parent: -1, translation: [0, 0, 0], rotation: [x, y, z, w], scale: [size, size, size] },
    matrix: mat4d.uniformScale(basis, metres),
  };
}
