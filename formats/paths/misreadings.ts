import { decodeCp932, encodeCp932 } from '../text/cp932.ts';
import { bytesOfName, hasRawBytes } from './raw-names.ts';

/** The characters of bytes 0x80 to 0xFF in code page 437, which unzip tools assume when an archive does not say. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
/** Bytes 0x80 to 0x9F in Windows-1252. Node's decoder of that name reads Latin-1 in some versions. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const OTHER_ENCODINGS = ['gbk', 'big5', 'euc-kr', 'utf-8'].map((label) => new TextDecoder(label));

/** What a name becomes when a program reads its bytes in the wrong encoding. */
export function misreadings(name: string): string[] {
  if (/^[ -~]*$/.test(name)) return [];
  const readings = byteForms(name).flatMap((bytes) => [
    decodeCp932(bytes),
    ...OTHER_ENCODINGS.map((decoder) => decoder.decode(bytes)),
    ...[CP437, WINDOWS_1252, ''].map((upperHalf) => readSingleBytes(bytes, upperHalf)),
  ]);
  // A reading that lost characters could stand for many names.
  return readings.filter((reading) => reading !== name && !reading.includes('\ufffd'));
}

function byteForms(name: string): Uint8Array[] {
  if (hasRawBytes(name)) return [bytesOfName(name)];
  const composed = name.normalize('NFC');
  const cp932 = encodeCp932(composed);
  const fitsCp932 = composed.includes('?') || !cp932.includes(0x3f);
  return [...(fitsCp932 ? [cp932] : []), bytesOfName(composed), bytesOfName(name.normalize('NFD'))];
}

/** Bytes past the end of `upperHalf` are read as Latin-1. */
function readSingleBytes(bytes: Uint8Array, upperHalf: string): string {
  return Array.from(bytes, (byte) => upperHalf[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}
