import type { MouthShape } from '../../../document/syllables.ts';
import { syllableStarts } from './english-spelling.ts';
import { guessPhones } from './guess-phones.ts';
import { articulation, onsetOf, type WrittenSyllable } from './written-syllable.ts';

/** The CMU Pronouncing Dictionary: "sing" is "S IH1 NG". A vowel ends in its stress. */
export type EnglishDictionary = Readonly<Record<string, string>>;

const VOWELS: Readonly<Record<string, readonly [vowel: MouthShape, coda?: MouthShape]>> = {
  AA: ['a'],
  AE: ['a'],
  AH: ['a'],
  AO: ['o'],
  AW: ['a', 'u'],
  AY: ['a', 'i'],
  EH: ['e'],
  ER: ['a'],
  EY: ['e', 'i'],
  IH: ['i'],
  IY: ['i'],
  OW: ['o', 'u'],
  OY: ['o', 'i'],
  UH: ['u'],
  UW: ['u'],
};
/** Sounds that the dictionary lacks or has as abbreviations, and words that are sung with fewer syllables. */
const SUNG: EnglishDictionary = {
  woah: 'W OW1',
  oo: 'UW1',
  ooo: 'UW1',
  aa: 'AA1',
  aaa: 'AA1',
  sol: 'S AO1 L',
  every: 'EH1 V R IY0',
  different: 'D IH1 F R AH0 N T',
  our: 'AW1 R',
  ours: 'AW1 R Z',
  hour: 'AW1 R',
  hours: 'AW1 R Z',
};
/** Longer runs of letters are read in pieces. */
const LONGEST_WORD = 40;

export function lookUp(word: string, dictionary: EnglishDictionary): string | undefined {
  const plain = plainLetters(word);
  const bare = plain.replace(/^'|'$/g, '');
  // "Singin'" has lost a g, and "sooo" and "ohh" are drawn out.
  const forms = [plain, plain.replace(/in'$/, 'ing'), bare, bare.replace(/(.)\1{2,}/g, '$1$1')];
  if (/(.)\1\1|hh/.test(bare)) forms.splice(3, 0, bare.replace(/(.)\1{2,}|(h)h/g, '$1$2'));
  for (const form of forms) {
    for (const source of [SUNG, dictionary]) if (Object.hasOwn(source, form)) return source[form].split(' #')[0];
  }
  return undefined;
}

export function readEnglish(word: string, dictionary: EnglishDictionary = {}): WrittenSyllable[] {
  const syllables: WrittenSyllable[] = [];
  for (let from = 0; from < word.length; from += LONGEST_WORD) {
    const piece = word.slice(from, from + LONGEST_WORD);
    for (const syllable of readWord(piece, dictionary)) syllables.push({ ...syllable, at: from + syllable.at });
  }
  return syllables;
}

function readWord(word: string, dictionary: EnglishDictionary): WrittenSyllable[] {
  const plain = plainLetters(word);
  if (/^(?:h*m+h*|n+)$/.test(plain)) return [{ vowel: 'n', text: word, at: 0 }];
  const phones = lookUp(word, dictionary)?.split(' ') ?? guessPhones(plain);
  const vowels = phones.flatMap((phone, index) => (/\d$/.test(phone) ? [index] : []));
  if (vowels.length === 0) return /^[A-Z]+$/.test(word) ? spellOut(word, dictionary) : [];
  const starts = syllableStarts(plain, vowels.length);
  const onsets = vowels.map((vowel, index) => (index === 0 ? 0 : onsetStart(phones, vowels[index - 1], vowel)));
  return vowels.map((place, index) => {
    const [at, end] = [starts[index], starts[index + 1]];
    const [vowel, glide] = VOWELS[phones[place].slice(0, 2)];
    // Singers give a weak vowel, and the American o of "not", the colour of its letter.
    const letters = plain.slice(at, end);
    const spelled = phones[place] === 'AH0' && vowels.length > 1 ? weakVowel(letters) : undefined;
    const rounded = phones[place].startsWith('AA') && /^[^aeiu]*o/.test(letters) ? 'o' : undefined;
    const onset = onsetOf(phones.slice(onsets[index], place).join('').toLowerCase());
    const closes = phones.slice(place + 1, onsets[index + 1]).some((phone) => /^[MBP]$/.test(phone));
    return { ...articulation(spelled ?? rounded ?? vowel, onset, closes ? 'n' : glide), text: word.slice(at, end), at };
  });
}

/** Between two vowels, the last consonant starts the second syllable, with the one before it in "pl", "br" or "mu". */
function onsetStart(phones: readonly string[], previous: number, vowel: number): number {
  const isPair = /^(?:[PBFKGTD] [LRW]|[PBMFVK] Y)$/.test(`${phones[vowel - 2]} ${phones[vowel - 1]}`);
  return Math.max(previous + 1, vowel - (isPair ? 2 : 1));
}

function weakVowel(letters: string): MouthShape {
  if (/[^aeiouy]le[sd]?$/.test(letters)) return 'u';
  return (/[aeiou](?![aeiou])/.exec(letters)?.[0] ?? 'u') as MouthShape;
}

function spellOut(word: string, dictionary: EnglishDictionary): WrittenSyllable[] {
  return [...word].flatMap((letter, at) =>
    readWord(lookUp(letter, dictionary) ? letter.toLowerCase() : 'ee', dictionary).map((sound) => ({
      ...sound,
      text: letter,
      at,
    })),
  );
}

/** Lower case without accents, and as long as the word. */
function plainLetters(word: string): string {
  return word.replace(/[^']/g, (letter) => letter.toLowerCase().normalize('NFD')[0]);
}
