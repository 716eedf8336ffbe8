import { InputError } from '../base/message.ts';
import { checksum } from './checksum.ts';
import { ALIGNMENT } from './container.ts';
import { say } from './messages.ts';

const MAGIC = Uint8Array.from('BUTAI\r\n\x1a', (character) => character.charCodeAt(0));
export const PREFIX_BYTES = 32;

/** The start of a container, which is laid out alike in every version. */
export interface Prefix {
  readonly version: number;
  readonly headerLength: number;
  /** The length in bytes of the whole container. */
  readonly length: number;
  readonly bodyChecksum: number;
}

/** Fills in the start of a container whose body is written. */
export function writePrefix(bytes: Uint8Array, version: number, headerLength: number): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, PREFIX_BYTES);
  bytes.set(MAGIC);
  view.setUint32(8, version, true);
  view.setUint32(12, headerLength, true);
  view.setUint32(16, bytes.length, true);
  view.setUint32(20, checksum(bytes.subarray(PREFIX_BYTES)), true);
  view.setUint32(28, checksum(bytes.subarray(0, 28)), true);
}

export function hasMagic(bytes: Uint8Array): boolean {
  return MAGIC.every((byte, index) => bytes[index] === byte);
}

export function readPrefix(bytes: Uint8Array): Prefix {
  const startsRight = bytes.subarray(0, MAGIC.length).every((byte, index) => byte === MAGIC[index]);
  if (!startsRight) throw new InputError(say('container.notOurs'));
  if (bytes.length < PREFIX_BYTES) throw new InputError(say('container.cutOff'));
  const view = new DataView(bytes.buffer, bytes.byteOffset, PREFIX_BYTES);
  const [version, headerLength, length, bodyChecksum] = [8, 12, 16, 20].map((at) => view.getUint32(at, true));
  const fits = version > 0 && headerLength % ALIGNMENT === 0 && PREFIX_BYTES + headerLength <= length;
  if (!fits || view.getUint32(28, true) !== checksum(bytes.subarray(0, 28))) {
    throw new InputError(say('container.damaged'));
  }
  return { version, headerLength, length, bodyChecksum };
}

/** A fingerprint of a container, made of its length and checksum. */
export function stampOf(bytes: Uint8Array): string {
  const { length, bodyChecksum } = readPrefix(bytes);
  return `${length}-${bodyChecksum.toString(16)}`;
}
