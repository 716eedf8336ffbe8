import { mix } from '../../engine/math/numbers.ts';
import type { Random } from '../../engine/math/random.ts';
import { type Accent, targetOf } from './articulate.ts';
import type { Segment } from './compose.ts';
import { addAt, filter, Resonator, rmsOf } from './filters.ts';
import { type Label, phoneOf, scaleBetween, type Take } from './take.ts';

const RATE = 16_000;
/** Samples between two moves of the vocal tract. */
const BLOCK = 40;
const BANDWIDTHS = [70, 90, 130, 200, 260, 350, 450];

export interface Singer {
  /** Multiplies the formants: about 1 for a man, 1.18 for a woman and 1.35 for a child. */
  readonly tract: number;
  /** The depth of the vibrato, in semitones. */
  readonly vibrato: number;
  readonly accent: Accent;
}

/** The power of a signal, smoothed both ways over about 12 ms. */
function powerOf(samples: Float32Array): Float32Array {
  const power = samples.map((sample) => sample * sample);
  for (let i = 1; i < power.length; i++) power[i] = mix(power[i - 1], power[i], 0.005) + 1e-20;
  for (let i = power.length - 2; i >= 0; i--) power[i] = mix(power[i + 1], power[i], 0.005);
  return power;
}

/** A source-filter voice. Its quality is drawn from `random`. */
export function synthesise(segments: readonly Segment[], { tract, vibrato, accent }: Singer, random: Random): Take {
  const upper = [3500, 4400, 5400, 6400].map((hertz) => hertz * random.between(0.85, 1.08));
  const [openShare, tilt] = [random.between(0.4, 0.9), scaleBetween(random, 400, 8000)];
  const [breathiness, damping] = [scaleBetween(random, 0.004, 0.12), scaleBetween(random, 0.7, 2.8)];
  const [jitter, vibratoHertz] = [scaleBetween(random, 0.001, 0.015), random.between(4.5, 7)];
  const [agility, release, tuning] = [random.between(0.08, 0.22), random.between(0.12, 0.4), random.between(0.9, 1.2)];
  const length = BLOCK * segments.reduce((sum, { seconds }) => sum + Math.round((seconds * RATE) / BLOCK), 0);
  const [tone, gains, breath, hiss] = Array.from({ length: 4 }, () => new Float32Array(length));
  const [tube, throat] = [0, 1].map(() => BANDWIDTHS.map(() => new Resonator()));
  const teeth = new Resonator();
  const labels: Label[] = [];
  let formants = accent[segments[0].vowel];
  let [at, phase, flow, dulled, muffled, waver] = [0, 0, 0, 0, 0, 0];
  let [hertz, voice, muffle] = [segments[0].hertz, 0, 0];
  for (const segment of segments) {
    const target = targetOf(segment, accent, random);
    const [blocks, gain] = [Math.round((segment.seconds * RATE) / BLOCK), 10 ** (segment.decibels / 20)];
    labels.push({ phone: phoneOf(segment.phoneme), start: at / RATE, end: (at + blocks * BLOCK) / RATE });
    teeth.tune(target.hissHertz * tract, target.hissHertz / 3, RATE);
    for (let block = 0; block < blocks; block++) {
      const isResting = segment.phoneme === 'pau' && block < 20;
      if (!isResting) formants = formants.map((now, index) => mix(now, target.formants[index], agility));
      if (!isResting) hertz = mix(hertz, segment.hertz, 0.07);
      voice = mix(voice, target.voice * gain, release);
      muffle = mix(muffle, target.muffle, 0.4);
      waver = 0.9 * waver + jitter * random.between(-1, 1);
      const swing = vibrato * Math.sin((2 * Math.PI * vibratoHertz * at) / RATE);
      const pitch = hertz * 2 ** (swing / 12) * (1 + waver);
      for (const [index, formant] of [...formants, ...upper].entries()) {
        // A singer opens the jaw on high notes, so that the first formant stays near the pitch.
        const tuned = Math.max(formant * tract, index < 2 ? (1 + 0.7 * index) * tuning * hertz : 0);
        const bandwidth = BANDWIDTHS[index] * damping * (1 + (index > 0 ? 1.5 * muffle : 0)) + hertz / 12;
        tube[index].tune(tuned, bandwidth, RATE);
        throat[index].tune(tuned, bandwidth + (index > 0 ? 60 : 400), RATE);
      }
      const noise = block >= target.closure * blocks ? gain : 0;
      for (const end = at + BLOCK; at < end; at++) {
        phase = (phase + pitch / RATE) % 1;
        const opened = Math.min(1, phase / openShare);
        const pulse = 6.75 * opened * opened * (1 - opened);
        const source = ((pulse - flow) * RATE) / (8 * pitch) + breathiness * (0.3 + pulse) * random.between(-1, 1);
        flow = pulse;
        dulled = mix(dulled, source, 1 - Math.exp((-2 * Math.PI * tilt) / RATE));
        let [voiced, whispered] = [dulled, random.between(-1, 1) * target.aspiration * noise + 1e-20];
        for (let index = 0; index < tube.length; index++) {
          voiced = tube[index].next(voiced);
          whispered = throat[index].next(whispered);
        }
        muffled = mix(muffled, voiced, 0.15);
        tone[at] = mix(voiced, muffled, 0.85 * muffle);
        gains[at] = voice * (1 + 0.12 * swing + 3 * waver);
        breath[at] = whispered;
        hiss[at] = teeth.next(random.between(-1, 1) * target.hiss * noise + 1e-20);
      }
    }
  }
  // The nose and the windpipe add resonances and dips of their own, and trained singers have one near 3 kHz.
  for (let count = 0; count < 4; count++) {
    filter(tone, 'peak', scaleBetween(random, 250, 3000) / RATE, random.between(2, 5), random.between(-9, 7));
  }
  if (random.chance(0.4)) filter(tone, 'peak', (3000 * tract) / RATE, random.between(1.5, 4), random.between(5, 22));
  // The formants change the loudness far more than a singer would allow.
  const power = powerOf(tone);
  const samples = tone.map((sample, i) => (0.1 * sample * gains[i]) / Math.sqrt(power[i]));
  for (const part of [breath, hiss]) addAt(samples, part, rmsOf(samples) * random.between(0.02, 0.08));
  return { rate: RATE, samples, labels };
}
