import type { Vec3 } from '../../../formats/base/vectors.ts';
import { mix, ramp } from '../../math/numbers.ts';
import { add, minus } from '../../math/vectors.ts';
import { PONYTAIL_BONES } from './bones.ts';
import { bow } from './bow.ts';
import { FULL_CIRCLE, pointThrough, steps } from './geometry.ts';
import { ON_HEAD } from './head.ts';
import { PONYTAIL } from './landmarks.ts';
import { handOver, type Surface } from './patch.ts';
import { bead, taper, tube } from './tube.ts';

/** Locks set round the ponytail's bones, which fan out from the tie and end at different lengths. */
function locks(): Surface[] {
  const joints = PONYTAIL_BONES.map((bone, index) => [bone, index / 5 - 0.07, index / 5 + 0.09] as const);
  return [1, 0.82, 0.93, 0.76, 0.97, 0.8, 0.9].map((end, index, all) => {
    const rings = steps(15).map((s) => {
      const t = s * end;
      const angle = (index / all.length) * FULL_CIRCLE + 0.7 * t;
      const [ahead, behind] = [pointThrough(PONYTAIL, t + 0.02), pointThrough(PONYTAIL, t - 0.02)];
      const [, dy, dz] = minus(ahead, behind);
      const across = Math.cos(angle) / Math.hypot(dy, dz);
      const facing: Vec3 = [1.2 * Math.sin(angle), dz * across, -dy * across];
      const spread = 0.1 + 0.42 * ramp(t, 0, 0.42) - 0.2 * ramp(t, 0.45, 0.85) + 0.22 * ramp(s, 0.75, 1);
      const girth = taper(s, 0.5) * mix(0.35, 1, ramp(t, 0, 0.35));
      const centre = add(pointThrough(PONYTAIL, t), facing, spread);
      return {
        centre,
        facing,
        width: 0.46 * girth,
        depth: 0.27 * girth,
        skin: handOver(t, '頭', joints),
        v: 0.02 + 0.96 * t,
        edge: 0.85,
      };
    });
    return tube('hair', rings, 6);
  });
}

export function ponytail(): Surface[] {
  return [
    ...locks(),
    bead('ribbon', [0, 19.33, 1.52], [0.36, 0.36, 0.2], [0, 0, 1], ON_HEAD),
    ...bow('teal', [0, 19.8, 1.15], 1.45, -1, ON_HEAD),
  ];
}
