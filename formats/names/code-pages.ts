import * as codecs from 'iconv-lite/codecs';
import { decodeCp932, encodeCp932, fitsCp932 } from '../text/cp932.ts';

export interface CodePage {
  readonly name: string;
  /** Invalid bytes become U+FFFD. */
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
export const GBK = codePage('GBK', codecs.cp936);
export const UTF8 = codePage('UTF-8', codecs.utf8);

/** The code pages that Windows uses for programs such as MMD, the commonest among MMD's users first. */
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

/** The code page in which Western Windows writes zip names. Every byte is valid in it. */
export const CP850 = codePage('CP850', codecs.cp850);

/** The code pages that a file name may have been written or read in. Windows' zip folders use those of DOS. */
export const FILE_NAME_CODE_PAGES: readonly CodePage[] = [
  CP850,
  codePage('CP437', codecs.cp437),
  ...ANSI_CODE_PAGES,
  codePage('CP866', codecs.ibm866),
  codePage('CP852', codecs.cp852),
  codePage('CP857', codecs.cp857),
  codePage('CP737', codecs.cp737),
  codePage('CP775', codecs.cp775),
  codePage('CP862', codecs.cp862),
  codePage('CP720', codecs.cp720),
  codePage('Latin-1', codecs.cp28591),
];
