import type { Vec3 } from '../../../formats/base/vectors.ts';
import { ramp } from '../../math/numbers.ts';
import { FULL_CIRCLE, refine, rowWithKey, steps } from './geometry.ts';
import type { MaterialName } from './materials.ts';
import { type Point, patch, type Skin, type Surface } from './patch.ts';

export const ON_HEAD: Skin = { 頭: 1 };

/** Height, half width, z of the front, z of the back. */
const PROFILE = refine(
  [
    [19.5, 0, 0.05, 0.05],
    [19.15, 0.88, -0.82, 0.98],
    [18.7, 1.17, -1.12, 1.26],
    [18.1, 1.26, -1.21, 1.34],
    [17.6, 1.24, -1.19, 1.26],
    [17.2, 1.15, -1.22, 1.02],
    [16.92, 0.98, -1.18, 0.7],
    [16.68, 0.69, -1.09, 0.35],
    [16.5, 0.3, -0.99, -0.25],
    [16.43, 0, -0.85, -0.82],
  ],
  4,
);

const HEIGHTS = [
  19.5, 19.15, 18.7, 18.35, 18.08, 17.92, 17.76, 17.6, 17.44, 17.3, 17.2, 17.12, 17.02, 16.92, 16.8, 16.68, 16.58, 16.5,
  16.45, 16.43,
];
/** Fractions of the half width across the face, then the back of the head as angles. */
const FRONT = [0, 0.06, 0.14, 0.23, 0.32, 0.41, 0.5, 0.59, 0.68, 0.76, 0.85, 0.92, 0.97];
const ANGLES = [...FRONT.map(Math.asin), ...steps(4, FULL_CIRCLE / 4, FULL_CIRCLE / 2)];
/** The rows and columns between which the eyelids take the place of the grid. */
const SOCKET = { top: 4, bottom: 10, inner: 2, outer: 10 };

/** How far forward the face is. It is flatter than an oval at the eyes, and has a small nose. */
function faceZ(x: number, y: number): number {
  const [, width, front, back] = rowWithKey(PROFILE, y);
  const power = 2 + 0.6 * ramp(y, 16.6, 17.4) * ramp(y, 19.2, 18.2);
  const fullness = Math.max(0, 1 - Math.abs(x / (width || 1)) ** power) ** (1 / power);
  const nose = 0.125 * ramp(Math.abs(x), 0.17, 0) * (y > 17.2 ? ramp(y, 17.6, 17.2) : ramp(y, 17.02, 17.2));
  return (front + back + (front - back) * fullness) / 2 - nose;
}

function headPoint(position: Vec3, edge: number): Point {
  return {
    position,
    skin: ON_HEAD,
    uv: [Math.max(0.01, Math.abs(position[0]) / 1.5), Math.min(0.99, (19.5 - position[1]) / 3)],
    edge,
  };
}

/** `lift` is towards the viewer; negative is inside the head. */
export function onFace(x: number, y: number, lift = 0): Point {
  return headPoint([x, y, faceZ(x, y) - lift], 0);
}

/** A line drawn on the face: x, y and half thickness for each of its points. */
export function stroke(material: MaterialName, points: readonly (readonly number[])[], lift = 0.02): Surface {
  return patch(material, [1, -1], [...points.keys()], (side, index) => {
    const [x, y, thickness] = points[index];
    const [from, to] = [points[index - 1] ?? points[index], points[index + 1] ?? points[index]];
    const slope = Math.atan2(to[1] - from[1], to[0] - from[0]);
    return onFace(x - side * thickness * Math.sin(slope), y + side * thickness * Math.cos(slope), lift);
  });
}

function gridPoint(row: number, column: number): Point {
  const [y, angle] = [HEIGHTS[row], ANGLES[column]];
  const [, width, front, back] = rowWithKey(PROFILE, y);
  const x = width * Math.sin(angle);
  const z = column < FRONT.length ? faceZ(x, y) : (front + back + (front - back) * Math.cos(angle)) / 2;
  const bySocket = row >= SOCKET.top && row <= SOCKET.bottom && column >= SOCKET.inner && column <= SOCKET.outer;
  return headPoint([x, y, z], bySocket ? 0 : 0.85);
}

/** The whole head, with a hole for each eye. */
export function head(): Surface {
  const last = ANGLES.length - 1;
  const grid = patch('face', [...HEIGHTS.keys()], steps(2 * last, -last, last).map(Math.round), (row, column) => {
    const { position, ...rest } = gridPoint(row, Math.abs(column));
    return { ...rest, position: [position[0] * Math.sign(column), position[1], position[2]] };
  });
  const hole = (row: number, cell: number): boolean => {
    const column = cell < last ? last - 1 - cell : cell - last;
    return row >= SOCKET.top && row < SOCKET.bottom && column >= SOCKET.inner && column < SOCKET.outer;
  };
  return { ...grid, hole };
}

/** The rim of the left eye's hole: from the inner corner over the top, and back to it. */
export function socketRim(): Point[] {
  const { top, bottom, inner, outer } = SOCKET;
  const middle = (top + bottom) / 2;
  const corners = [
    [middle, inner],
    [top, inner],
    [top, outer],
    [bottom, outer],
    [bottom, inner],
    [middle, inner],
  ];
  const sides = corners.slice(1).flatMap(([row, column], index) => {
    const [fromRow, fromColumn] = corners[index];
    return steps(Math.abs(row - fromRow + column - fromColumn))
      .slice(1)
      .map((t) =>
        gridPoint(Math.round(fromRow + (row - fromRow) * t), Math.round(fromColumn + (column - fromColumn) * t)),
      );
  });
  return [gridPoint(middle, inner), ...sides];
}
