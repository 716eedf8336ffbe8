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
/** In units. A short dancer is judged in the room of a usual one, or she would fit under a table or between gears. */
const USUAL_HEIGHT = 20;

const roomFor = ({ height }: Stance): number => Math.max(height, USUAL_HEIGHT);

const isOver = (surface: Surface, { soles, height }: Stance): boolean => surface.height > soles + ABOVE * height;

function hasFloor(line: readonly Surface[], stance: Stance): boolean {
  return line.some((surface) => !isOver(surface, stance) && surface.height > stance.soles - BELOW * stance.height);
}

/** Whether the stage cuts through her body on this line, or has her inside it with nothing to stand on. */
function isSolid(line: readonly Surface[], stance: Stance): boolean {
  const [{ soles, height }, over] = [stance, line.filter((surface) => isOver(surface, stance))];
  if (over.some((surface) => surface.height < soles + height && surface.seenFrom !== 'below')) return true;
  return !hasFloor(line, stance) && over[0]?.seenFrom === 'above' && over[0].height < soles + DEEPEST * height;
}

/** The lowest floor over her soles that has room for her. */
function floorOver(line: readonly Surface[], stance: Stance): number | undefined {
  const room = roomFor(stance);
  return line.find(
    (floor) =>
      floor.seenFrom !== 'below' &&
      isOver(floor, stance) &&
      !line.some((other) => other.height > floor.height + 1e-3 && other.height < floor.height + room),
  )?.height;
}

/** How far she must rise to stand on the stage. 0 if she is not buried in it. */
export function riseOut(surfaces: Surfaces, stance: Stance): number {
  const [{ x, z, soles }, room] = [stance, roomFor(stance)];
  // The lines lie on a grid, so that those of nearby stances are found only once. It is offset to miss seams of the mesh.
  const onGrid = (value: number, offset: number): number => Math.round(value) + offset;
  const lines = RINGS.flatMap((radius, ring) =>
    Array.from({ length: BEARINGS }, (_, step) => {
      const bearing = (2 * Math.PI * (step + ring / 2)) / BEARINGS;
      return surfaces(
        onGrid(x + radius * room * Math.cos(bearing), 0.13),
        onGrid(z + radius * room * Math.sin(bearing), 0.07),
      );
    }),
  );
  const solid = lines.filter((line) => isSolid(line, stance));
  if (solid.length < BEARINGS / 2) return 0;
  // A hole in a stage that she is otherwise inside, as between a wheel's spokes, is no place to stand either.
  const isHole = (line: readonly Surface[]): boolean =>
    !hasFloor(line, stance) && (floorOver(line, stance) ?? Infinity) < soles + DEEPEST * room;
  const blocked = lines.filter((line) => solid.includes(line) || isHole(line));
  const near = lines.slice(0, BEARINGS).filter((line) => blocked.includes(line));
  if (blocked.length <= lines.length / 2 || near.length < BEARINGS / 4) return 0;
  const floors = (near.length > BEARINGS / 2 ? near : blocked).flatMap((line) => floorOver(line, stance) ?? []);
  return floors.length > 0 ? Math.round((median(floors) - soles) * 1e4) / 1e4 : 0;
}
