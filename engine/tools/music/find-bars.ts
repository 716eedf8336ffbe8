import { mean, ramp } from '../../math/numbers.ts';
import { meanTimbre, timbreDistance, timbresOf } from './bar-features.ts';
import { type Spectrogram, STEPS_PER_SECOND } from './spectrogram.ts';
import { timeInMap } from './tempo-map.ts';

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

const hitsOn = (spectrogram: Spectrogram, beats: readonly number[]): Float32Array[] =>
  beats.map((beat) => spectrumOver(spectrogram, beat - 1, beat + 7));

/** Three or four. `beats` are spectrogram steps. */
export function beatsPerBarOf(spectrogram: Spectrogram, beats: readonly number[]): number {
  const hits = hitsOn(spectrogram, beats);
  const unlike = (lag: number): number => mean(hits.slice(lag).map((hit, i) => distance(hit, hits[i])));
  // Even identical beats differ slightly, depending on where the steps fall within them.
  const noise = 0.05 * mean(hits.map((hit) => Math.hypot(...hit)));
  return unlike(3) + noise < WALTZ_MARGIN * Math.min(unlike(2), unlike(4)) ? 3 : 4;
}

/** For each place in the bar, its share of the song's marked changes of sound, above an even share. */
function entrances(spectrogram: Spectrogram, beats: readonly number[], beatsPerBar: number): number[] {
  const timbres = timbresOf(
    spectrogram,
    beats.map((step) => Math.max(0, step) / STEPS_PER_SECOND),
  );
  const changes = timbres.map((_, beat) => {
    if (beat < beatsPerBar || beat + beatsPerBar > timbres.length) return 0;
    return timbreDistance(
      meanTimbre(timbres.slice(beat - beatsPerBar, beat)),
      meanTimbre(timbres.slice(beat, beat + beatsPerBar)),
    );
  });
  const votes = Array.from({ length: beatsPerBar }, () => 0);
  for (const [beat, change] of changes.entries())
    if (change === Math.max(...changes.slice(Math.max(0, beat - beatsPerBar), beat + beatsPerBar + 1)))
      votes[beat % beatsPerBar] += ramp(change, 0.15, 0.5);
  // One or two changes prove little.
  return votes.map((vote) => (vote - mean(votes)) / (mean(votes) * beatsPerBar + 2));
}

/** How well each of the first beats suits as the start of a bar: the chord changes, on the bass drum and not the snare. */
export function downbeatScores(spectrogram: Spectrogram, beats: readonly number[], beatsPerBar: number): number[] {
  const { hertz } = spectrogram;
  const [bass, tones] = [BASS_HERTZ, TONES_HERTZ].map((top) => hertz.filter((middle) => middle < top).length);
  const hits = hitsOn(spectrogram, beats);
  const reach = beatsPerBar === 3 ? 3 : 2;
  const map = beats.map((time, beat) => ({ beat, time }));
  const spans = (from: number): Float32Array =>
    spectrumOver(spectrogram, timeInMap(map, from), timeInMap(map, from + reach));
  const sumOver = (hit: Float32Array, from: number, to: number): number =>
    hit.subarray(from, to).reduce((sum, level) => sum + level, 0);
  const cues = [
    { weight: 2, of: beats.map((_, beat) => distance(spans(beat - reach), spans(beat), tones)) },
    { weight: 1, of: hits.map((hit) => sumOver(hit, 0, bass)) },
    { weight: 0.5, of: hits.map((hit) => sumOver(hit, bass, tones)) },
  ];
  const treble = hits.map((hit) => sumOver(hit, tones, hertz.length));
  const standsOut = (values: readonly number[], place: number, every: number): number =>
    mean(values.filter((_, beat) => beat % every === place % every)) / (mean(values) || 1) - 1;
  return entrances(spectrogram, beats, beatsPerBar).map((entrance, place) => {
    // A snare falls on two beats of a bar, and a crash or an accent on only the first.
    const [here, opposite] = [place, place + 2].map((beat) => (beatsPerBar === 4 ? standsOut(treble, beat, 4) : 0));
    const heard = cues.reduce((sum, { weight, of }) => sum + weight * standsOut(of, place, beatsPerBar), 0);
    return heard + entrance - Math.max(0, Math.min(here, opposite)) + (here - opposite) / 2;
  });
}

/** The index of the first beat that starts a bar. Music usually starts with one. */
export function findDownbeat(spectrogram: Spectrogram, beats: readonly number[], beatsPerBar: number): number {
  const scores = downbeatScores(spectrogram, beats, beatsPerBar).map(
    (score, place) => score + (place === 0 ? 0.35 : 0),
  );
  return scores.indexOf(Math.max(...scores));
}
