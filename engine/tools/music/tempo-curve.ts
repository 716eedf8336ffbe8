import { mean } from '../../math/numbers.ts';
import { smoothed } from './envelope.ts';
import { autocorrelation, periodOf, SEARCHED_BPM } from './find-tempo.ts';

/** The tempo is measured this many steps apart, over a window of eight seconds. */
export const HOP = 50;
const WINDOW = 800;
/** The ratio between neighbouring periods that are tried. */
const FINENESS = 1.01;
const MULTIPLES = [1, 2, 3, 4];
/** What it costs to change the period by one place, and at most to change it by any number up to `FURTHEST`. */
const [DRIFT, JUMP, FURTHEST] = [0.02, 1.5, 52];
/** What it costs in each window to be an octave from the usual period. */
const OCTAVE_COST = 0.15;

const SHORTEST = periodOf(SEARCHED_BPM.most * 1.1);
const PERIODS = Array.from(
  { length: Math.ceil(Math.log(periodOf(SEARCHED_BPM.least / 1.1) / SHORTEST) / Math.log(FINENESS)) },
  (_, place) => SHORTEST * FINENESS ** place,
);

export interface TempoCurve {
  /** The period in steps, at every `HOP`th step. It may be half a beat, or two beats. */
  readonly periods: readonly number[];
  /** How well the pulse repeats at that period, on average: 1 for a click, and near 0 for noise. */
  readonly clarity: number;
}

/** How well the pulse around a step repeats at each of the periods. */
function tempogramAt(pulse: Float32Array, step: number): number[] {
  const piece = Float32Array.from({ length: WINDOW }, (_, i) => {
    const at = step + i - WINDOW / 2;
    return at >= 0 && at < pulse.length ? pulse[at] * Math.sin((Math.PI * i) / WINDOW) : 0;
  });
  const likeness = autocorrelation(piece, WINDOW);
  const at = (lag: number): number =>
    likeness[Math.floor(lag)] * (1 - (lag % 1)) + likeness[Math.floor(lag) + 1] * (lag % 1);
  return PERIODS.map((period) => MULTIPLES.reduce((sum, times) => sum + at(times * period), 0) / MULTIPLES.length);
}

/** The likeliest course of the tempo through the song, by Viterbi's algorithm. `usual` is a period in steps. */
export function tempoCurve(pulse: Float32Array, usual: number): TempoCurve {
  const soft = smoothed(smoothed(pulse, 1), 1);
  const rows = Array.from({ length: Math.ceil(pulse.length / HOP) + 1 }, (_, row) => tempogramAt(soft, row * HOP));
  const unusual = PERIODS.map((period) => OCTAVE_COST * Math.log2(period / usual) ** 2);
  const costs = Array.from({ length: FURTHEST + 1 }, (_, by) => Math.min(DRIFT * by ** 1.5, JUMP + 0.01 * by));
  let scores = new Float64Array(PERIODS.length);
  const sources = rows.map((row) => {
    const from = new Uint8Array(PERIODS.length);
    scores = scores.map((_, place, before) => {
      let best = -Infinity;
      for (let other = Math.max(0, place - FURTHEST); other <= Math.min(before.length - 1, place + FURTHEST); other++) {
        const score = before[other] - costs[Math.abs(other - place)];
        if (score <= best) continue;
        best = score;
        from[place] = other;
      }
      return best + row[place] - unusual[place];
    });
    return from;
  });
  const path = [scores.indexOf(Math.max(...scores))];
  for (let row = rows.length - 1; row > 0; row--) path.push(sources[row][path[path.length - 1]]);
  path.reverse();
  return { periods: path.map((place) => PERIODS[place]), clarity: mean(path.map((place, row) => rows[row][place])) };
}
