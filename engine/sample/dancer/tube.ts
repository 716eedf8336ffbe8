import type { Vec3 } from '../../../formats/base/vectors.ts';
import { add, cross, minus } from '../../math/vectors.ts';
import { FULL_CIRCLE, steps, unitOrUp } from './geometry.ts';
import type { MaterialName } from './materials.ts';
import type { Skin, Surface } from './patch.ts';

export interface Ring {
  readonly centre: Vec3;
  /** Roughly where the broad side faces. */
  readonly facing: Vec3;
  /** Half sizes: across the broad side, and through it. */
  readonly width: number;
  readonly depth: number;
  readonly skin: Skin;
  readonly v?: number;
  readonly edge?: number;
}

/** Oval rings along a path. The texture's u runs across the broad side. */
export function tube(material: MaterialName, rings: readonly Ring[], sides = 8): Surface {
  const around = steps(sides, FULL_CIRCLE / 4, FULL_CIRCLE * 1.25);
  const rows = rings.map(({ centre, facing, width, depth, skin, v = 0, edge }, index) => {
    const path = minus((rings[index + 1] ?? rings[index]).centre, (rings[index - 1] ?? rings[index]).centre);
    const across = unitOrUp(cross(path, facing));
    const out = unitOrUp(cross(across, path));
    return around.map((angle) => {
      const position = add(add(centre, across, width * Math.sin(angle)), out, depth * Math.cos(angle));
      return { position, skin, edge, uv: [0.5 + 0.5 * Math.sin(angle), v] as const };
    });
  });
  return { material, rows };
}

/** A squashed ball: `radii` are across, up and towards `facing`. */
export function bead(material: MaterialName, centre: Vec3, radii: Vec3, facing: Vec3, skin: Skin): Surface {
  const rings = [0, 1, 2, 3, 4, 5].map((step) => {
    const [girth, height] = [Math.sin((step / 10) * FULL_CIRCLE), Math.cos((step / 10) * FULL_CIRCLE)];
    return {
      centre: add(centre, [0, radii[1], 0], height),
      facing,
      width: radii[0] * girth,
      depth: radii[2] * girth,
      skin,
    };
  });
  return tube(material, rings);
}

/** 1 up to `from`, then narrowing to 0 at t = 1. */
export function taper(t: number, from: number): number {
  return 1 - Math.max(0, (t - from) / (1 - from)) ** 2;
}
