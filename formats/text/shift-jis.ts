/** The table of two-byte characters, from a library, since a script's host may have none.  */
import Encoding from 'encoding-japanese';

/** Below 0x80 if the bytes mean nothing. */
export function unitOfBytes(lead: number, trail: number): number {
  return Encoding.convert([lead, trail], { from: 'SJIS', to: 'UNICODE' })[0];
}

/** The bytes of a question mark, or of some other character, if there are none for it. */
export function bytesOfUnit(unit: number): number[] {
  return Encoding.convert([unit], { from: 'UNICODE', to: 'SJIS' });
}
