import FFT from 'fft.js';
import { memoize } from '../../../formats/base/memoize.ts';
import { mean, mix, quantile } from '../../math/numbers.ts';
import { riseAt } from './envelope.ts';
import { type Mono, type Spectrogram, STEPS_PER_SECOND } from './spectrogram.ts';

const WINDOW = 2048;
/** The notes that are compared, as MIDI numbers: from A2, where the window tells semitones apart, to A7. */
const [LOWEST_NOTE, NOTES] = [45, 60];
const SLOTS = 8;
/** The upper edges of the bands that describe the sound of the instruments. */
const TIMBRE_HERTZ = [90, 180, 400, 900, 2000, 4000, 5600, Infinity];
const COLUMNS = 2 * TIMBRE_HERTZ.length;

export interface Bar {
  /** How far each note stands above its neighbours, in each eighth of the bar. The whole has length 1. */
  readonly notes: Float32Array;
  /** The logarithm of each band's level, and then of its onsets. */
  readonly timbre: Float32Array;
  /** An amplitude that is greater for a full sound than for one loud instrument. */
  readonly energy: number;
}

function noteFinder({ samples, rate }: Mono): (seconds: number) => Float32Array {
  const fft = new FFT(WINDOW);
  const hann = Float64Array.from({ length: WINDOW }, (_, i) => 1 - Math.cos((2 * Math.PI * i) / WINDOW));
  const noteOf = Int16Array.from({ length: WINDOW / 2 }, (_, bin) =>
    bin === 0 ? -1 : Math.round(69 - LOWEST_NOTE + 12 * Math.log2((bin * rate) / WINDOW / 440)),
  );
  const [input, output] = [new Float64Array(WINDOW), new Float64Array(2 * WINDOW)];
  return (seconds) => {
    const start = Math.round(seconds * rate) - WINDOW / 2;
    input.fill(0);
    for (let i = Math.max(0, -start); i < Math.min(WINDOW, samples.length - start); i++)
      input[i] = samples[start + i] * hann[i];
    fft.realTransform(output, input);
    const powers = new Float32Array(NOTES);
    for (let bin = 0; bin < noteOf.length && noteOf[bin] < NOTES; bin++)
      if (noteOf[bin] >= 0) powers[noteOf[bin]] += output[2 * bin] ** 2 + output[2 * bin + 1] ** 2;
    const levels = powers.map((power) => power ** 0.25);
    return levels.map((level, note) => level - mean(levels.subarray(Math.max(0, note - 3), note + 4)));
  };
}

/** For each step, the sums of each band's levels and onsets before it. */
const runningSums = memoize((spectrogram: Spectrogram): Float64Array => {
  const { steps, hertz, levels } = spectrogram;
  const bandOf = hertz.map((middle) => TIMBRE_HERTZ.findIndex((top) => middle < top));
  const sums = new Float64Array((steps + 1) * COLUMNS);
  for (let step = 0; step < steps; step++) {
    const row = (step + 1) * COLUMNS;
    sums.copyWithin(row, row - COLUMNS, row);
    for (let band = 0; band < hertz.length; band++) {
      sums[row + bandOf[band]] += levels[step * hertz.length + band];
      sums[row + TIMBRE_HERTZ.length + bandOf[band]] += riseAt(spectrogram, step, band);
    }
  }
  return sums;
});

function levelsOver(spectrogram: Spectrogram, start: number, end: number): Float32Array {
  const [from, to] = [start, end].map((seconds) => Math.min(spectrogram.steps, Math.round(seconds * STEPS_PER_SECOND)));
  const sums = runningSums(spectrogram);
  return Float32Array.from(
    { length: COLUMNS },
    (_, at) => (sums[to * COLUMNS + at] - sums[from * COLUMNS + at]) / Math.max(1, to - from),
  );
}

/** The timbre between each of the times and the next, relative to what is usual in the song. */
export function timbresOf(spectrogram: Spectrogram, times: readonly number[]): Float32Array[] {
  const levels = times.slice(1).map((end, index) => levelsOver(spectrogram, times[index], end));
  const columns = Array.from(levels[0], (_, band) => levels.map((each) => each[band]));
  const usual = columns.map((column) => quantile(column, 0.75) || quantile(column, 1) || 1);
  return levels.map((level) => level.map((value, band) => Math.log(0.1 + value / usual[band])));
}

/** Describes each bar between the bar lines `lines`, which are in seconds. */
export function barFeatures(mono: Mono, spectrogram: Spectrogram, lines: readonly number[]): Bar[] {
  const notesAt = noteFinder(mono);
  return timbresOf(spectrogram, lines).map((timbre, bar) => {
    const notes = new Float32Array(SLOTS * NOTES);
    for (let slot = 0; slot < SLOTS; slot++)
      notes.set(notesAt(mix(lines[bar], lines[bar + 1], (slot + 0.5) / SLOTS)), slot * NOTES);
    const length = Math.hypot(...notes) || 1;
    const levels = levelsOver(spectrogram, lines[bar], lines[bar + 1]).subarray(0, TIMBRE_HERTZ.length);
    return { notes: notes.map((value) => value / length), timbre, energy: mean(levels.map(Math.sqrt)) ** 2 };
  });
}

/** 1 where two bars have the same notes, and about 0 where they share none. `b` may be some semitones `higher`. */
export function sameNotes({ notes: a }: Bar, { notes: b }: Bar, higher = 0): number {
  let sum = 0;
  for (let i = Math.max(0, -higher); i < Math.min(a.length, a.length - higher); i++) sum += a[i] * b[i + higher];
  return sum;
}

/** The root-mean-square difference between two timbres. 0.7 is a doubling of every band. */
export function timbreDistance(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let band = 0; band < a.length; band++) sum += (a[band] - b[band]) ** 2;
  return Math.sqrt(sum / a.length);
}

export function meanTimbre(timbres: readonly Float32Array[]): Float32Array {
  return timbres[0].map((_, band) => mean(timbres.map((timbre) => timbre[band])));
}
