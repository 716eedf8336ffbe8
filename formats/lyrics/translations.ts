type Script = 'japanese' | 'korean' | 'han' | 'other';

export function scriptOf(text: string): Script {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'japanese';
  if (/\p{sc=Hangul}/u.test(text)) return 'korean';
  return /\p{sc=Han}/u.test(text) ? 'han' : 'other';
}

/**
 * Given the texts that share each time, says whether the original is the last of them. It is usually the first, but
 * Chinese subtitles often put the translation above a Japanese or Korean song.
 */
export function originalIsLast(groups: readonly (readonly string[])[]): boolean {
  const pairs = groups.filter((texts) => texts.length > 1);
  const below = pairs.filter(
    (texts) => scriptOf(texts[0]) === 'han' && ['japanese', 'korean'].includes(scriptOf(texts[texts.length - 1])),
  );
  return below.length > pairs.length / 2;
}
