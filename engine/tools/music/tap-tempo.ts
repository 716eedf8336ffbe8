import { type BeatGrid, MAX_BPM, MIN_BPM } from '../../document/project.ts';
import { mean } from '../../math/numbers.ts';

export const MIN_TAPS = 4;

/** The ratios by which a detected tempo is commonly wrong. */
const RATIOS = [1, 2, 1 / 2, 3 / 2, 2 / 3, 3, 1 / 3, 4 / 3, 3 / 4];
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
  const ratio = found && RATIOS.find((each) => Math.abs((each * found.bpm) / tapped - 1) < TAP_ERROR);
  const bpm = found && ratio ? ratio * found.bpm : Math.round(tapped * 10) / 10;
  if (!(bpm >= MIN_BPM && bpm <= MAX_BPM)) return undefined;
  const first = taps.reduce((sum, tap, index) => sum + tap - (beats[index] * 60) / bpm, 0) / taps.length;
  if (!found || !ratio || ![1, 2, 1 / 2].includes(ratio)) return { bpm, first };
  const half = 30 / found.bpm;
  return { bpm, first: found.first + Math.round((first - found.first) / half) * half };
}
