import { median } from '../../math/numbers.ts';
import type { Surface, Surfaces } from './stage-surfaces.ts';

/** Where a dancer stands on one frame: her soles, and her height. */
export interface Stance {
  readonly x: number;
  readonly z: number;
  readonly soles: number;
  readonly height: number;
}

/** In body heights: how far a floor may be above or below the soles and still be the one that she stands on. */
const [ABOVE, BELOW] = [0.04, 0.25];
/** In body heights: a surface further up than this is not the top of something that she is inside. */
const DEEPEST = 5;
/** In body heights: the rings of lines around her. Furniture, such as a low table, fills at most the inner one. */
const RINGS = [0.2, 0.45, 0.7];
const BEARINGS = 8;
/** In units: a short dancer is not stood in a gap of the stage that a usual one would not fit. */
const USUAL_HEIGHT = 20;

/** Whether the stage cuts through her body on this line, or has her inside it with nothing to stand on. */
function isBlocked(line: readonly Surface[], { soles, height }: Stance): boolean {
  const over = line.filter((surface) => surface.height > soles + ABOVE * height);
  if (over.some((surface) => surface.height < soles + height && surface.seenFrom !== 'below')) return true;
  const hasFloor = line.some((surface) => !over.includes(surface) && surface.height > soles - BELOW * height);
  return !hasFloor && over.length > 0 && over[0].seenFrom === 'above' && over[0].height < soles + DEEPEST * height;
}

/** The lowest floor over her soles that has room for her. */
function floorOver(line: readonly Surface[], { soles, height }: Stance): number | undefined {
  const room = Math.max(height, USUAL_HEIGHT);
  return line.find(
    (floor) =>
      floor.seenFrom !== 'below' &&
      floor.height > soles + ABOVE * height &&
      !line.some((other) => other.height > floor.height + 1e-3 && other.height < floor.height + room),
  )?.height;
}

/** How far she must rise to stand on the stage. 0 if she is not buried in it. */
export function riseOut(surfaces: Surfaces, stance: Stance): number {
  const { x, z, soles, height } = stance;
  // The lines lie on a grid, so that those of nearby stances are found only once. It is offset to miss seams of the mesh.
  const onGrid = (value: number, offset: number): number => Math.round(value) + offset;
  const lines = RINGS.flatMap((radius, ring) =>
    Array.from({ length: BEARINGS }, (_, step) => {
      const bearing = (2 * Math.PI * (step + ring / 2)) / BEARINGS;
      return surfaces(
        onGrid(x + radius * height * Math.cos(bearing), 0.13),
        onGrid(z + radius * height * Math.sin(bearing), 0.07),
      );
    }),
  );
  const blocked = lines.filter((line) => isBlocked(line, stance));
  const near = lines.slice(0, BEARINGS).filter((line) => blocked.includes(line));
  if (blocked.length <= lines.length / 2 || near.length < BEARINGS / 4) return 0;
  const floors = (near.length > BEARINGS / 2 ? near : blocked).flatMap((line) => floorOver(line, stance) ?? []);
  return floors.length > 0 ? median(floors) - soles : 0;
}
