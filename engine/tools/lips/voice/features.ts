import { clamp, ramp } from '../../../math/numbers.ts';
import { smoothed } from '../../music/envelope.ts';
import { STEPS_PER_SECOND, VOICED, type VoiceMeasures } from './measure-voice.ts';
import { CEPSTRA } from './timbre.ts';

/** The coefficients whose running means describe the speaker and the microphone. */
export const SPEAKER_CEPSTRA = 8;
const SPEAKER_REACH = 10 * STEPS_PER_SECOND;
/** Decibels a step by which the memory of a loud sound fades. Reverberation fades faster. */
const FADE = 0.15;

/** How many numbers the network is given for each step. The cepstra come first, and their means last. */
export const FEATURES = CEPSTRA + SPEAKER_CEPSTRA + 8;

/** How far each level lies below the fading memory of those before it, or those after it if `direction` is -1. */
function dropsOf(levels: Float32Array, direction: 1 | -1): Float32Array {
  const drops = new Float32Array(levels.length);
  let held = -Infinity;
  for (let step = direction > 0 ? 0 : levels.length - 1; step >= 0 && step < levels.length; step += direction) {
    held = Math.max(held - FADE, levels[step]);
    drops[step] = held - levels[step];
  }
  return drops;
}

/** `FEATURES` numbers for each step, each of about unit size. None depends on the recording's gain. */
export function featuresOf(measures: VoiceMeasures): Float32Array {
  const { steps, levels, hertz, periodicity, cepstra, usualLevel, floorLevel } = measures;
  const features = new Float32Array(steps * FEATURES);
  let column = CEPSTRA;
  const addColumn = (values: Float32Array): void => {
    for (let step = 0; step < steps; step++) features[step * FEATURES + column] = values[step];
    column++;
  };
  for (let step = 0; step < steps; step++) {
    features.set(cepstra.subarray(step * CEPSTRA, (step + 1) * CEPSTRA), step * FEATURES);
  }

  const relative = levels.map((level) => clamp(level - usualLevel, -50, 15));
  const floor = clamp(floorLevel - usualLevel, -50, 15);
  const voicing = periodicity.map((value) => ramp(value, VOICED - 0.1, VOICED + 0.1));
  const octaves = hertz.map((value) => Math.log2(value / 220));
  addColumn(relative.map((level) => level / 12 + 1));
  addColumn(relative.map((level) => Math.min(30, level - floor) / 15 - 1));
  addColumn(dropsOf(relative, 1).map((drop) => Math.min(30, drop) / 8 - 1));
  addColumn(dropsOf(relative, -1).map((drop) => Math.min(30, drop) / 8 - 1));
  addColumn(periodicity.map((value) => 4 * value - 2));
  addColumn(octaves.map((value, step) => 1.5 * value * voicing[step]));

  const weights = voicing.map((value, step) => value * ramp(relative[step], -20, -5));
  const totals = smoothed(weights, SPEAKER_REACH);
  const speakerMean = (valueAt: (step: number) => number): Float32Array => {
    const weighted = weights.map((weight, step) => weight * valueAt(step));
    return smoothed(weighted, SPEAKER_REACH).map((sum, step) => sum / (totals[step] + 0.002));
  };
  const means = Array.from({ length: SPEAKER_CEPSTRA }, (_, order) =>
    speakerMean((step) => cepstra[step * CEPSTRA + order]),
  );
  // Where the timbre hardly varies, its mean describes one vowel rather than the speaker.
  const variance = speakerMean((step) =>
    means.reduce((sum, mean, order) => sum + (cepstra[step * CEPSTRA + order] - mean[step]) ** 2, 0),
  );
  addColumn(variance.map((value) => 1.5 * Math.sqrt(value) - 2));
  addColumn(speakerMean((step) => octaves[step]));
  for (const mean of means) addColumn(mean);
  return features;
}
