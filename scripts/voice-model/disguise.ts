import { ramp } from '../../engine/math/numbers.ts';
import type { Random } from '../../engine/math/random.ts';
import { FEATURES, SPEAKER_CEPSTRA } from '../../engine/tools/lips/voice/features.ts';
import { CEPSTRA, POINT_HERTZ, writeCepstrum } from '../../engine/tools/lips/voice/timbre.ts';

/** The cepstrum of a random frequency response. Voices differ most at the top, and microphones at the bottom. */
function colouring(decibels: number, random: Random): Float32Array {
  const waves = [0.5, 1, 2, 3.5].map((cycles) => ({ cycles, phase: random.between(0, 7), gain: random.between(0, 1) }));
  const [top, bottom] = [random.between(-2, 2), random.between(-1, 1)];
  const response = POINT_HERTZ.map((hertz, point) => {
    const angle = (2 * Math.PI * point) / POINT_HERTZ.length;
    const ripple = waves.reduce((sum, { cycles, phase, gain }) => sum + gain * Math.sin(cycles * angle + phase), 0);
    return decibels * (0.7 * ripple + top * ramp(hertz, 2300, 3600) + bottom * ramp(hertz, 500, 150));
  });
  const cepstrum = new Float32Array(CEPSTRA);
  writeCepstrum(response, cepstrum);
  return cepstrum;
}

/** Changes features in place to those of a slightly different voice, so that the few that we have cannot be memorised. */
export function disguise(features: Float32Array, random: Random): void {
  const [lasting, passing] = [colouring(5.5, random), colouring(3, random)];
  const firstMean = FEATURES - SPEAKER_CEPSTRA;
  for (let column = 0; column < FEATURES; column++) {
    let offset = random.between(-1, 1) * (column < CEPSTRA ? 0.1 + 0.04 * column : 0.25);
    if (column < CEPSTRA) offset += lasting[column] + passing[column];
    if (column >= firstMean) offset += lasting[column - firstMean];
    for (let at = column; at < features.length; at += FEATURES) features[at] += offset;
  }
}
