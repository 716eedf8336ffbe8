import * as codecs from 'iconv-lite/codecs';
import { decodeCp932, encodeCp932, fitsCp932 } from './cp932.ts';
import { decodeGbk } from './gbk.ts';

export interface CodePage {
  readonly name: string;
  /** Bytes that mean nothing become U+FFFD. */
  decode(bytes: Uint8Array): string;
  /** Undefined if the code page lacks one of the characters. */
  encode(text: string): Uint8Array | undefined;
}

function codePage(name: string, codec: Pick<typeof codecs.utf8, 'decode' | 'encode'>): CodePage {
  return {
    name,
    decode: (bytes) => codec.decode(bytes),
    encode(text) {
      const bytes = codec.encode(text);
      return !text.includes('\ufffd') && codec.decode(bytes) === text ? bytes : undefined;
    },
  };
}

export const CP932: CodePage = {
  name: 'CP932',
  decode: decodeCp932,
  encode: (text) => (fitsCp932(text) ? encodeCp932(text) : undefined),
};
export const GBK: CodePage = { ...codePage('GBK', codecs.cp936), decode: decodeGbk };
export const UTF8 = codePage('UTF-8', codecs.utf8);

/** What Windows uses for programs such as MMD, by its language. The commoner among MMD's users come first. */
export const ANSI_CODE_PAGES: readonly CodePage[] = [
  CP932,
  GBK,
  UTF8,
  codePage('CP949', codecs.euckr),
  codePage('Big5', codecs.cp950),
  codePage('Windows-1252', codecs.windows1252),
  codePage('Windows-1251', codecs.windows1251),
  codePage('Windows-1250', codecs.windows1250),
  codePage('Windows-874', codecs.windows874),
  codePage('Windows-1258', codecs.windows1258),
  codePage('Windows-1254', codecs.windows1254),
  codePage('Windows-1253', codecs.windows1253),
  codePage('Windows-1255', codecs.windows1255),
  codePage('Windows-1256', codecs.windows1256),
  codePage('Windows-1257', codecs.windows1257),
];
