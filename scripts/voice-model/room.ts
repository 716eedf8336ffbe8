import type { Random } from '../../engine/math/random.ts';
import { addAt, filter, rmsOf } from './filters.ts';
import { oneOf, scaleBetween, type Take } from './take.ts';

const amplitude = (decibels: number): number => 10 ** (decibels / 20);

function whiteNoise(length: number, random: Random): Float32Array {
  const noise = new Float32Array(length);
  for (let i = 0; i < length; i++) noise[i] = random.between(-1, 1);
  return noise;
}

/** `seconds` is the time to fade by 60 dB. `decibels`, here and below, is relative to the take. */
export function addReverb({ rate, samples }: Take, seconds: number, decibels: number, random: Random): void {
  const wet = new Float32Array(samples.length);
  for (let comb = 0; comb < 8; comb++) {
    const line = new Float32Array(Math.round(random.between(0.017, 0.06) * rate));
    const [feedback, sign] = [amplitude((-60 * line.length) / rate / seconds), random.sign()];
    for (let i = 0, at = 0; i < samples.length; i++, at = at + 1 < line.length ? at + 1 : 0) {
      wet[i] += sign * line[at];
      line[at] = samples[i] + feedback * line[at];
    }
  }
  filter(wet, 'low', random.between(2000, 3900) / rate);
  addAt(samples, wet, rmsOf(samples) * amplitude(decibels));
}

export function addNoise({ rate, samples }: Take, decibels: number, random: Random): void {
  const noise = whiteNoise(samples.length, random);
  const low = noise.slice();
  filter(low, 'low', scaleBetween(random, 80, 2000) / rate, 0.4);
  addAt(noise, low, scaleBetween(random, 0.1, 12));
  addAt(samples, noise, rmsOf(samples) * amplitude(decibels));
}

export function addHum({ rate, samples }: Take, decibels: number, random: Random): void {
  const [mains, slope] = [oneOf(random, [50, 60, 50, 60, 100, 120]), random.between(0.7, 3)];
  const hum = new Float32Array(samples.length);
  for (let harmonic = oneOf(random, [1, 3, 5, 9]); harmonic > 0; harmonic--) {
    const [gain, turn] = [random.between(0.3, 1) / harmonic ** slope, (2 * Math.PI * mains * harmonic) / rate];
    for (let i = 0; i < hum.length; i++) hum[i] += gain * Math.sin(turn * i + harmonic);
  }
  addAt(samples, hum, rmsOf(samples) * amplitude(decibels));
}

/** Puts a breath into each pause that is long enough. */
export function addBreaths({ rate, samples, labels }: Take, decibels: number, random: Random): void {
  const rms = rmsOf(samples) * amplitude(decibels);
  for (const { phone, start, end } of labels) {
    if (phone !== 'silence' || end - start < 0.25) continue;
    const breath = whiteNoise(Math.round((end - start - 0.1) * rate), random);
    for (const hertz of [750, 1500, 2700]) {
      filter(breath, 'peak', (hertz * random.between(0.7, 1.3)) / rate, 3, random.between(4, 20));
    }
    filter(breath, 'high', random.between(200, 900) / rate);
    const swell = breath.map((sample, i) => sample * Math.sin((Math.PI * i) / breath.length));
    addAt(samples.subarray(Math.round((start + 0.05) * rate)), swell, rms);
  }
}

/** Changes a take, in place, as some microphone in some room would. */
export function record(take: Take, random: Random): void {
  const { rate, samples } = take;
  if (random.chance(0.4)) addBreaths(take, random.between(-30, -8), random);
  if (random.chance(0.35)) addReverb(take, scaleBetween(random, 0.2, 1.8), random.between(-22, -3), random);
  for (let band = oneOf(random, [0, 2, 3, 4]); band > 0; band--) {
    filter(samples, 'peak', scaleBetween(random, 120, 5000) / rate, random.between(0.3, 1.5), random.between(-9, 9));
  }
  if (random.chance(0.35)) filter(samples, 'high', scaleBetween(random, 60, 350) / rate);
  if (random.chance(0.1)) {
    const ceiling = rmsOf(samples) * random.between(1.5, 4);
    for (let i = 0; i < samples.length; i++) samples[i] = ceiling * Math.tanh(samples[i] / ceiling);
  }
  if (random.chance(0.7)) addNoise(take, random.between(-55, -10), random);
  if (random.chance(0.2)) addHum(take, random.between(-35, -8), random);
  if (random.chance(0.12)) for (let pass = 0; pass < 5; pass++) filter(samples, 'low', 3700 / rate, 0.85);
}
