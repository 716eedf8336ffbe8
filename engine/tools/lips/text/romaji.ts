import type { MouthShape } from '../../../document/syllables.ts';
import { articulation, onsetOf, type WrittenSyllable } from './written-syllable.ts';

const CONSONANTS = '(?:[kgnhbpmr]y|[sc]h|ts|[sztdj]y|[kgsztdnhbpmrfjwy])?';
/** A mora in Hepburn or Kunrei spelling with the first half of a doubled consonant after it, or ん. */
const MORA = new RegExp(`(${CONSONANTS})([aiueo])(?:([kgsztdhbpfjc])(?=\\3)|t(?=ch))?'?|n(?:'|n$)?|m(?=[mbp])`, 'gy');
/** Japanese has no l or v, but scales and hummed lines are written with them. */
const FOREIGN = /^(?:(?:l[aiueo])+|v[aiueo])$/;

/** The morae of a word in romaji, or nothing if it cannot be one. A vowel with a macron is one syllable, like ー. */
export function readRomaji(word: string): WrittenSyllable[] | undefined {
  const lower = word.toLowerCase().replace(/[āīūēōâîûêô]/g, (long) => long.normalize('NFD')[0]);
  if (lower === 'sol') return [{ vowel: 'o', text: word, at: 0 }];
  const plain = FOREIGN.test(lower) ? lower.replaceAll('l', 'r').replace('v', 'f') : lower;
  const syllables: WrittenSyllable[] = [];
  let end = 0;
  for (const { 0: whole, 1: consonants = '', 2: vowel = 'n', index: at } of plain.matchAll(MORA)) {
    end = at + whole.length;
    const isLongO = whole[0] === 'u' && plain[at - 1] === 'o' && !/^(?:omo|mayo)u$/.test(plain);
    const isPlain = /^[sztj]y/.test(consonants) || plain === 'wo';
    const sound = articulation(isLongO ? 'o' : (vowel as MouthShape), isPlain ? undefined : onsetOf(consonants));
    syllables.push({ ...sound, text: word.slice(at, end), at });
  }
  return end === word.length && end > 0 ? syllables : undefined;
}
