import { ramp } from '../../math/numbers.ts';
import { FULL_CIRCLE, refine, steps, type Table } from './geometry.ts';
import { ANKLE } from './landmarks.ts';
import type { MaterialName } from './materials.ts';
import { handOver, paired, patch, type Skin, type Surface } from './patch.ts';

/** Height, centre x, centre z, half width, half depth. */
const THIGH_AND_CALF = [
  [11.7, 0.55, 0.05, 0.5, 0.55],
  [10.6, 0.76, 0.04, 0.74, 0.8],
  [9.2, 0.78, -0.02, 0.68, 0.73],
  [7.8, 0.77, -0.08, 0.55, 0.59],
  [6.9, 0.76, -0.11, 0.45, 0.48],
  [6.3, 0.76, -0.12, 0.41, 0.45],
  [5.7, 0.76, -0.03, 0.42, 0.45],
  [5.0, 0.77, 0.07, 0.46, 0.51],
  [4.3, 0.76, 0.11, 0.43, 0.47],
];
const BOOT = [
  [4.5, 0.76, 0.11, 0.5, 0.55],
  [3.5, 0.75, 0.13, 0.43, 0.47],
  [2.4, 0.73, 0.16, 0.33, 0.37],
  [1.6, 0.72, 0.15, 0.31, 0.39],
  [1.1, 0.72, 0.08, 0.33, 0.5],
  [0.72, 0.72, -0.14, 0.36, 0.76],
  [0.5, 0.72, -0.37, 0.4, 1.01],
  [0.2, 0.72, -0.42, 0.41, 1.06],
];
const CUFF = [
  [4.72, 0.76, 0.09, 0.42, 0.47],
  [4.74, 0.76, 0.09, 0.54, 0.59],
  [4.4, 0.76, 0.1, 0.58, 0.63],
  [4.05, 0.76, 0.11, 0.6, 0.65],
  [4.03, 0.76, 0.11, 0.44, 0.48],
];
const SOLE = [
  [0.23, 0.72, -0.42, 0.38, 1.02],
  [0.22, 0.72, -0.42, 0.44, 1.1],
  [0.03, 0.72, -0.42, 0.44, 1.1],
  [0, 0.72, -0.42, 0.4, 1.06],
  [0, 0.72, -0.42, 0, 0],
];
const STRAP = [
  [1.85, 0.72, 0.16, 0.29, 0.35],
  [1.83, 0.72, 0.16, 0.35, 0.42],
  [1.62, 0.72, 0.15, 0.36, 0.44],
  [1.6, 0.72, 0.15, 0.29, 0.36],
];

function legSkin(y: number): Skin {
  return handOver(y, '下半身', [
    ['左足', 11.7, 10.2],
    ['左ひざ補助', 7, 6.3],
    ['左ひざ', 6.3, 5.6],
    ['左足首', ANKLE[1] + 0.55, ANKLE[1] - 0.25],
  ]);
}

function loft(material: MaterialName, rings: Table): Surface {
  const rows = rings.map((ring) => ({ ring, skin: legSkin(ring[0]) }));
  return patch(material, rows, steps(16, 0, FULL_CIRCLE), ({ ring: [y, x, z, width, depth], skin }, angle) => {
    // A foot is broader at the ball than at the heel.
    const ball = 1 + 0.2 * Math.cos(angle) * ramp(y, 1.2, 0.5);
    return { position: [x + width * ball * Math.sin(angle), y, z - depth * Math.cos(angle)], skin };
  });
}

export function legs(): Surface[] {
  return paired([
    loft('navy', refine(THIGH_AND_CALF, 2)),
    loft('blouse', refine(BOOT, 2)),
    loft('teal', CUFF),
    loft('ribbon', STRAP),
    loft('navy', SOLE),
  ]);
}
