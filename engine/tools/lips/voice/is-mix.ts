import { mean, quantile, ramp } from '../../../math/numbers.ts';
import { VOICE_RATE } from './downsample.ts';
import { STEPS_PER_SECOND, VOICED, type VoiceMeasures } from './measure-voice.ts';
import { decibels, powerSpectrum } from './power-spectrum.ts';

/** Long enough to tell the notes of a chord apart. */
const WINDOW = 2048;
const STEPS_APART = 10;
const BIN_HERTZ = VOICE_RATE / WINDOW;
const [LOWEST_BIN, BASS_BINS, HUM_BINS, BINS] = [30, 82, 190, 2350].map((hertz) => Math.round(hertz / BIN_HERTZ));
/** Reverberation holds stray notes too, but even in a hall they stay under this share. */
const STRAY_SHARE = 0.026;
/** A steady tone above `HUM_BINS` is a drone, and not hum, unless it is this many decibels below the voice. */
const LOUDEST_HUM = 22;
/** In decibels relative to the voice: the bass starts to count at the first, and suffices at the second. */
const BASS_LEVELS = [-24, -12];
const DEEP_HERTZ = 100;

/** The power that hum and steady noise rarely exceed in each bin. */
function noiseOf(spectra: readonly Float32Array[]): Float32Array {
  const powersIn = (bin: number): number[] => spectra.map((power) => power[bin]);
  return Float32Array.from({ length: BINS }, (_, bin) => 8 * quantile(powersIn(bin), 0.2));
}

/** The share of a spectrum's peaks, by amplitude, that are held tones and not harmonics of the pitch `hertz`. */
function strayShare(spectra: readonly Float32Array[], index: number, noise: Float32Array, hertz: number): number {
  const [earlier, before, power, after] = spectra.slice(index - 2, index + 2);
  let [stray, all] = [0, 0];
  for (let bin = LOWEST_BIN + 1; bin < BINS - 3; bin++) {
    const peak = power[bin];
    if (peak <= power[bin - 1] || peak < power[bin + 1]) continue;
    all += Math.sqrt(peak);
    const beside = Math.max(Math.min(power[bin - 2], power[bin - 3]), Math.min(power[bin + 2], power[bin + 3]));
    const isTone = peak > 8 * beside && peak > noise[bin];
    // An echo fades, where an instrument holds its note.
    const isHeld = peak > 0.5 * earlier[bin] && Math.min(before[bin], after[bin]) > 0.4 * peak;
    const harmonic = (bin * BIN_HERTZ) / hertz;
    if (isTone && isHeld && Math.abs(harmonic - Math.max(1, Math.round(harmonic))) > 0.15) stray += Math.sqrt(peak);
  }
  return stray / (all || 1);
}

/** The level of the bass below `hertz`, which a voice of that pitch cannot have made. */
function bassLevel(power: Float32Array, noise: Float32Array, hertz: number): number {
  const end = Math.min(BASS_BINS, (0.75 * hertz) / BIN_HERTZ);
  let sum = 0;
  for (let bin = LOWEST_BIN; bin < end; bin++) sum += Math.max(0, power[bin] - 2 * noise[bin]);
  return decibels(sum);
}

/** Backing music shows as held notes beside the voice's harmonics, or as a bass below them. */
export function soundsLikeMix(samples: Float32Array, measures: VoiceMeasures): boolean {
  const { steps, levels, hertz, periodicity, usualLevel } = measures;
  const spectrum = powerSpectrum(WINDOW, WINDOW);
  const spectra = Array.from({ length: Math.floor(steps / STEPS_APART) }, (_, index) => {
    const centre = (index * STEPS_APART * VOICE_RATE) / STEPS_PER_SECOND;
    return new Float32Array(spectrum(samples, centre).subarray(0, BINS));
  });
  const noise = noiseOf(spectra);
  const hum = noise.map((power, bin) =>
    bin < HUM_BINS ? power : Math.min(power, 10 ** ((usualLevel - LOUDEST_HUM) / 10)),
  );
  const [strays, basses]: number[][] = [[], []];
  for (let index = 2; index < spectra.length - 1; index++) {
    const step = index * STEPS_APART;
    if (levels[step] < usualLevel - 15) continue;
    strays.push(strayShare(spectra, index, hum, hertz[step]));
    basses.push(bassLevel(spectra[index], noise, periodicity[step] > VOICED ? hertz[step] : Infinity));
  }
  // Less than a second of sound is too little to judge by.
  if (strays.length * STEPS_APART < STEPS_PER_SECOND) return false;
  const bass = (quantile(basses, 0.75) - usualLevel - BASS_LEVELS[0]) / (BASS_LEVELS[1] - BASS_LEVELS[0]);
  // A deep voice has a bass of its own and an unsure pitch, but unlike a band it pauses.
  const isDeep =
    quantile(
      hertz.filter((_, step) => periodicity[step] > VOICED),
      0.25,
    ) < DEEP_HERTZ;
  const trust = isDeep ? 1 - 0.6 * ramp(usualLevel - quantile(levels, 0.15), 12, 28) : 1;
  // A few notes can overlap by chance, so a short recording needs more evidence.
  const stray = (mean(strays) * strays.length) / (strays.length + 8);
  return trust * (stray / STRAY_SHARE + Math.max(0, bass)) > 1;
}
