import type { Vec3 } from '../../../formats/base/vectors.ts';
import { DEGREE, mix, ramp } from '../../math/numbers.ts';
import { add, cross, minus } from '../../math/vectors.ts';
import { bow } from './bow.ts';
import { FULL_CIRCLE, refine, rowWithKey, steps, unitOrUp } from './geometry.ts';
import { blend, handOver, paired, patch, type Skin, type Surface } from './patch.ts';
import { bead, tube } from './tube.ts';

/** Height, half width, z of the front, z of the back. */
const BLOUSE = refine(
  [
    [15.95, 0.3, -0.2, 0.46],
    [15.8, 0.62, -0.33, 0.56],
    [15.6, 1.08, -0.47, 0.66],
    [15.3, 1.28, -0.63, 0.74],
    [14.8, 1.22, -0.88, 0.76],
    [14.3, 1.16, -1.05, 0.7],
    [13.8, 1.07, -0.95, 0.64],
    [13.2, 0.94, -0.76, 0.62],
    [12.6, 0.88, -0.7, 0.64],
    [12.2, 0.98, -0.75, 0.75],
  ],
  2,
);

/** Degrees from the front and height, for the collar's inner edge and then its outer one. */
const COLLAR = [
  [0, 14.75, 0, 14.4],
  [15, 15.2, 27, 14.72],
  [36, 15.62, 52, 15.12],
  [62, 15.86, 73, 15.42],
  [90, 15.9, 90, 15.52],
  [112, 15.9, 108, 15.42],
  [128, 15.9, 124, 15.0],
  [140, 15.9, 128, 14.4],
  [152, 15.9, 136, 14.25],
  [166, 15.9, 158, 14.22],
  [180, 15.9, 180, 14.22],
];

/** Height and radius. */
const NECKBAND = [
  [16.04, 0.28],
  [16.03, 0.37],
  [15.86, 0.42],
  [15.8, 0.42],
];

function onBlouse(angle: number, y: number): Vec3 {
  const [, width, front, back] = rowWithKey(BLOUSE, y);
  const squared = 1 + 0.06 * Math.sin(2 * angle) ** 2;
  return [width * squared * Math.sin(angle), y, (front + back + (front - back) * squared * Math.cos(angle)) / 2];
}

function aboveBlouse(angle: number, y: number, lift: number): Vec3 {
  const around = minus(onBlouse(angle + 0.05, y), onBlouse(angle - 0.05, y));
  const down = minus(onBlouse(angle, y - 0.1), onBlouse(angle, y + 0.1));
  return add(onBlouse(angle, y), unitOrUp(cross(around, down)), lift);
}

function torsoSkin([x, y]: Vec3): Skin {
  const spine = handOver(y, '下半身', [
    ['上半身', 12.3, 13.1],
    ['上半身2', 13.3, 14.3],
  ]);
  return blend(spine, { [x > 0 ? '左肩' : '右肩']: 1 }, ramp(Math.abs(x), 0.5, 1.3) * ramp(y, 14.4, 15.3));
}

function collar(): Surface {
  return patch('collar', steps(6), refine(COLLAR, 2), (v, [innerAngle, innerY, outerAngle, outerY]) => {
    const position = aboveBlouse(mix(innerAngle, outerAngle, v) * DEGREE, mix(innerY, outerY, v), 0.06 + 0.04 * v);
    return { position, skin: torsoSkin(position), uv: [0.5, v] };
  });
}

function neck(): Surface {
  const rings = steps(5, 17, 15.6).map((y) => {
    const skin = handOver(y, '上半身2', [
      ['首', 15.75, 16.15],
      ['頭', 16.4, 16.95],
    ]);
    const radius = 0.3 + 0.07 * ramp(y, 16.2, 15.6);
    return {
      centre: [0, y, 0.1] as const,
      facing: [0, 0, -1] as const,
      width: radius,
      depth: radius,
      skin,
      v: (17.1 - y) / 1.6,
    };
  });
  return tube('neck', rings, 12);
}

export function torso(): Surface[] {
  const around = steps(24, 0, FULL_CIRCLE);
  const blouse = patch('blouse', BLOUSE, around, ([y], angle) => {
    const position = onBlouse(angle, y);
    return { position, skin: torsoSkin(position) };
  });
  const beltRows = [
    [13.26, -0.02],
    [13.24, 0.06],
    [12.95, 0.06],
    [12.65, 0.1],
    [12.3, 0.22],
    [12.28, 0],
  ];
  const belt = patch('navy', beltRows, around, ([y, lift], angle) => {
    const position = aboveBlouse(angle, y, lift);
    return { position, skin: torsoSkin(position) };
  });
  const neckband = patch('teal', NECKBAND, around, ([y, radius], angle) => {
    return {
      position: [radius * Math.sin(angle), y - 0.05 * Math.cos(angle), 0.1 - radius * Math.cos(angle)],
      skin: { 上半身2: 0.7, 首: 0.3 },
    };
  });
  const buttons = [13.02, 12.68].map((y) => {
    const centre = aboveBlouse(0.42, y, 0.1);
    return bead('ribbon', centre, [0.085, 0.085, 0.05], [0.3, 0, -1], torsoSkin(centre));
  });
  return [
    neck(),
    blouse,
    belt,
    neckband,
    ...paired([collar(), ...buttons]),
    ...bow('ribbon', [0, 14.58, -1.14], 0.8, -1, { 上半身2: 1 }),
    ...bow('ribbon', [0, 12.75, 0.95], 0.85, 1, { 下半身: 0.5, 上半身: 0.5 }),
  ];
}
