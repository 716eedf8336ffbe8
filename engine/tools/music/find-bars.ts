import { mean } from '../../math/numbers.ts';
import type { Spectrogram } from './spectrogram.ts';

const BASS_HERTZ = 150;
const TONES_HERTZ = 1500;
/** A waltz needs beats three apart to differ by less than this fraction of beats two or four apart. */
const WALTZ_MARGIN = 0.85;

/** The average spectrum between two steps. */
function spectrumOver({ steps, hertz, levels }: Spectrogram, start: number, end: number): Float32Array {
  const average = new Float32Array(hertz.length);
  for (let step = Math.max(0, Math.round(start)); step < Math.min(steps, Math.round(end)); step++) {
    for (let band = 0; band < average.length; band++)
      average[band] += levels[step * average.length + band] / (end - start);
  }
  return average;
}

function distance(a: Float32Array, b: Float32Array, bands = a.length): number {
  let sum = 0;
  for (let band = 0; band < bands; band++) sum += (a[band] - b[band]) ** 2;
  return Math.sqrt(sum);
}

/**
 * Finds the downbeat and the beats in a bar. A bar starts where the chord changes, on the bass drum and not on the
 * snare, and usually where the music starts. `beats` are spectrogram steps, `period` apart.
 */
export function findBars(
  spectrogram: Spectrogram,
  beats: readonly number[],
  period: number,
): { downbeat: number; beatsPerBar: number } {
  const { hertz } = spectrogram;
  const [bass, tones] = [BASS_HERTZ, TONES_HERTZ].map((top) => hertz.filter((middle) => middle < top).length);
  const hits = beats.map((beat) => spectrumOver(spectrogram, beat - 1, beat + 7));
  const unlike = (lag: number): number => mean(hits.slice(lag).map((hit, i) => distance(hit, hits[i])));
  // Even identical beats differ slightly, depending on where the steps fall within them.
  const noise = 0.05 * mean(hits.map((hit) => Math.hypot(...hit)));
  const beatsPerBar = unlike(3) + noise < WALTZ_MARGIN * Math.min(unlike(2), unlike(4)) ? 3 : 4;

  const reach = beatsPerBar === 3 ? 3 : 2;
  const spans = (from: number): Float32Array => spectrumOver(spectrogram, from, from + reach * period);
  const sumOver = (hit: Float32Array, from: number, to: number): number =>
    hit.subarray(from, to).reduce((sum, level) => sum + level, 0);
  const cues = [
    { weight: 2, of: beats.map((beat) => distance(spans(beat - reach * period), spans(beat), tones)) },
    { weight: 1, of: hits.map((hit) => sumOver(hit, 0, bass)) },
    { weight: 0.5, of: hits.map((hit) => sumOver(hit, bass, tones)) },
  ];
  const treble = hits.map((hit) => sumOver(hit, tones, hertz.length));
  const standsOut = (values: readonly number[], place: number, every: number): number =>
    mean(values.filter((_, beat) => beat % every === place % every)) / (mean(values) || 1) - 1;
  const scores = Array.from({ length: beatsPerBar }, (_, place) => {
    // A snare falls on two beats of a bar, and a crash or an accent on only the first.
    const [here, opposite] = [place, place + 2].map((beat) => (beatsPerBar === 4 ? standsOut(treble, beat, 4) : 0));
    const heard = cues.reduce((sum, { weight, of }) => sum + weight * standsOut(of, place, beatsPerBar), 0);
    return heard - Math.max(0, Math.min(here, opposite)) + (here - opposite) / 2 + (place === 0 ? 0.35 : 0);
  });
  return { downbeat: scores.indexOf(Math.max(...scores)), beatsPerBar };
}
