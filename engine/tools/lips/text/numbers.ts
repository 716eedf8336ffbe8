import type { LyricLanguage } from './language.ts';

/** Digits, with commas between thousands. */
export const NUMBER = String.raw`\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d+`;

/** The digits 0 to 9, then 10, 100, 1,000 and 10,000. */
const NUMERALS = {
  japanese: 'ぜろ いち に さん よん ご ろく なな はち きゅう じゅう ひゃく せん まん'.split(' '),
  chinese: [...'零一二三四五六七八九十百千万'],
  korean: [...'영일이삼사오육칠팔구십백천만'],
};
const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SOUND_CHANGES = Object.entries({
  さんひゃく: 'さんびゃく',
  ろくひゃく: 'ろっぴゃく',
  はちひゃく: 'はっぴゃく',
  はちせん: 'はっせん',
});
const JAPANESE_COUNTING = 'ひと ふた みっ よっ いつ むっ なな やっ ここの'.split(' ');

/** A number in kana, hanzi, hangul or English words. `next` is the character after it, which may be a counter. */
export function spellNumber(written: string, language: LyricLanguage, next = ''): string {
  const digits = written.replaceAll(',', '');
  const value = Number(digits);
  const isChineseYear = language === 'chinese' && next === '年' && digits.length === 4;
  if (digits.length > 8 || digits[0] === '0' || isChineseYear) {
    return Array.from(digits, (digit) => (language === 'english' ? SMALL : NUMERALS[language])[Number(digit)]).join(
      ' ',
    );
  }
  if (language === 'english') {
    const isYear = /^(?:1[1-9]|20)[1-9]\d$/.test(written);
    return isYear ? `${inEnglish(Math.floor(value / 100))} ${inEnglish(value % 100)}` : inEnglish(value);
  }
  if (language === 'japanese' && next === 'つ' && value < 10) return JAPANESE_COUNTING[value - 1];
  return SOUND_CHANGES.reduce((text, [from, to]) => text.replaceAll(from, to), inMyriads(value, language));
}

function inMyriads(value: number, language: keyof typeof NUMERALS): string {
  const names = NUMERALS[language];
  if (value < 10) return value === 0 ? '' : names[value];
  const power = Math.min(4, String(value).length - 1);
  const [count, rest] = [Math.floor(value / 10 ** power), value % 10 ** power];
  const saysOne = language === 'chinese' ? power > 1 : language === 'japanese' && power === 4;
  let joint = '';
  if (language === 'chinese' && rest > 0 && rest < 10 ** (power - 1)) joint = names[0];
  if (language === 'chinese' && rest >= 10 && rest < 20) joint += names[1];
  return (
    (count > 1 || saysOne ? inMyriads(count, language) : '') + names[9 + power] + joint + inMyriads(rest, language)
  );
}

function inEnglish(value: number): string {
  if (value < 20) return SMALL[value];
  const followedBy = (words: string, rest: number): string => (rest === 0 ? words : `${words} ${inEnglish(rest)}`);
  if (value < 100) return followedBy(TENS[Math.floor(value / 10) - 2], value % 10);
  const [unit, name] = value < 1000 ? [100, 'hundred'] : value < 1e6 ? [1000, 'thousand'] : [1e6, 'million'];
  return followedBy(`${inEnglish(Math.floor(value / unit))} ${name}`, value % unit);
}
