import { memoize } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BodyShape, type RigidBody } from '../../../formats/pmx/model.ts';

/** Closed loops of points, in the body's own axes. */
type Outline = readonly (readonly Vec3[])[];

const HALF_CIRCLE = Array.from({ length: 9 }, (_, step) => [
  Math.cos((step * Math.PI) / 8),
  Math.sin((step * Math.PI) / 8),
]);
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

function boxOutline([x, y, z]: Vec3): Outline {
  return [-1, 1].flatMap((side) => [
    SQUARE.map(([a, b]): Vec3 => [a * x, b * y, side * z]),
    SQUARE.map(([a, b]): Vec3 => [a * x, side * y, b * z]),
  ]);
}

/** A sphere is a capsule of no length. */
function capsuleOutline(radius: number, halfLength: number): Outline {
  const loop = (half: number): number[][] =>
    [1, -1].flatMap((side) => HALF_CIRCLE.map(([a, b]) => [side * a * radius, side * (b * radius + half)]));
  return [
    loop(halfLength).map(([a, b]): Vec3 => [a, b, 0]),
    loop(halfLength).map(([a, b]): Vec3 => [0, b, a]),
    ...[...new Set([halfLength, -halfLength])].map((y) => loop(0).map(([a, b]): Vec3 => [a, y, b])),
  ];
}

export const outlineOf = memoize(
  ({ shape, size }: RigidBody): Outline =>
    shape === BodyShape.box ? boxOutline(size) : capsuleOutline(size[0], shape === BodyShape.capsule ? size[1] / 2 : 0),
);
