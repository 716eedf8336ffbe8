import { DEGREES } from '../../../engine/math/numbers.ts';
import { scaled, unit, vec3Of } from '../../../engine/math/vectors.ts';
import type { Controls } from '../../../engine/tools/camera/pilot/flight.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';

/** The keys, by their place on the keyboard, that move rightwards, upwards and forwards: first the way back. */
const MOVES = [
  ['KeyA', 'KeyD'],
  ['KeyQ', 'KeyE'],
  ['KeyS', 'KeyW'],
] as const;
/** The keys that change the camera's three angles, for those who fly without a mouse. */
const TURNS = [
  ['KeyK', 'KeyI'],
  ['KeyL', 'KeyJ'],
  ['KeyZ', 'KeyC'],
] as const;

export const FLIGHT_KEYS: ReadonlySet<string> = new Set([...MOVES, ...TURNS].flat());

/** How many times faster the camera moves and turns with Shift. */
const FAST = 3;

/** `fov` is in degrees. A key turns by about one picture's height a second, whatever the lens. */
export function controlsOf(held: ReadonlySet<string>, isFast: boolean, speed: number, fov: number): Controls {
  const along = (pairs: typeof MOVES | typeof TURNS): Vec3 =>
    vec3Of((axis) => Number(held.has(pairs[axis][1])) - Number(held.has(pairs[axis][0])));
  const factor = isFast ? FAST : 1;
  return { move: scaled(unit(along(MOVES)), speed * factor), turn: scaled(along(TURNS), (fov / DEGREES) * factor) };
}
