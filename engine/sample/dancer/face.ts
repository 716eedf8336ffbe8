import { mix } from '../../math/numbers.ts';
import { steps } from './geometry.ts';
import { onFace, stroke } from './head.ts';
import { patch, type Surface } from './patch.ts';

/** How far the brow's inner end, middle and outer end rise. */
export type BrowShape = readonly [number, number, number];

export function brow([inner, middle, outer]: BrowShape): Surface[] {
  const points = steps(8).map((t) => {
    const arch = 4 * t * (1 - t);
    const y = mix(18.13 + inner, 18.1 + outer, t) + arch * (0.07 + middle - (inner + outer) / 2);
    return [mix(0.27, 0.9, t), y, 0.004 + 0.018 * Math.sin(Math.PI * t ** 0.7)];
  });
  return [stroke('line', points, 0.03)];
}

export interface MouthShape {
  readonly width: number;
  /** Heights of the lips' middles and of the corners, from the closed mouth's middle. */
  readonly upper: number;
  readonly lower: number;
  readonly corners: number;
  /** 1 gives an oval, 2 a crescent with sharp corners. */
  readonly arc: number;
}

export const CLOSED_MOUTH: MouthShape = { width: 0.17, upper: 0, lower: 0, corners: 0.05, arc: 2 };
const MOUTH_HEIGHT = 16.9;

export function mouth({ width, upper, lower, corners, arc }: MouthShape): Surface[] {
  const across = steps(12, 0, Math.PI);
  const at = (middle: number, angle: number): [number, number] => [
    -width * Math.cos(angle),
    MOUTH_HEIGHT + mix(corners, middle, Math.abs(Math.sin(angle)) ** arc),
  ];
  const inside = patch('mouth', steps(3), across, (v, angle) => ({
    ...onFace(...at(mix(upper, lower, v), angle), 0.016),
    uv: [0.5 - 0.48 * Math.cos(angle), 0.03 + 0.94 * v],
  }));
  const lip = (middle: number, thickness: number): Surface =>
    stroke(
      'line',
      across.map((angle) => [...at(middle, angle), thickness]),
      0.024,
    );
  return [inside, lip(upper, 0.01), lip(lower, 0.006)];
}

export function nose(): Surface {
  return stroke(
    'line',
    [
      [0.004, 17.235, 0],
      [0, 17.2, 0.011],
      [-0.012, 17.17, 0],
    ],
    0.012,
  );
}
