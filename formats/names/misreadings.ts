import { CP932, FILE_NAME_CODE_PAGES, GBK } from './code-pages.ts';
import { bytesOfName, hasRawBytes } from './raw-names.ts';

/** The forms that a name takes when read in the wrong code page. For a garbled name they include the original. */
export function misreadings(name: string): string[] {
  if (/^[ -~]*$/.test(name)) return [];
  const readings = new Set(byteForms(name).flatMap((bytes) => FILE_NAME_CODE_PAGES.map((page) => page.decode(bytes))));
  // A reading that lost characters could stand for many names.
  return [...readings].filter((reading) => reading !== name && !reading.includes('\ufffd'));
}

/** The lossy forms in which a PMD or .x that was written in another code page may refer to this name. */
export function lossyReadings(name: string): string[] {
  if (/^[ -~]*$/.test(name)) return [];
  return byteForms(name).flatMap((bytes) => [CP932.decode(bytes), GBK.decode(bytes)]);
}

function byteForms(name: string): Uint8Array[] {
  if (hasRawBytes(name)) return [bytesOfName(name)];
  const composed = name.normalize('NFC');
  return [...FILE_NAME_CODE_PAGES.flatMap((page) => page.encode(composed) ?? []), bytesOfName(name.normalize('NFD'))];
}
