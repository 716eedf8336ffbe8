import type { Detail } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { DEGREE, mix } from '../../../math/numbers.ts';
import type { Random } from '../../../math/random.ts';
import { add, between } from '../../../math/vectors.ts';
import { clutterAt, frontOf } from '../framing/angles.ts';
import type { Filmed } from '../framing/compose.ts';
import { riseOf, WIDEST } from '../framing/framing.ts';
import type { Clearance } from '../framing/scenery.ts';
import { spotsOf } from '../framing/spots.ts';
import { trackingKeys } from '../framing/tracking-shot.ts';

/** For each take of an insert: degrees that it looks down and rolls, and how its size and Y angle change. */
const LOOKS = [
  { down: 0, roll: 0, scale: [1.2, 0.95], turn: 0 },
  { down: 24, roll: 0, scale: [1, 1], turn: 16 },
  { down: -10, roll: 14, scale: [1.05, 1.05], turn: 0 },
  { down: 8, roll: 0, scale: [0.95, 1.45], turn: -8 },
  { down: 38, roll: -10, scale: [1.3, 1.15], turn: 0 },
  { down: -4, roll: 0, scale: [1.35, 1.35], turn: -24 },
] as const;
/** The number of sides that are weighed for each take. */
const TRIES = 5;

/** Inserts of one detail, each from its own side and height, and each with its own small move. `roominess` scales the picture. */
export function insertTakes(
  filmed: Filmed,
  part: Detail,
  clearance: Clearance,
  random: Random,
  count: number,
  roominess = 1,
): Track[] {
  const { dancers, range } = filmed;
  const [front, middle] = [frontOf(dancers, range, part), (range[0] + range[1]) >> 1];
  const [{ at }] = spotsOf(dancers, part, middle);
  const [reach, start] = [(part === 'eyes' ? 35 : 80) * DEGREE, Math.floor(random.between(0, LOOKS.length))];
  const taken: number[] = [];
  const costOf = (yaw: number): number => {
    const eye = add(at, [Math.sin(yaw), 0.1, -Math.cos(yaw)], dancers[0].proxy.height);
    const isBlocked = clearance(between(at, eye, 0.3), eye, middle) < 1;
    const sameness = Math.max(0, ...taken.map((other) => 1 - Math.abs(yaw - other) / (0.4 * reach)));
    return clutterAt(dancers, range, part, yaw) + Number(isBlocked) + 0.5 * sameness;
  };
  return Array.from({ length: count }, (_, index) => {
    const { down, roll, scale, turn } = LOOKS[(start + index) % LOOKS.length];
    const yaws = Array.from({ length: TRIES }, () => front + random.between(-reach, reach));
    const costs = yaws.map(costOf);
    const yaw = yaws[costs.indexOf(Math.min(...costs))];
    taken.push(yaw);
    const [pitch, across] = [part === 'eyes' ? down / 2 : down, random.between(-0.25, 0.25)];
    return trackingKeys(filmed, part, (step) => {
      const t = step / Math.max(1, range[1] - range[0]);
      return {
        rotation: [-pitch * DEGREE, yaw + (t - 0.5) * turn * DEGREE, roll * DEGREE],
        fov: Math.min(30, WIDEST[part] ?? 30),
        scale: roominess * mix(scale[0], scale[1], t),
        place: [across, riseOf(part)],
      };
    });
  });
}
