import { VOWELS, type Vowel } from '../../engine/document/syllables.ts';
import type { Random } from '../../engine/math/random.ts';
import { filter, rmsOf } from './filters.ts';
import { speak } from './programs.ts';
import { type Label, oneOf, someVowels, type Take } from './take.ts';

/** The variants that the network learns from. The benchmark measures others. */
export const ESPEAK_VARIANTS = 'm1 m2 m4 m5 f1 f3 f5 klatt klatt3 Annie linda steph max paul'.split(' ');

const STEP_SECONDS = 0.01;
/** Bare vowels and voiceless consonants only, so that whatever is voiced is the vowel. */
const KANA = ['あいうえお', 'かきくけこ', 'さしすせそ', 'たちつてと', 'ぱぴぷぺぽ'];
const LETTERS = ['', 'k', 's', 't', 'p'];

function wordOf(voice: string, vowel: Vowel, random: Random): string {
  const rows = Array.from({ length: oneOf(random, [1, 1, 2, 3]) }, () => oneOf(random, [0, 0, 1, 2, 3, 4]));
  if (voice.startsWith('ja')) return rows.map((row) => KANA[row][VOWELS.indexOf(vowel)]).join('');
  return rows.map((row) => LETTERS[row] + vowel).join('');
}

/** espeak-ng prints no times, so a word of one vowel is labelled by its levels. Faint steps at its edges stay unknown. */
function labelsOf(samples: Float32Array, rate: number, vowel: Vowel, offset: number): Label[] {
  const low = samples.slice();
  for (let pass = 0; pass < 2; pass++) filter(low, 'low', 1000 / rate);
  const steps = Array.from({ length: Math.floor(samples.length / rate / STEP_SECONDS) }, (_, step) => {
    const [from, to] = [step, step + 1].map((edge) => Math.round(edge * STEP_SECONDS * rate));
    return { whole: rmsOf(samples.subarray(from, to)), voiced: rmsOf(low.subarray(from, to)) };
  });
  const top = Math.max(...steps.map(({ voiced }) => voiced));
  const last = steps.findLastIndex(({ whole }) => whole > top / 50);
  const labels: Label[] = [];
  for (const [step, { voiced }] of steps.entries()) {
    const isLastFaint = voiced < top / 4 && step <= last && step > last - 6;
    if (isLastFaint || (voiced < top / 4 && voiced > top / 10)) continue;
    const phone = step > last ? 'silence' : voiced < top / 4 ? 'k' : vowel;
    const [start, end] = [step, step + 1].map((edge) => offset + edge * STEP_SECONDS);
    const before = labels.at(-1);
    if (before?.phone === phone && before.end === start) labels[labels.length - 1] = { ...before, end };
    else labels.push({ phone, start, end });
  }
  return labels;
}

/** Nonsense words with pauses between them. `voice` is a language and a variant, such as `ja+f2`. */
export function espeakTake(voice: string, words: number, random: Random, vowels = someVowels(random)): Take {
  const flags = ['-v', voice, '-s', random.between(80, 190).toFixed(), '-p', random.between(25, 99).toFixed()];
  const spoken = Array.from({ length: words }, () => {
    const vowel = oneOf(random, vowels);
    return { vowel, ...speak('espeak-ng', (wav) => [...flags, '-w', wav, wordOf(voice, vowel, random)]) };
  });
  const { rate } = spoken[0];
  let at = Math.round(0.3 * rate);
  const samples = new Float32Array(spoken.reduce((sum, word) => sum + word.samples.length, at));
  const labels: Label[] = [{ phone: 'silence', start: 0, end: at / rate }];
  for (const word of spoken) {
    samples.set(word.samples, at);
    labels.push(...labelsOf(word.samples, rate, word.vowel, at / rate));
    at += word.samples.length;
  }
  return { rate, samples, labels };
}
