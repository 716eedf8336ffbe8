import { ANSI_CODE_PAGES, type CodePage, CP932, GBK, UTF8 } from '../text/code-pages.ts';
import { fitsCp932 } from '../text/cp932.ts';
import { guessLegacyEncoding } from '../text/legacy-encoding.ts';
import { NAME_BYTES } from './vmd.ts';

/** Pieces of the names that nearly every model has. */
const USUAL_NAME =
  /センター|全ての親|[上下]半身|^[左右](足|ひざ|腕|ひじ|肩|手首|目|つま先|[親人中薬小]指)|^[首頭あいうえお]$|まばたき|笑い|ウィンク/;

/** The bytes of a bone's, morph's or model's name. MMD uses CP932 if the name fits it, and else the system's code page. */
export function encodeName(name: string): Uint8Array {
  return CP932.encode(name) ?? GBK.encode(name) ?? new TextEncoder().encode(name);
}

/** The code page in which the bytes spell the name, or its start where a field cut them. */
export function codePageOf(bytes: Uint8Array, name: string): CodePage | undefined {
  return ANSI_CODE_PAGES.find((page) => {
    const whole = page.encode(name);
    const isSpelled = whole && (whole.length === bytes.length || bytes.length >= NAME_BYTES.bone);
    return (isSpelled && bytes.every((byte, at) => byte === whole[at])) || name === page.decode(bytes);
  });
}

/** The text, less the half of a character that a full field may end with. */
export function wholeCharacters(page: CodePage, bytes: Uint8Array): string {
  const text = page.decode(bytes);
  return bytes.length < NAME_BYTES.bone ? text : text.replace(/\ufffd$/, '');
}

/**
 * Reads the names of one motion, pose or project without its model. The same bytes can be a name in two code pages, so
 * this decides only what a track is called: binding compares the bytes with the model's names.
 */
export function nameDecoder(names: readonly Uint8Array[]): (bytes: Uint8Array) => string {
  const usual = (page: CodePage): number => names.filter((name) => USUAL_NAME.test(page.decode(name))).length;
  const inCp932 = usual(CP932);
  const allInGbk = inCp932 * 4 < names.length && usual(GBK) > inCp932;
  // Two half-width kana can be UTF-8 by chance, but not three bytes of one character.
  const isUtf8 = (bytes: Uint8Array): boolean =>
    bytes.some((byte) => byte >= 0xe0) && /^(?=.*[^\0-\u07ff])[^\ufffd]*$/s.test(wholeCharacters(UTF8, bytes));
  const mayBeGbk = (bytes: Uint8Array): boolean =>
    guessLegacyEncoding([bytes]) === 'gbk' && !wholeCharacters(GBK, bytes).includes('\ufffd');
  const isOnlyGbk = (bytes: Uint8Array): boolean =>
    mayBeGbk(bytes) && /[\ufffd\p{Co}｡-､]/u.test(wholeCharacters(CP932, bytes)) && !isUtf8(bytes);
  const someInGbk = names.some(isOnlyGbk);
  return (bytes) => {
    if (isUtf8(bytes)) return UTF8.decode(bytes);
    const isGbk =
      allInGbk || isOnlyGbk(bytes) || (someInGbk && mayBeGbk(bytes) && !fitsCp932(wholeCharacters(GBK, bytes)));
    return (isGbk ? GBK : CP932).decode(bytes);
  };
}
