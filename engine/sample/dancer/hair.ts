import type { Vec3 } from '../../../formats/base/vectors.ts';
import { DEGREE, mix, ramp } from '../../math/numbers.ts';
import { minus } from '../../math/vectors.ts';
import { SIDELOCK_BONES } from './bones.ts';
import { pointThrough, steps, through } from './geometry.ts';
import { ON_HEAD } from './head.ts';
import { handOver, paired, patch, type Surface } from './patch.ts';
import { taper, tube } from './tube.ts';

/** Height and radius of the bob, from the crown to its ends. */
const BOB = [
  [19.8, 0],
  [19.68, 0.6],
  [19.33, 1.08],
  [18.8, 1.36],
  [18.15, 1.45],
  [17.45, 1.53],
  [16.75, 1.52],
  [16.2, 1.15],
];

/** Degrees from the front at the root and at the tip, how far down the bob it ends, half width, and lift. */
type Lock = readonly [number, number, number, number, number];

const FRINGE: readonly Lock[] = [
  [2, -3, 0.655, 0.27, 0.05],
  [-12, -21, 0.605, 0.27, 0.02],
  [-30, -39, 0.62, 0.27, 0.04],
  [-48, -51, 0.72, 0.24, 0.02],
  [16, 13, 0.59, 0.2, 0.01],
  [27, 34, 0.605, 0.27, 0.04],
  [46, 51, 0.71, 0.25, 0.02],
];

function onBob(degrees: number, t: number, lift = 0): Vec3 {
  const [y, radius] = through(BOB, t);
  const out = radius + lift * ramp(t, 0, 0.3);
  return [out * Math.sin(degrees * DEGREE), y + lift * ramp(t, 0.45, 0), 0.07 - out * Math.cos(degrees * DEGREE)];
}

function lock([root, tip, end, width, lift]: Lock, pointFrom = 0.62): Surface {
  const rings = steps(14).map((step) => {
    const s = step ** 0.85;
    const t = mix(0.02, end, s);
    const centre = onBob(mix(root, tip, s * s), t, lift * ramp(s, 1.1, 0.6));
    const girth = taper(s, pointFrom) * Math.min(1, 0.1 + t * 2.8);
    const facing = minus(centre, [0, Math.min(18.1, centre[1]), 0.07]);
    return {
      centre,
      facing,
      width: width * girth,
      depth: 0.085 * girth,
      skin: ON_HEAD,
      v: t * 0.75,
      edge: 0.8 * ramp(t, 0.1, 0.45),
    };
  });
  return tube('hair', rings, 6);
}

/** Fills the gaps between the locks. `side` is 1 for its outside and −1 for its lining. */
function scalp(side: number): Surface {
  return patch('hair', steps(8), steps(28, -180 * side, 180 * side), (s, degrees) => {
    const t = s * mix(0.42, 0.93, ramp(Math.abs(degrees), 55, 85));
    return { position: onBob(degrees, t, -0.07 + 0.03 * side), skin: ON_HEAD, uv: [0.03, t * 0.6 + 0.01], edge: 0.3 };
  });
}

function sidelock(): Surface {
  const path = [
    onBob(62, 0.2, 0.02),
    onBob(62, 0.42, 0.08),
    [1.33, 17.8, -0.64],
    [1.27, 16.9, -0.66],
    [1.12, 16.2, -0.72],
    [0.9, 15.7, -0.85],
  ];
  const rings = steps(12).map((t) => {
    const centre = pointThrough(path, t);
    const skin = handOver(centre[1], '頭', [
      [SIDELOCK_BONES[0], 18.2, 17.5],
      [SIDELOCK_BONES[1], 17.2, 16.5],
    ]);
    const girth = taper(t, 0.45) * ramp(t, -0.15, 0.25);
    return {
      centre,
      facing: [1, 0.2, -0.9] as const,
      width: 0.25 * girth,
      depth: 0.11 * girth,
      skin,
      v: 0.15 + 0.7 * t,
      edge: 0.8 * ramp(t, 0, 0.3),
    };
  });
  return tube('hair', rings, 6);
}

function cowlick(): Surface {
  const path = [
    [0, 19.7, -0.3],
    [0.02, 20.15, -0.45],
    [0.35, 20.42, -0.65],
    [0.75, 20.25, -0.8],
  ];
  const rings = steps(8).map((t) => {
    const girth = Math.sin(Math.PI * mix(0.12, 1, t));
    return {
      centre: pointThrough(path, t),
      facing: [0, 0, -1] as const,
      width: 0.08 * girth,
      depth: 0.05 * girth,
      skin: ON_HEAD,
      v: 0.5,
      edge: 0.7,
    };
  });
  return tube('hair', rings, 6);
}

function hairpin(t: number): Surface {
  const rings = steps(4).map((s) => {
    const centre = onBob(mix(33, 55, s), t + 0.04 - 0.07 * s, 0.125);
    const girth = s === 0 || s === 1 ? 0 : 1;
    return {
      centre,
      facing: [1, 0.2, -1] as const,
      width: 0.05 * girth,
      depth: 0.035 * girth,
      skin: ON_HEAD,
      edge: 0.6,
    };
  });
  return tube('teal', rings, 6);
}

export function hair(): Surface[] {
  const bob = [84, 102, 120, 138, 156, 174].map((degrees, index) =>
    lock([degrees, degrees - 4, index % 2 ? 0.98 : 1.03, 0.36, index % 2 ? 0.03 : 0.08], 0.72),
  );
  return [
    scalp(1),
    scalp(-1),
    ...FRINGE.map((shape) => lock(shape)),
    ...paired([...bob, sidelock()]),
    cowlick(),
    hairpin(0.47),
    hairpin(0.51),
  ];
}
