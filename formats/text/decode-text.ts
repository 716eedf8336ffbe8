import { decode } from 'iconv-lite/web';
import { chardet } from 'jschardet';

/** What MMD's users save text in. GB18030 includes GBK. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp932', 'gb18030'];
/** Scores and lyrics also come from Korean and Taiwanese Windows. */
export const SONG_ENCODINGS = [...ENCODINGS, 'cp949', 'big5hkscs'];
const OPTIONS = { noMatchEncoding: 'cp932', emptyInputEncoding: 'cp932' };

export function detectEncoding(bytes: Uint8Array, includeEncodings = ENCODINGS): string {
  // jschardet looks at 200 KB, and a large .x file has its names after its vertices. An even start suits UTF-16.
  const start = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 1000) & ~1;
  return chardet.detect(bytes.subarray(start), { ...OPTIONS, includeEncodings }).encoding ?? 'CP932';
}

export interface DetectedText {
  readonly text: string;
  readonly encoding: string;
}

/** Decodes a text file whose format does not fix its encoding, and says which it has. */
export function readText(bytes: Uint8Array, encodings = ENCODINGS): DetectedText {
  const encoding = detectEncoding(bytes, encodings);
  // iconv-lite does not take the byte order of UTF-16 from its byte order mark.
  return { text: decode(bytes, encoding, { defaultEncoding: bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le' }), encoding };
}

export function decodeText(bytes: Uint8Array, encodings = ENCODINGS): string {
  return readText(bytes, encodings).text;
}
