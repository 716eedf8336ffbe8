import type { ByteReader } from '../binary/byte-reader.ts';
import { NAME_BYTES } from './vmd.ts';

const SLOTS = 1024;

/** Numbers the 15-byte names that start `count` records, in order of first use, without decoding them. */
export function internNames(
  { bytes, view }: ByteReader,
  start: number,
  stride: number,
  count: number,
): { names: Uint8Array[]; tracks: Uint32Array } {
  const names: Uint8Array[] = [];
  const tracks = new Uint32Array(count);
  const known = new Map<string, number>();
  // A cache in front of `known`: per slot, a whole field as four words, and its track + 1.
  const fields = new Int32Array(SLOTS * 4);
  const cached = new Uint32Array(SLOTS);
  for (let i = 0, at = start; i < count; i++, at += stride) {
    const a = view.getInt32(at, true);
    const b = view.getInt32(at + 4, true);
    const c = view.getInt32(at + 8, true);
    const d = view.getInt32(at + 11, true);
    const slot = Math.imul(a ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c ^ (d >>> 7), 0xc2b2ae35), 0x9e3779b1) >>> 22;
    const f = slot * 4;
    if (cached[slot] === 0 || fields[f] !== a || fields[f + 1] !== b || fields[f + 2] !== c || fields[f + 3] !== d) {
      let key = '';
      while (key.length < NAME_BYTES.bone && bytes[at + key.length] !== 0) {
        key += String.fromCharCode(bytes[at + key.length]);
      }
      let track = known.get(key);
      if (track === undefined) {
        track = names.push(bytes.slice(at, at + key.length)) - 1;
        known.set(key, track);
      }
      fields[f] = a;
      fields[f + 1] = b;
      fields[f + 2] = c;
      fields[f + 3] = d;
      cached[slot] = track + 1;
    }
    tracks[i] = cached[slot] - 1;
  }
  return { names, tracks };
}
