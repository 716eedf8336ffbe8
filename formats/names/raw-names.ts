// A name that is not UTF-8 travels as a string in which each byte from 0x80 is the lone surrogate U+DC00 + byte.

const RAW_BYTE = /[\udc80-\udcff]/u;
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export function hasRawBytes(name: string): boolean {
  return RAW_BYTE.test(name);
}

export function isUtf8(bytes: Uint8Array): boolean {
  const again = new TextEncoder().encode(utf8.decode(bytes));
  return again.length === bytes.length && again.every((byte, at) => byte === bytes[at]);
}

export function nameFromBytes(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return utf8.decode(bytes);
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : 0xdc00 + byte)).join('');
}

/** The inverse of `nameFromBytes`, also for a path of which only some names are raw. */
export function bytesOfName(name: string): Uint8Array {
  const encoder = new TextEncoder();
  const bytesOf = (char: string): number[] =>
    hasRawBytes(char) ? [char.charCodeAt(0) - 0xdc00] : Array.from(encoder.encode(char));
  return Uint8Array.from(Array.from(name).flatMap(bytesOf));
}
