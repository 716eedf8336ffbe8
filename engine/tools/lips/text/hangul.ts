import type { MouthShape } from '../../../document/syllables.ts';
import { articulation, onsetOf, type WrittenSyllable } from './written-syllable.ts';

/** The 21 vowels in Unicode's order, each as a glide and a shape. ㅓ is unrounded, but nearest to `o`. */
const VOWELS = 'a e ya ye o e yo ye o wa we we yo u wo we wi yu u wi i'.split(' ');
/** ㅁ, ㅂ, ㅃ and ㅍ among the initial consonants. */
const LIP_INITIALS = [6, 7, 8, 17];
/** ㄻ, ㄿ, ㅁ, ㅂ, ㅄ and ㅍ among the final consonants. */
const LIP_FINALS = [10, 14, 16, 17, 18, 26];
const SILENT_INITIAL = 11;
const UI = 19;

/** One syllable for each block of a run of composed hangul. */
export function readHangul(run: string): WrittenSyllable[] {
  const blocks = Array.from(run, (block) => {
    const code = block.charCodeAt(0) - 0xac00;
    return { initial: Math.floor(code / 588), medial: Math.floor(code / 28) % 21, final: code % 28 };
  });
  return blocks.map(({ initial, medial, final }, at) => {
    // A final consonant is carried over to a block that starts with a vowel.
    const carried = initial === SILENT_INITIAL && LIP_FINALS.includes(blocks[at - 1]?.final);
    const closes = LIP_FINALS.includes(final) && blocks[at + 1]?.initial !== SILENT_INITIAL;
    const sound = medial === UI && initial !== SILENT_INITIAL ? 'i' : VOWELS[medial];
    const onset = carried || LIP_INITIALS.includes(initial) ? 'n' : onsetOf(sound);
    return { ...articulation(sound.at(-1) as MouthShape, onset, closes ? 'n' : undefined), text: run[at], at };
  });
}
