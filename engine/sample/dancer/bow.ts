import type { Vec3 } from '../../../formats/base/vectors.ts';
import { add } from '../../math/vectors.ts';
import { refine, type Table } from './geometry.ts';
import type { MaterialName } from './materials.ts';
import { paired, type Skin, type Surface } from './patch.ts';
import { bead, tube } from './tube.ts';

/** x, y, forwards, half width, half depth, for a bow of size 1. */
const LOOP = [
  [0.05, 0, 0, 0.08, 0.06],
  [0.4, 0.1, 0, 0.27, 0.13],
  [0.78, 0.2, -0.06, 0.38, 0.14],
  [0.97, 0.25, -0.12, 0.3, 0.08],
  [1.02, 0.26, -0.14, 0, 0],
];
const STREAMER = [
  [0.03, -0.03, 0, 0.06, 0.04],
  [0.22, -0.45, 0.04, 0.16, 0.05],
  [0.4, -0.92, 0.02, 0.21, 0.04],
  [0.42, -1.3, -0.02, 0, 0],
];

/** A ribbon bow on the body's centre line. `forwards` is −1 to face her front and 1 to face her back. */
export function bow(material: MaterialName, knot: Vec3, size: number, forwards: number, skin: Skin): Surface[] {
  const facing: Vec3 = [0, 0, forwards];
  const ribbon = (table: Table): Surface =>
    tube(
      material,
      refine(table, 3).map(([x, y, z, width, depth]) => {
        return {
          centre: add(knot, [x, y, z * forwards], size),
          facing,
          width: width * size,
          depth: depth * size,
          skin,
        };
      }),
    );
  const middle = bead(material, add(knot, facing, 0.05 * size), [0.17 * size, 0.2 * size, 0.16 * size], facing, skin);
  return [...paired([ribbon(LOOP), ribbon(STREAMER)]), middle];
}
