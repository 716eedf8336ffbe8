import { mix, ramp } from '../../math/numbers.ts';
import { FULL_CIRCLE, steps } from './geometry.ts';
import { onFace, socketRim, stroke } from './head.ts';
import type { MaterialName } from './materials.ts';
import { patch, type Surface } from './patch.ts';

export interface EyeShape {
  /** Heights of the lids' middles above the line between the corners. */
  readonly upper: number;
  readonly lower: number;
  /** How far the corners drop. */
  readonly drop: number;
  /** Below 1 the lids are square-shouldered; at 2 they are a plain arc. */
  readonly arc: number;
}

export const OPEN_EYE: EyeShape = { upper: 0.28, lower: -0.26, drop: 0, arc: 0.72 };

const [INNER, OUTER, CORNER] = [0.27, 0.95, 17.56];
const IRIS = { x: 0.585, y: 17.595, width: 0.255, height: 0.325, depth: 0.075 };

/** `phase` is 0 at the inner corner, runs over the top to 0.5 at the outer corner, and returns below. */
function lidAt({ upper, lower, drop, arc }: EyeShape, phase: number): [number, number] {
  const [across, open] = [(1 - Math.cos(phase * FULL_CIRCLE)) / 2, Math.sin(phase * FULL_CIRCLE)];
  const height = Math.abs(open) < 1e-9 ? 0 : (open > 0 ? upper : lower) * Math.abs(open) ** arc;
  return [mix(INNER, OUTER, across), CORNER - drop + 0.04 * across + height];
}

/** The parts of the left eye that change with its shape. */
export function eyelids(shape: EyeShape): Surface[] {
  const rim = socketRim();
  const round = steps(rim.length - 1);
  // Only the skin inside the open eye's outline stretches, so the blush stays where it is.
  const widest = {
    ...OPEN_EYE,
    upper: Math.max(OPEN_EYE.upper, shape.upper),
    lower: Math.min(OPEN_EYE.lower, shape.lower),
  };
  const lid = patch('face', [undefined, widest, shape], [...rim.keys()], (ring, index) =>
    ring ? onFace(...lidAt(ring, round[index])) : rim[index],
  );
  const white = patch('white', [0, 1, 2], round, (ring, phase) => {
    const [x, y] = lidAt(ring === 0 ? shape : OPEN_EYE, phase);
    const spread = [1, 1.1, 0][ring];
    const [atX, atY] = [mix(IRIS.x, x, spread), mix(IRIS.y, y, spread)];
    return { ...onFace(atX, atY, -[0, 0.24, 0.26][ring]), uv: [0.5, 0.5 - (atY - IRIS.y) * 1.2] };
  });
  const line = (from: number, to: number, above: number, thickness: (t: number) => number): number[][] =>
    steps(14).map((t) => {
      const [x, y] = lidAt(shape, mix(from, to, t));
      return [x, y + above + thickness(t) * 0.4, thickness(t)];
    });
  const opening = (shape.upper - shape.lower) / (OPEN_EYE.upper - OPEN_EYE.lower);
  const flick = (phase: number, reach: number, rise: number): Surface => {
    const [x, y] = lidAt(shape, phase);
    const lift = mix(-0.06, rise, opening);
    return stroke('lash', [
      [x - 0.03, y + 0.02, 0.032],
      [x + reach * 0.55, y + 0.02 + lift * 0.3, 0.022],
      [x + reach, y + 0.02 + lift, 0],
    ]);
  };
  const taper = (t: number): number => Math.sin(t * Math.PI);
  const lash = (t: number): number => mix(0.028, 0.052, opening) * ramp(t, -0.12, 0.4) * ramp(t, 1.08, 0.8);
  return [
    lid,
    white,
    stroke('lash', line(mix(0, 0.025, opening), mix(0.5, 0.515, opening), 0, lash)),
    flick(0.43, 0.14, 0.04),
    flick(0.37, 0.14, 0.09),
    stroke(
      'line',
      line(0.6, 0.84, -0.008, (t) => 0.012 * opening * taper(t)),
      0.012,
    ),
    stroke(
      'line',
      line(0.13, 0.33, 0.115, (t) => 0.007 * opening * taper(t)),
      0.012,
    ),
  ];
}

function disc(material: MaterialName, x: number, y: number, width: number, height: number, depth: number): Surface {
  const skin = { 左目: 1 };
  return patch(material, [0, 0.5, 1], steps(20, 0, FULL_CIRCLE), (out, angle) => {
    const [u, v] = [out * Math.sin(angle), out * Math.cos(angle)];
    return { ...onFace(x + u * width, y - v * height, -depth), skin, uv: [0.5 + 0.49 * u, 0.5 + 0.49 * v] };
  });
}

/** The left iris, which rotates behind the lids. Pass −1 if it will be mirrored, so both eyes' highlights match. */
export function iris(side: number): Surface[] {
  const { x, y, width, height, depth } = IRIS;
  return [
    disc('iris', x, y, width, height, depth),
    disc('glint', x + 0.085 * side, y + 0.09, 0.07, 0.08, depth - 0.018),
    disc('glint', x - 0.105 * side, y - 0.14, 0.03, 0.034, depth - 0.018),
  ];
}
