// The cuts that the song's form, the singers and a dancer's change of place call for, whatever the rhythm of the cuts around them.

import { type FrameRange, uniteRanges } from '../../../document/ranges.ts';
import { randomOf } from '../../../math/random.ts';
import { beatOfFrame, frameOfBeat } from '../../music/beat-grid.ts';
import { jumpsIn } from './breaks.ts';
import type { Cues } from './cues.ts';
import { type CutCandidate, candidateNear } from './cut-candidates.ts';
import type { Style } from './styles.ts';

/** In frames: the shortest shot, and the shortest in a burst. Anything shorter looks like a flash. */
export const [SHORTEST_SHOT, SHORTEST_FLASH] = [12, 7];

/** The cuts of a burst, in beats before its end. They come faster as they go. */
const BURSTS = [
  [4, 3, 2, 1, 0.5],
  [4, 2.5, 1.5, 1, 0.5],
  [3, 2, 1, 0.5],
  [2, 1, 0.5],
] as const;

export interface FixedCuts {
  readonly cuts: readonly number[];
  readonly bursts: readonly FrameRange[];
}

/** The frames on which a chorus begins after something else. */
export function chorusStarts({ passages }: Cues): number[] {
  return passages.flatMap(({ isChorus, range: [first] }, at) => {
    const before = passages[at - 1];
    return isChorus && first > 0 && !(before?.isChorus && before.range[1] + 1 === first) ? first : [];
  });
}

/** The frames on which a fill or the lift into a chorus ends, with the chance that each gets a burst of cuts. */
function burstEnds(cues: Cues, { bursts }: Style): [end: number, chance: number][] {
  const [{ grid, fills }, intoChorus] = [cues, chorusStarts(cues)];
  const isLift = (end: number): boolean => intoChorus.some((start) => Math.abs(start - end) < 2 * grid.framesPerBeat);
  const ofFills = fills.map(([, last]) => last + 1);
  return [
    ...ofFills.map((end): [number, number] => [end, isLift(end) ? 2 * bursts : bursts / 2]),
    ...intoChorus
      .filter((start) => ofFills.every((end) => Math.abs(start - end) >= 2 * grid.framesPerBeat))
      .map((start): [number, number] => [start, bursts]),
  ];
}

/** `usual` is a shot's usual length in frames. The cuts lie inside the range, in order, and none is close to another. */
export function fixedCuts(
  cues: Cues,
  style: Style,
  candidates: readonly CutCandidate[],
  [first, last]: FrameRange,
  usual: number,
  seed: number,
): FixedCuts {
  const { grid, passages, singers, dancers } = cues;
  const cuts = [first, last + 1];
  for (const jump of jumpsIn(cues, [first, last]))
    if (cuts.every((other) => Math.abs(other - jump) >= SHORTEST_FLASH)) cuts.push(jump);
  const fix = (frame: number, reach: number, room: number): number | undefined => {
    const cut = candidateNear(candidates, frame, reach);
    if (cut === undefined || cuts.includes(cut)) return cut;
    if (cuts.some((other) => Math.abs(other - cut) < room)) return undefined;
    cuts.push(cut);
    return cut;
  };
  const room = Math.max(SHORTEST_SHOT, (usual > 120 ? 0.7 : 0.25) * usual);
  for (const { range } of passages) fix(range[0], 2 * grid.framesPerBeat, room);
  singers.forEach(({ start, end, actors }, at) => {
    const [before, after] = [singers[at - 1], singers[at + 1]];
    const goesOn = before && String(before.actors) === String(actors) && start - before.end < usual;
    // The cut leads the voice a little, so that the singer is seen to begin.
    if (!goesOn && (actors.length < dancers.length || before?.end === start)) fix(start - 3, grid.framesPerBeat, room);
    if (actors.length < dancers.length && !(after && after.start - end < usual)) fix(end + 3, grid.framesPerBeat, room);
  });
  const bursts = burstEnds(cues, style).flatMap(([end, chance]): FrameRange[] => {
    const random = randomOf(seed, end, 5);
    // Between long shots, or in a ballad, a burst would be a fault in the film.
    if (!random.chance(chance * (1 - cues.gentleness) * Math.min(1, (75 / usual) ** 3))) return [];
    const landing = fix(end, grid.framesPerBeat, room);
    if (landing === undefined) return [];
    const pattern = BURSTS[Math.floor(random.between(0, BURSTS.length))];
    const made = pattern.flatMap(
      (beats) => fix(frameOfBeat(grid, beatOfFrame(grid, landing) - beats), 1.5, SHORTEST_FLASH) ?? [],
    );
    return made.length > 0 ? [[made[0], landing - 1]] : [];
  });
  return { cuts: cuts.slice(2).sort((a, b) => a - b), bursts: uniteRanges(bursts) };
}
