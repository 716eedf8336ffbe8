import { median, mix } from '../../math/numbers.ts';
import { type Drums, drumsOf } from './drums.ts';
import { periodOf } from './find-tempo.ts';
import { pulseOf } from './pulse.ts';
import { smoothBeats } from './smooth-beats.ts';
import type { Spectrogram } from './spectrogram.ts';
import { steadyBeats } from './steady-beats.ts';
import { HOP, tempoCurve } from './tempo-curve.ts';
import { trackBeats } from './track-beats.ts';

const USUAL_BPM = 120;
/** Speech, rain and a voice alone repeat less clearly than this. The shorter they are, the more they do by chance. */
const leastClarity = (steps: number): number => 0.09 + 2.5 / Math.sqrt(steps);
/** A step of tempo by this ratio or more could as well be a step the other way, to half or twice the new tempo. */
const AMBIGUOUS_STEP = 1.27;
/** The fewest beats in which the drums tell a beat from a half beat. */
const FEWEST_BEATS = 24;

/** The spectrogram as it would be if these beats were `period` steps apart. */
function straightened({ hertz, levels, steps }: Spectrogram, beats: readonly number[], period: number): Spectrogram {
  const length = Math.floor((beats.length - 1) * period);
  const straight = new Float32Array(length * hertz.length);
  for (let step = 0; step < length; step++) {
    const beat = Math.floor(step / period);
    const source = Math.max(
      0,
      Math.min(steps - 1, Math.round(mix(beats[beat], beats[beat + 1], step / period - beat))),
    );
    straight.set(levels.subarray(source * hertz.length, (source + 1) * hertz.length), step * hertz.length);
  }
  return { steps: length, hertz, levels: straight };
}

export const usualPeriod = (beats: readonly number[]): number =>
  median(beats.slice(1).map((step, i) => step - beats[i]));

/** How many of these beats make one beat as a listener would tap it. */
function levelOf(spectrogram: Spectrogram, beats: readonly number[]): number {
  if (beats.length < FEWEST_BEATS / 2) return 1;
  // One pause of half a beat makes the half beats of the whole look like beats, so its thirds are heard too.
  const thirds = [0, 1, 2].map((index) => beats.slice((index * beats.length) / 3, ((index + 1) * beats.length) / 3));
  const levels = [beats, ...thirds.filter(({ length }) => length >= FEWEST_BEATS)].map((piece) => {
    const period = usualPeriod(piece);
    const straight = straightened(spectrogram, piece, period);
    return (steadyBeats(straight, drumsOf(straight))?.period ?? period) / period;
  });
  // Where they differ by an octave, the tempo nearer to the usual one wins.
  const isOctave = (level: number): boolean => Math.abs(Math.abs(Math.log2(level / levels[0])) - 1) < 0.05;
  const oddness = (level: number): number => Math.abs(Math.log((level * usualPeriod(beats)) / periodOf(USUAL_BPM)));
  return levels.filter(isOctave).reduce((best, level) => (oddness(level) < oddness(best) ? level : best), levels[0]);
}

/** Multiplies each stretch of the tempo curve to the level of the beat. */
function levelled(spectrogram: Spectrogram, periods: readonly number[], beats: readonly number[]): number[] {
  const starts = [0];
  for (let row = 1; row < periods.length; row++) {
    const isStep = Math.abs(Math.log(periods[row] / periods[row - 1])) > Math.log(AMBIGUOUS_STEP);
    const room = Math.min(row - starts[starts.length - 1], periods.length - row) * HOP;
    if (isStep && room > FEWEST_BEATS * periods[row]) starts.push(row);
  }
  return starts.flatMap((start, index) => {
    const end = starts[index + 1] ?? periods.length;
    const within = beats.filter((step) => step >= start * HOP && step < end * HOP);
    const level = levelOf(spectrogram, within);
    return periods.slice(start, end).map((period) => period * level);
  });
}

/** The fractional steps of beats that follow the tempo wherever it goes. Undefined if the song has no pulse. */
export function followTempo(spectrogram: Spectrogram, drums: Drums, accents: Float32Array): number[] | undefined {
  const { periods, clarity } = tempoCurve(pulseOf(drums.both), periodOf(USUAL_BPM));
  if (clarity < leastClarity(accents.length)) return undefined;
  const first = trackBeats(accents, periods);
  if (first.length < 8) return undefined;
  const better = levelled(spectrogram, periods, smoothBeats(accents, first));
  const isSame = better.every((period, row) => Math.abs(period / periods[row] - 1) < 0.05);
  return smoothBeats(accents, isSame ? first : trackBeats(accents, better));
}
