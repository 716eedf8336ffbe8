import { NAME_BYTES } from '../vmd/vmd.ts';
import { ANSI_CODE_PAGES, type CodePage, CP932, GBK } from './code-pages.ts';

/** Encodes a bone, morph or model name as CP932 if it fits, as MMD does, and otherwise as GBK or UTF-8. */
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

/** Decodes a name, dropping the half character that a full field may end with. */
export function wholeCharacters(page: CodePage, bytes: Uint8Array): string {
  const text = page.decode(bytes);
  return bytes.length < NAME_BYTES.bone ? text : text.replace(/\ufffd$/, '');
}
