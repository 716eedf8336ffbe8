import { type Articulation, type MouthShape, VOWELS } from '../../../document/syllables.ts';
import { articulation, onsetOf, type WrittenSyllable } from './written-syllable.ts';

/** The kana of each consonant, in the order a, i, u, e, o. Those that the lips do not show share the first rows. */
const ROWS: readonly (readonly [string, string])[] = [
  ['', 'あいうえお かきくけこ がぎぐげご さしすせそ ざじずぜぞ たちつてと だぢづでど なにぬねの はひふへほ らりるれろ'],
  ['', 'ぁぃぅぇぉ ゕゐ・ゑを ・・・ゖ・'],
  ['m', 'まみむめも ばびぶべぼ ぱぴぷぺぽ'],
  ['y', 'や・ゆ・よ ゃ・ゅ・ょ'],
  ['w', 'わ・ゔ・・ ゎ・・・・ ヷヸ・ヹヺ'],
];
const KANA = new Map(
  ROWS.flatMap(([consonant, kana]) =>
    Array.from(kana.replaceAll(' ', ''), (one, at) => [one, articulation(VOWELS[at % 5], onsetOf(consonant))] as const),
  ),
).set('ん', { vowel: 'n' });

/** The contents of a character class. */
export const KANA_LETTERS = 'ぁ-ゖゝゞァ-ヺヽヾー';
/** One kana with the small kana that it joins, then whatever only lengthens it. */
const MORA = /([^っー〜~])([ゃゅょゎぁぃぅぇぉ]?)[っー〜~ぁぃぅぇぉ]*/g;
/** Words after which は is the particle even in the middle of a run of hiragana. */
const BEFORE_PARTICLE = /(?:ぼく|ぼくら|きみ|[わあ]たし|あなた|たち|[こそあ]れ|[こそ]こ|いま|きょう|[にでとて])$/;

export function toHiragana(text: string): string {
  return text.replace(/[ァ-ヶヽヾ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/**
 * One syllable for each mora but ー and っ, which join the one before. `place` says whether the run starts a phrase,
 * follows a word in other letters, or is the reading of kanji, which holds no particles.
 */
export function readKana(run: string, place: 'first' | 'afterWord' | 'reading' = 'first'): WrittenSyllable[] {
  const kana = toHiragana(run);
  const syllables: WrittenSyllable[] = [];
  for (const { 0: whole, 1: letter, 2: small, index: at } of kana.matchAll(MORA)) {
    const previous = syllables.at(-1);
    const before = run.slice(Math.max(0, at - 3), at);
    let sound = KANA.get(letter);
    if (/[ゝゞ]/.test(letter) && previous) sound = articulation(previous.vowel, previous.onset);
    else if (run[at] === 'は' && place !== 'reading') {
      const endsWord = at > 0 && !/[ぁ-ゖー]/.test(run[at + 1] ?? '') && !before.endsWith('は');
      const follows = at === 0 ? place === 'afterWord' : /[ァ-ヺー]$/.test(before) || BEFORE_PARTICLE.test(before);
      if (endsWord || follows) sound = KANA.get('わ');
    } else if (letter === 'う' && small === '' && previous?.vowel === 'o' && kana[at - 1] !== 'う') {
      // In きみのうた and おもう, the う is a sound of its own.
      if (place === 'reading' || !/(?:を|(?<!き)の|おも|まよ)$/.test(before)) sound = { vowel: 'o' };
    }
    if (sound) syllables.push({ ...joined(letter, sound, small), text: run.slice(at, at + whole.length), at });
  }
  return syllables;
}

function joined(letter: string, sound: Articulation, small: string): Articulation {
  const vowel = KANA.get(small)?.vowel;
  if (vowel === undefined || vowel === sound.vowel) return sound;
  const glides = /[ゃゅょゎ]/.test(small) || /[iu]/.test(sound.vowel) || /[てでとど]/.test(letter);
  if (!glides) return articulation(sound.vowel, sound.onset, vowel);
  return articulation(vowel, sound.onset ?? glideOf(letter, small));
}

function glideOf(letter: string, small: string): MouthShape | undefined {
  if (/[しじちぢ]/.test(letter)) return undefined;
  if (/[ゃゅょ]/.test(small) || KANA.get(letter)?.vowel === 'i') return 'i';
  return /[うくぐふ]/.test(letter) ? 'u' : undefined;
}
