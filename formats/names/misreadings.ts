import { CP932, FILE_NAME_CODE_PAGES, GBK } from './code-pages.ts';
import { bytesOfName, hasRawBytes } from './raw-names.ts';

/** What a name becomes when a program reads its bytes in the wrong code page. A misread name gives the right one too. */
export function misreadings(name: string): string[] {
  if (/^[ -~]*$/.test(name)) return [];
  const readings = new Set(byteForms(name).flatMap((bytes) => FILE_NAME_CODE_PAGES.map((page) => page.decode(bytes))));
  // A reading that lost characters could stand for many names.
  return [...readings].filter((reading) => reading !== name && !reading.includes('\ufffd'));
}

/** What a PMD or .x that was written in another code page may give for the name, with characters lost. */
export function lossyReadings(name: string): string[] {
  if (/^[ -~]*$/.test(name)) return [];
  return byteForms(name).flatMap((bytes) => [CP932.decode(bytes), GBK.decode(bytes)]);
}

function byteForms(name: string): Uint8Array[] {
  if (hasRawBytes(name)) return [bytesOfName(name)];
  const composed = name.normalize('NFC');
  return [...FILE_NAME_CODE_PAGES.flatMap((page) => page.encode(composed) ?? []), bytesOfName(name.normalize('NFD'))];
}
