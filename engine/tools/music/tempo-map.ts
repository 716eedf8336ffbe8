import type { BeatGrid, BeatTime } from '../../document/project.ts';
import { clamp, countBelow, mix } from '../../math/numbers.ts';

export type TempoMap = readonly BeatTime[];

/** Times are kept to a tenth of a millisecond. */
export const roundedTime = (seconds: number): number => Math.round(seconds * 1e4) / 1e4 + 0;

function along(map: TempoMap, from: keyof BeatTime, to: keyof BeatTime, value: number): number {
  const below = countBelow(map, (entry) => entry[from], value);
  const next = clamp(below, 1, map.length - 1);
  const [a, b] = [map[next - 1], map[next]];
  return value === b[from] ? b[to] : mix(a[to], b[to], (value - a[from]) / (b[from] - a[from]));
}

export const timeInMap = (map: TempoMap, beat: number): number => along(map, 'beat', 'time', beat);

export const beatInMap = (map: TempoMap, time: number): number => along(map, 'time', 'beat', time);

/** The grid's own tempo map, or the one that its steady tempo amounts to. */
export function tempoMapOf({ bpm, first, tempoMap }: BeatGrid): TempoMap {
  return tempoMap ?? [0, bpm].map((beat) => ({ beat, time: first + (beat * 60) / bpm }));
}

/** Drops the entries that the rest place within `tolerance` seconds (Douglas and Peucker's method). */
export function simplified(map: TempoMap, tolerance: number): TempoMap {
  const ends = [map[0], map[map.length - 1]];
  const misses = map.map(({ beat, time }) => Math.abs(timeInMap(ends, beat) - time));
  const worst = misses.reduce((most, miss, index) => (miss > misses[most] ? index : most), 0);
  if (misses[worst] <= tolerance) return ends;
  return [...simplified(map.slice(0, worst + 1), tolerance), ...simplified(map.slice(worst), tolerance).slice(1)];
}

/** The slowest and the fastest tempo that hold for a bar, or undefined if the tempo is steady. */
export function tempoRange({ tempoMap, beatsPerBar }: BeatGrid): readonly [number, number] | undefined {
  const tempos = tempoMap?.flatMap(({ beat }) =>
    [-beatsPerBar, beatsPerBar].map(
      (span) => (60 * span) / (timeInMap(tempoMap, beat + span) - timeInMap(tempoMap, beat)),
    ),
  );
  return tempos && [tempos.reduce((a, b) => Math.min(a, b)), tempos.reduce((a, b) => Math.max(a, b))];
}
