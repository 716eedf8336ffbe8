import { type BeatGrid, MAX_BPM, MIN_BPM } from '../../document/project.ts';
import { mean } from '../../math/numbers.ts';
import { changedGrid, TEMPO_RATIOS } from './change-grid.ts';
import { beatInMap, tempoMapOf, timeInMap } from './tempo-map.ts';

export const MIN_TAPS = 4;

const TAP_ERROR = 0.04;

/** Fits a line through taps, given in seconds. Skipped beats are tolerated. */
function fitTaps(taps: readonly number[]): { period: number; beats: number[] } {
  const gaps = taps.slice(1).map((tap, index) => tap - taps[index]);
  const usual = gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1];
  const beats = [0];
  for (const gap of gaps) beats.push(beats[beats.length - 1] + Math.round(gap / usual));
  const middle = mean(beats);
  const slope = taps.reduce((sum, tap, index) => sum + (tap - taps[0]) * (beats[index] - middle), 0);
  return { period: slope / beats.reduce((sum, beat) => sum + (beat - middle) ** 2, 0), beats };
}

/**
 * The tempo of taps, and the first tap's time as corrected by the rest. Tapping is too imprecise for a whole song, so
 * taps that agree with the grid `found` in the song, or with a multiple of it, take that grid's exact values.
 */
export function tappedGrid(taps: readonly number[], found?: BeatGrid): Pick<BeatGrid, 'bpm' | 'first'> | undefined {
  if (taps.length < 2) return undefined;
  const { period, beats } = fitTaps(taps);
  const tapped = 60 / period;
  const ratio = found && TEMPO_RATIOS.find((each) => Math.abs((each * found.bpm) / tapped - 1) < TAP_ERROR);
  const bpm = found && ratio ? ratio * found.bpm : Math.round(tapped * 10) / 10;
  if (!(bpm >= MIN_BPM && bpm <= MAX_BPM)) return undefined;
  const first = taps.reduce((sum, tap, index) => sum + tap - (beats[index] * 60) / bpm, 0) / taps.length;
  if (!found || !ratio || ![1, 2, 1 / 2].includes(ratio)) return { bpm, first };
  const half = 30 / found.bpm;
  return { bpm, first: found.first + Math.round((first - found.first) / half) * half };
}

/** The grid for taps that were made in time with the song. `known` is the grid that they may agree with. */
export function gridFromTaps(taps: readonly number[], known?: BeatGrid, old?: BeatGrid): BeatGrid | undefined {
  const beatsPerBar = old?.beatsPerBar ?? 4;
  let tapped: BeatGrid | undefined;
  if (known?.tempoMap) {
    // Where the tempo changes, the taps are compared with it as they would fall if it were steady.
    const { bpm, tempoMap } = known;
    const even = tappedGrid(
      taps.map((tap) => (beatInMap(tempoMap, tap) * 60) / bpm),
      { bpm, first: 0, beatsPerBar },
    );
    tapped =
      even && changedGrid(known, { bpm: even.bpm, first: timeInMap(tempoMap, (even.first * bpm) / 60), beatsPerBar });
  }
  if (!tapped?.tempoMap) {
    const steady = tappedGrid(taps, known?.tempoMap ? undefined : known);
    tapped = steady && { ...steady, beatsPerBar };
  }
  if (!tapped) return undefined;
  // Keep the first bar near where it was, so that the bar numbers stay about the same.
  const map = tempoMapOf(tapped);
  const bars = beatInMap(map, old?.first ?? 0) / beatsPerBar;
  return changedGrid(tapped, { first: timeInMap(map, beatsPerBar * (old ? Math.round(bars) : Math.ceil(bars))) });
}
