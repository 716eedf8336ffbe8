import { VOWELS } from '../../engine/document/syllables.ts';
import type { Random } from '../../engine/math/random.ts';
import { speak } from './programs.ts';
import { type Label, oneOf, phoneOf, scaleBetween, someVowels, type Take } from './take.ts';

export const FLITE_VOICES = ['slt', 'slt', 'rms', 'awb', 'kal16'];

/** The English vowels that look most like each of ours. */
const ENGLISH = { a: ['aa', 'aa', 'ah'], i: ['iy'], u: ['uw'], e: ['eh', 'eh', 'ey'], o: ['ow'] };
const CONSONANTS = 'k k s sh t t ch hh n n n m m m y l w g z d dh b b p f v'.split(' ');

/** English nonsense. */
export function fliteTake(voice: string, random: Random): Take {
  const [vowels, stretch] = [someVowels(random), scaleBetween(random, 0.9, 2.2)];
  const phonemes = Array.from({ length: Math.ceil(16 / stretch) }, () => {
    const syllable = `${oneOf(random, CONSONANTS)} ${oneOf(random, ENGLISH[oneOf(random, vowels)])}1`;
    return random.chance(0.1) ? `${syllable} pau` : syllable;
  });
  const settings = [`duration_stretch=${stretch}`, `f0_shift=${scaleBetween(random, 0.9, 2.2)}`];
  const flags = ['-voice', voice, ...settings.flatMap((setting) => ['--setf', setting]), '-psdur'];
  const { rate, samples, log } = speak('flite', (wav) => [...flags, '-p', `pau ${phonemes.join(' ')} pau`, '-o', wav]);
  const labels: Label[] = [];
  for (const [, phoneme, end] of log.matchAll(/(\w+):([\d.]+)/g)) {
    const phone = VOWELS.find((vowel) => ENGLISH[vowel].includes(phoneme)) ?? phoneOf(phoneme);
    labels.push({ phone, start: labels.at(-1)?.end ?? 0, end: Number(end) });
  }
  return { rate, samples, labels };
}
