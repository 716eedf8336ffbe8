import { InputError } from '../base/message.ts';
import { excerpt } from '../text/numbers.ts';
import { checkCount, toNumber } from './checks.ts';
import type { Tempo } from './draft.ts';
import { say } from './messages.ts';

export const DEFAULT_BPM = 120;
const HIGHEST_BPM = 10_000;

function badTempo(found: string): InputError {
  return new InputError(say('score.badTempo', { found: excerpt(found), limit: HIGHEST_BPM }));
}

/** Reads a tempo as text. Its range is checked only if it takes effect. */
export function tempoIn(text: string): number {
  const bpm = toNumber(text);
  if (Number.isNaN(bpm)) throw badTempo(text);
  return bpm;
}

/** The index of the last item whose key is at most `value`, or -1. The keys must ascend. */
export function lastAtMost<Item>(items: readonly Item[], value: number, keyOf: (item: Item) => number): number {
  let [low, high] = [-1, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (keyOf(items[middle]) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Returns the function from a beat to its time in seconds after `firstBeat`. The first tempo also holds before it. */
export function tempoMap(tempos: readonly Tempo[], firstBeat = 0): (beat: number) => number {
  checkCount(tempos.length);
  const sorted = tempos.length > 0 ? tempos.toSorted((a, b) => a.beat - b.beat) : [{ beat: 0, bpm: DEFAULT_BPM }];
  const stretches: (Tempo & { seconds: number })[] = [];
  const timeIn = (stretch: (typeof stretches)[number], beat: number): number =>
    stretch.seconds + ((beat - stretch.beat) * 60) / stretch.bpm;
  for (const [index, { beat, bpm }] of sorted.entries()) {
    if (sorted[index + 1]?.beat === beat) continue;
    if (!(bpm > 0 && bpm <= HIGHEST_BPM)) throw badTempo(String(bpm));
    const previous = stretches.at(-1);
    stretches.push({ beat, bpm, seconds: previous ? timeIn(previous, beat) : 0 });
  }
  const timeOf = (beat: number): number => {
    const index = lastAtMost(stretches, beat, (stretch) => stretch.beat);
    return timeIn(stretches[Math.max(index, 0)], beat);
  };
  const zero = timeOf(firstBeat);
  return (beat) => timeOf(beat) - zero;
}
