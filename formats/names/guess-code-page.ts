import type { Message } from '../base/message.ts';
import { fitsCp932 } from '../text/cp932.ts';
import { type DetectedText, detectEncoding } from '../text/decode-text.ts';
import { excerpt } from '../text/numbers.ts';
import { type CodePage, CP932, GBK, UTF8 } from './code-pages.ts';
import { say } from './messages.ts';
import { isUtf8 } from './raw-names.ts';
import { wholeCharacters } from './track-names.ts';

/** A wrong code page hardly ever gives kana, a full-width digit or letter, or the name of a standard bone. */
const READ_RIGHTLY = /[ぁ-ヶ０-９Ａ-Ｚ]|[ｶ-ﾄ]ﾞ|[ﾊ-ﾎ][ﾞﾟ]|[上下]半身|^[左右]([足腕肩目]|手首|[親人中薬小]指)|^[首頭]$/;
/** GBK read as CP932 comes out as half-width kana, and often as characters that nobody types. */
const HALF_WIDTH = /[｡-ﾟ]/;
const NEVER_TYPED = /[\ufffd\p{Co}｡-､]/u;

function countReadRightly(names: readonly Uint8Array[], page: CodePage): number {
  return names.filter((name) => READ_RIGHTLY.test(page.decode(name))).length;
}

/** Whether names that one program wrote are in CP932 or GBK. One short name can be valid in both, so pass them all. */
export function guessCodePage(all: readonly Uint8Array[]): CodePage {
  const names = all.filter((name) => name.some((byte) => byte >= 0x80));
  const isGarbled = (page: CodePage, name: Uint8Array): boolean => NEVER_TYPED.test(wholeCharacters(page, name));
  const valid = names.filter((name) => !isGarbled(CP932, name));
  // GBK's common characters never start with the bytes of CP932's common kanji, or of the half-width kana from ﾘ on.
  const isRareInGbk = (name: Uint8Array): boolean => {
    const lead = name.find((byte) => byte >= 0x80) ?? 0;
    return lead <= 0x98 || (lead >= 0xd8 && lead <= 0xdf);
  };
  const inCp932 = Math.max(countReadRightly(names, CP932), valid.filter(isRareInGbk).length);
  if (names.length - valid.length > inCp932 && !names.some((name) => isGarbled(GBK, name))) return GBK;
  const inGbk = countReadRightly(names, GBK);
  if (Math.max(inCp932, inGbk) * 4 >= names.length) return inGbk > inCp932 ? GBK : CP932;
  if (!names.some((name) => HALF_WIDTH.test(CP932.decode(name)))) return CP932;
  // Skip names that were cut in the middle of a character, which would rule out the right code page.
  const whole = names.filter((name) => [CP932, GBK].every((page) => wholeCharacters(page, name) === page.decode(name)));
  const lines = Uint8Array.from(whole.flatMap((name) => [...name, 0x0a]));
  return detectEncoding(lines, ['cp932', 'gb18030']) === 'GB18030' ? GBK : CP932;
}

/** As `guessCodePage`, for names that macOS, Linux or a recent tool may have written in UTF-8. */
export function guessFileNameCodePage(names: readonly Uint8Array[]): CodePage {
  return names.every(isUtf8) ? UTF8 : guessCodePage(names);
}

/**
 * Makes a decoder for the names of one motion, pose or project, each of which may be in its own code page. This decides
 * only how a track is labelled: binding compares the bytes with the model's names.
 */
export function nameDecoder(names: readonly Uint8Array[]): (bytes: Uint8Array) => string {
  const inCp932 = countReadRightly(names, CP932);
  const allInGbk = inCp932 * 4 < names.length && countReadRightly(names, GBK) > inCp932;
  // Two half-width kana can be valid UTF-8 by chance, so require a three-byte character.
  const isInUtf8 = (bytes: Uint8Array): boolean =>
    bytes.some((byte) => byte >= 0xe0) && /^(?=.*[^\0-\u07ff])[^\ufffd]*$/s.test(wholeCharacters(UTF8, bytes));
  const looksLikeGbk = (bytes: Uint8Array, sign: RegExp): boolean => {
    const japanese = wholeCharacters(CP932, bytes);
    return sign.test(japanese) && !READ_RIGHTLY.test(japanese) && !wholeCharacters(GBK, bytes).includes('\ufffd');
  };
  const someInGbk = names.some((bytes) => looksLikeGbk(bytes, NEVER_TYPED) && !isInUtf8(bytes));
  return (bytes) => {
    if (isInUtf8(bytes)) return UTF8.decode(bytes);
    const isGbk =
      allInGbk ||
      looksLikeGbk(bytes, NEVER_TYPED) ||
      (someInGbk && looksLikeGbk(bytes, HALF_WIDTH) && !fitsCp932(wholeCharacters(GBK, bytes)));
    return (isGbk ? GBK : CP932).decode(bytes);
  };
}

/** Warns of a text file whose few names could be CP932 or GBK, and gives both readings of the first doubtful one. */
export function ambiguityWarnings({ text, encoding }: DetectedText): Message[] {
  const names = [...new Set(text.match(/[^\0-\x7f]+/g))];
  if (names.length === 0 || /[ぁ-ヶ]/.test(text) || /^utf/i.test(encoding)) return [];
  const [page, otherPage] = encoding === 'GB18030' ? [GBK, CP932] : [CP932, GBK];
  const others = names.map((name) => otherPage.decode(page.encode(name) ?? new Uint8Array()));
  const doubtful = names.findIndex((name) => page === GBK || HALF_WIDTH.test(name));
  if (doubtful < 0 || others.some((other) => other.includes('\ufffd'))) return [];
  return [say('names.ambiguous', { read: excerpt(names[doubtful]), other: excerpt(others[doubtful]) })];
}
