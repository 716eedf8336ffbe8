import type { Random } from '../../engine/math/random.ts';
import { accentOf, type Formants } from './articulate.ts';
import { addAt } from './filters.ts';
import { type Label, oneOf, scaleBetween, someVowels, type Take } from './take.ts';

const RATE = 12_000;

/** The amplitude at `hertz` of resonances in a row, side by side, or as bells on a low floor. */
function response(kind: 'cascade' | 'parallel' | 'bells', formants: Formants, width: number, hertz: number): number {
  const gains = formants.map((formant, index) => {
    const bandwidth = width * (1 + 0.3 * index);
    const resonance = 1 / Math.hypot(formant ** 2 - hertz ** 2, bandwidth * hertz);
    if (kind === 'cascade') return formant ** 2 * resonance;
    return (
      0.6 ** index *
      (kind === 'parallel'
        ? bandwidth * hertz * resonance
        : Math.exp(-(((hertz - formant) / (1.5 * bandwidth)) ** 2)) + 0.005)
    );
  });
  return gains.reduce((all, gain) => (kind === 'cascade' ? all * gain : all + gain));
}

/** Steady vowels with no breath or glide, as the simplest synthesisers make them. */
export function plainTake(random: Random): Take {
  const [accent, vowels, tract] = [accentOf(random), someVowels(random), random.between(0.97, 1.2)];
  const [kind, count] = [oneOf(random, ['cascade', 'cascade', 'parallel', 'bells'] as const), oneOf(random, [2, 3, 3])];
  const [width, slope] = [random.between(50, 130), random.between(0, 1.5)];
  const pitch = scaleBetween(random, 85, 270) * tract ** 3;
  const samples = new Float32Array(4 * RATE);
  const labels: Label[] = [];
  for (let start = 0; start < 3.1; start = labels[labels.length - 1].end) {
    if (random.chance(0.6)) {
      labels.push({ phone: 'silence', start, end: start + 0.3 });
      start += 0.3;
    }
    const [vowel, seconds] = [oneOf(random, vowels), random.between(0.15, 0.6)];
    const formants = accent[vowel].slice(0, count).map((formant) => formant * tract);
    const note = new Float32Array(Math.round(seconds * RATE));
    for (let harmonic = 1; harmonic * pitch < 5000; harmonic++) {
      const gain = response(kind, formants, width, harmonic * pitch) / harmonic ** slope;
      const turn = (2 * Math.PI * harmonic * pitch) / RATE;
      for (let i = 0; i < note.length; i++) note[i] += gain * Math.sin(turn * i);
    }
    const faded = note.map((sample, i) => sample * Math.min(1, i / 100, (note.length - i) / 100));
    addAt(samples.subarray(Math.round(start * RATE)), faded, random.between(0.05, 0.1));
    labels.push({ phone: vowel, start, end: start + seconds });
  }
  return {
    rate: RATE,
    samples,
    labels: [...labels, { phone: 'silence', start: labels[labels.length - 1].end, end: 4 }],
  };
}
