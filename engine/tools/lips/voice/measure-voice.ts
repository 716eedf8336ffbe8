import { median, quantile } from '../../../math/numbers.ts';
import { VOICE_RATE } from './downsample.ts';
import { PITCH_SIZE, PITCH_WINDOW, pitchFinder } from './pitch.ts';
import { decibels, powerSpectrum, SILENT_DECIBELS, sumOf } from './power-spectrum.ts';
import { CEPSTRA, TIMBRE_SIZE, TIMBRE_WINDOW, timbreFinder } from './timbre.ts';

/** Step i is centred on i / STEPS_PER_SECOND. */
export const STEPS_PER_SECOND = 100;
/** The least periodicity at which a step has a pitch. */
export const VOICED = 0.4;

/** The width in hertz over which the peaks of an unpitched sound are taken. */
const NOISE_SPACING = 160;
/** Mains hum and rumble lie below this many hertz, and would hide the pauses. */
const LEVEL_FROM = 150;

/** What a recording sounds like at each step. Levels are in decibels. */
export interface VoiceMeasures {
  readonly steps: number;
  readonly levels: Float32Array;
  readonly hertz: Float32Array;
  readonly periodicity: Float32Array;
  /** `CEPSTRA` numbers for each step. */
  readonly cepstra: Float32Array;
  /** The level at which the voice usually sounds. */
  readonly usualLevel: number;
  /** The level of the quietest moments, which is that of the noise if the voice ever pauses. */
  readonly floorLevel: number;
}

/** The median of the loud, pitched steps: it does not depend on how much of the recording is pauses. */
function usualLevelOf(levels: Float32Array, periodicity: Float32Array): number {
  const pitched = levels.filter((_, step) => periodicity[step] > VOICED);
  const candidates = pitched.length >= 5 ? pitched : levels;
  const top = quantile(candidates, 0.99);
  return median(candidates.filter((level) => level > top - 18));
}

/** `samples` are at `VOICE_RATE`. `progress` is called with a fraction from 0 to 1. */
export function measureVoice(samples: Float32Array, progress?: (fraction: number) => void): VoiceMeasures {
  const steps = Math.ceil((samples.length / VOICE_RATE) * STEPS_PER_SECOND);
  const [levels, hertz, periodicity] = Array.from({ length: 3 }, () => new Float32Array(steps));
  const cepstra = new Float32Array(steps * CEPSTRA);
  const [longSpectrum, findPitch] = [powerSpectrum(PITCH_WINDOW, PITCH_SIZE), pitchFinder()];
  const [shortSpectrum, findTimbre] = [powerSpectrum(TIMBRE_WINDOW, TIMBRE_SIZE), timbreFinder()];
  const levelFrom = Math.round((LEVEL_FROM * TIMBRE_SIZE) / VOICE_RATE);
  for (let step = 0; step < steps; step++) {
    if (step % 500 === 0) progress?.(step / steps);
    const centre = (step * VOICE_RATE) / STEPS_PER_SECOND;
    const [long, short] = [longSpectrum(samples, centre), shortSpectrum(samples, centre)];
    const pitch = findPitch(long);
    levels[step] = decibels(sumOf(short, levelFrom, short.length));
    hertz[step] = pitch.hertz;
    if (levels[step] < SILENT_DECIBELS + 20) continue;
    periodicity[step] = pitch.periodicity;
    findTimbre(short, pitch.periodicity > VOICED ? pitch.hertz : NOISE_SPACING, cepstra.subarray(step * CEPSTRA));
  }
  const [usualLevel, floorLevel] = [usualLevelOf(levels, periodicity), quantile(levels, 0.03)];
  return { steps, levels, hertz, periodicity, cepstra, usualLevel, floorLevel };
}
