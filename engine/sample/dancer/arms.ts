import { ramp } from '../../math/numbers.ts';
import { FULL_CIRCLE, pointThrough, refine, steps, type Table } from './geometry.ts';
import { ABOVE_ARM, ELBOW_AT, type Finger, LEFT_FINGERS, onArm, WRIST_AT } from './landmarks.ts';
import type { MaterialName } from './materials.ts';
import { handOver, paired, patch, type Skin, type Surface } from './patch.ts';
import { tube } from './tube.ts';

/** Distance from the shoulder, half thickness, half breadth. */
const ARM = [
  [0.9, 0.33, 0.33],
  [1.6, 0.32, 0.32],
  [2.2, 0.28, 0.28],
  [2.6, 0.26, 0.27],
  [3.1, 0.29, 0.3],
  [3.9, 0.23, 0.26],
  [4.6, 0.17, 0.2],
  [4.95, 0.15, 0.2],
  [5.25, 0.155, 0.31],
  [5.6, 0.125, 0.36],
  [5.8, 0.095, 0.34],
  [5.88, 0, 0.2],
];
const SLEEVE = [
  [-0.42, 0, 0],
  [-0.28, 0.3, 0.36],
  [0.1, 0.42, 0.48],
  [0.6, 0.5, 0.54],
  [1.05, 0.53, 0.55],
  [1.32, 0.34, 0.34],
];

function cuff(from: number, to: number, thickness: number, breadth: number, flare = 0): Table {
  return [
    [from, thickness - 0.09, breadth - 0.09],
    [from + 0.01, thickness, breadth],
    [to - 0.01, thickness + flare, breadth + flare],
    [to, thickness - 0.09, breadth - 0.09],
  ];
}

function armSkin(along: number): Skin {
  return handOver(along, '左肩', [
    ['左腕', -0.45, 0.45],
    ['左腕捩2', 0.6, 1.5],
    ['左腕捩', 1.5, 2.25],
    ['左ひじ補助', ELBOW_AT - 0.4, ELBOW_AT],
    ['左ひじ', ELBOW_AT, ELBOW_AT + 0.4],
    ['左手捩2', 2.9, 3.7],
    ['左手捩', 3.7, 4.5],
    ['左手首', WRIST_AT - 0.15, WRIST_AT + 0.2],
  ]);
}

function loft(material: MaterialName, rings: Table, sides = 12, gathers = 0): Surface {
  const rows = rings.map((ring) => ({ ring, skin: armSkin(ring[0]) }));
  return patch(material, rows, steps(sides, 0, FULL_CIRCLE), ({ ring: [along, thickness, breadth], skin }, angle) => {
    const fold = 1 + gathers * Math.cos(angle * 8) * ramp(along, 0.4, 1.2);
    const position = onArm(along, thickness * fold * Math.sin(angle), -breadth * fold * Math.cos(angle));
    return { position, skin, edge: 1 - 0.9 * ramp(along, 5.4, 5.8) };
  });
}

function finger({ joints, bones, radius }: Finger): Surface {
  const [first, second, third] = bones.map((name) => `左${name}`);
  const rings = [-0.15, 0, 0.2, 0.33, 0.46, 0.66, 0.82, 0.93, 1].map((t) => {
    const girth = radius * (1 - 0.22 * t) * (t === 1 ? 0 : t > 0.9 ? 0.8 : 1);
    const skin = handOver(t, '左手首', [
      [first, -0.15, 0.12],
      [second, 0.22, 0.44],
      [third, 0.55, 0.78],
    ]);
    const edge = 0.7 * ramp(t, -0.1, 0.25);
    return { centre: pointThrough(joints, t), facing: ABOVE_ARM, width: girth, depth: girth, skin, edge };
  });
  return tube('skin', rings, 6);
}

export function arms(): Surface[] {
  return paired([
    loft('skin', refine(ARM, 2)),
    loft('blouse', refine(SLEEVE, 2), 16, 0.04),
    loft('navy', cuff(1.25, 1.5, 0.39, 0.39)),
    loft('teal', cuff(4.42, 4.78, 0.23, 0.26, 0.03)),
    ...LEFT_FINGERS.map(finger),
  ]);
}
