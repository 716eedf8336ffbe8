import type { Random } from '../../engine/math/random.ts';
import { downsample, VOICE_RATE } from '../../engine/tools/lips/voice/downsample.ts';
import { featuresOf } from '../../engine/tools/lips/voice/features.ts';
import { measureVoice, STEPS_PER_SECOND } from '../../engine/tools/lips/voice/measure-voice.ts';
import { PHONES } from '../../engine/tools/lips/voice/network.ts';
import { accentOf } from './articulate.ts';
import { compose } from './compose.ts';
import { addHum, addNoise, record } from './room.ts';
import { synthesise } from './synthesise.ts';
import { scaleBetween, type Take } from './take.ts';

export interface Example {
  readonly features: Float32Array;
  /** An index into `PHONES` for each step, or -1 where the phone is unknown. */
  readonly phones: Int8Array;
}

/** A random man, woman or child, who sings or speaks. */
export function inventedTake(random: Random): Take {
  const [size, isSung] = [random.between(0, 1), random.chance(0.62)];
  const tract = (0.92 + 0.36 * size) * random.between(0.93, 1.07);
  const hertz = 100 * 2.9 ** size * scaleBetween(random, 0.8, isSung ? 2.1 : 1.3);
  const vibrato = isSung && random.chance(0.7) ? random.between(0, 1) : 0;
  const singer = { tract, vibrato, accent: accentOf(random) };
  return synthesise(compose(random, hertz, isSung, random.between(2, 7)), singer, random);
}

/** A room with nobody in it. */
export function emptyTake(random: Random): Take {
  const samples = Float32Array.from({ length: 2 * VOICE_RATE }, () => random.between(-1e-4, 1e-4));
  const take: Take = { rate: VOICE_RATE, samples, labels: [{ phone: 'silence', start: 0, end: 2 }] };
  addNoise(take, 20, random);
  if (random.chance(0.5)) addHum(take, random.between(0, 40), random);
  return take;
}

/** Plays a take `speed` times as fast, which also changes the size of the speaker, and records it in a random room. */
export function exampleOf({ rate, samples, labels }: Take, speed: number, random: Random): Example {
  const played: Take = {
    rate: VOICE_RATE,
    samples: downsample({ rate: rate * speed, channels: [samples] }),
    labels: labels.map(({ phone, start, end }) => ({ phone, start: start / speed, end: end / speed })),
  };
  if (random.chance(0.85)) record(played, random);
  // Some recordings are cut to one sound, with no pause to show the level of their noise.
  const long = played.labels.filter(({ phone, start, end }) => phone !== 'silence' && end - start > 0.4);
  const cut = random.chance(0.15) ? long[0] : undefined;
  const from = cut?.start ?? 0;
  const heard = played.samples.subarray(Math.round(from * VOICE_RATE), cut && Math.round(cut.end * VOICE_RATE));
  const measures = measureVoice(heard);
  const phones = new Int8Array(measures.steps).fill(-1);
  const stepAt = (seconds: number): number => Math.max(0, Math.ceil((seconds - from) * STEPS_PER_SECOND));
  for (const { phone, start, end } of played.labels) phones.fill(PHONES.indexOf(phone), stepAt(start), stepAt(end));
  return { features: featuresOf(measures), phones };
}
