// The moves that mark the song's form: a reveal, a whip into a chorus, and punch-ins when the chorus returns.

import type { CameraMove } from '../../../document/camera-moves.ts';
import { SIZES } from '../../../document/shot-facts.ts';
import type { Random } from '../../../math/random.ts';
import { framesIn } from '../events/runs.ts';
import type { Cues } from './cues.ts';
import { dancedFrames, type Slot } from './slot.ts';
import type { Style } from './styles.ts';

/** The fraction of the film in which a reveal or a whip may have the face out of the picture. */
const AWAY = 0.011;
/** In frames: the shortest shot that a whip may begin or end, and how long a whip loses the face for. */
const [WHIPPED, WHIP_AWAY] = [20, 9];
/** In frames: how long a reveal may be. It spends about `REVEAL_AWAY` of that below the face. */
const [REVEAL, REVEAL_AWAY] = [[40, 110], 0.65] as const;

export function withAccents(
  { grid, passages, gentleness, danced }: Cues,
  slots: readonly Slot[],
  style: Style,
  random: Random,
): Slot[] {
  const accents = slots.map((): CameraMove[] => []);
  const chance = style.accents * (1 - gentleness);
  let away = AWAY * dancedFrames(danced, slots);
  const isPlain = (index: number, shortest: number): boolean => {
    const slot = slots[index];
    return slot !== undefined && !slot.insert && accents[index].length === 0 && framesIn(slot.range) >= shortest;
  };
  slots.forEach(({ role }, index) => {
    if (role !== 'lift' || away < WHIP_AWAY || !isPlain(index, WHIPPED) || !isPlain(index - 1, WHIPPED)) return;
    if (!random.chance(1.5 * chance)) return;
    const amount = random.sign() * 40;
    accents[index - 1].push({ move: 'whip', amount });
    accents[index].push({ move: 'whipIn', amount });
    away -= WHIP_AWAY;
  });
  for (const { range, returns } of passages) {
    if (returns === 0 || !random.chance(chance * returns)) continue;
    const index = slots.findLastIndex(
      ({ range: [first, last], size, sweep, role }, at) =>
        first >= range[0] &&
        last <= range[1] &&
        !sweep &&
        !role &&
        SIZES.indexOf(size) >= SIZES.indexOf('knee') &&
        isPlain(at, 3.5 * grid.framesPerBeat),
    );
    accents[index]?.push({ move: 'punch', amount: 9 });
  }
  // A reveal introduces the dancer, so it is made once, and early.
  const revealed = slots.findIndex(
    ({ range, size, sweep, casts, spread, role }, index) =>
      range[0] < slots[slots.length - 1].range[1] / 3 &&
      framesIn(range) <= Math.min(REVEAL[1], away / REVEAL_AWAY) &&
      (size === 'bust' || size === 'waist') &&
      !sweep &&
      role !== 'lift' &&
      casts[0].length + spread.length === 1 &&
      isPlain(index, REVEAL[0]),
  );
  if (style.inserts > 0) accents[revealed]?.push({ move: 'reveal', amount: 100, easing: 'inOut' });
  return slots.map((slot, index) => (accents[index].length > 0 ? { ...slot, accents: accents[index] } : slot));
}
