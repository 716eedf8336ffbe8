import { trackId } from '../../engine/document/track.ts';
import { quantile } from '../../engine/math/numbers.ts';
import { sampleKey } from '../../engine/playback/sampling/sample-track.ts';

/** The corpus's lip keys that people made. */
export const PEOPLES_LIPS = [
  'shows/gimme/GimmeGimme_with_emotion.vmd',
  'shows/sweet_magic/sweetmagic-lip.vmd',
  'motions/wavefile/wavefile_v2.vmd',
];

/** Each time that a vowel's morph leaves 0 and returns to it, with the frames of its rise and fall. */
function pulsesOf(weights) {
  const pulses = [];
  for (let frame = 1; frame < weights.length; frame++) {
    if (weights[frame] < 0.02) continue;
    const start = frame - 1;
    while (weights[frame] >= 0.02) frame++;
    const run = weights.slice(start, frame);
    const peak = Math.max(...run);
    const first = run.find((weight, at) => at > 0 && weight >= (run[at + 1] ?? 0));
    const top = start + run.findIndex((weight) => weight >= 0.9 * first);
    pulses.push({ start, top, fall: start + run.findLastIndex((weight) => weight >= 0.6 * peak), end: frame, peak });
  }
  return pulses;
}

/** The openings of a clip's mouth, in order. Of two morphs that rise together to mix a vowel, the stronger counts. */
export function openingsOf(clip, last) {
  const pulses = [...'あいうえお'].flatMap((name) => {
    const track = clip.tracks.get(trackId('morph', name));
    const weights = Array.from({ length: track ? last + 2 : 0 }, (_, frame) => sampleKey(track, frame).values[0]);
    return pulsesOf(weights).map((pulse) => ({ ...pulse, name }));
  });
  const sorted = pulses.sort((a, b) => a.start - b.start || b.peak - a.peak);
  return sorted.filter(({ start }, at) => start !== sorted[at - 1]?.start);
}

/** The 10th, 50th and 90th percentiles. Overlap is how long another vowel rises before the last has ended. */
export function lipFigures(clip, last) {
  const openings = openingsOf(clip, last);
  const spread = (values) => [0.1, 0.5, 0.9].map((share) => Math.round(100 * quantile(values, share)) / 100);
  const overlaps = openings
    .slice(1)
    .flatMap(({ start, name }, at) => (name === openings[at].name ? [] : openings[at].end - start));
  return {
    attack: spread(openings.map(({ start, top }) => top - start)),
    peak: spread(openings.map(({ peak }) => peak)),
    release: spread(openings.map(({ fall, end }) => end - fall)),
    overlap: spread(overlaps.filter((frames) => frames >= 0)),
  };
}
