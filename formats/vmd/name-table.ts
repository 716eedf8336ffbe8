import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import type { ByteReader } from '../binary/byte-reader.ts';
import { say } from './messages.ts';
import { NAME_BYTES } from './vmd.ts';

const SLOTS = 1024;

/** A name field up to its NUL, as a string with one character per byte. */
export function nameKey(bytes: Uint8Array, at: number, room: number): string {
  let end = at;
  while (end < at + room && bytes[end] !== 0) end++;
  return Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, end));
}

export function checkNameCount(count: number): void {
  if (count > LIMITS.trackNames) throw new InputError(say('vmd.tooManyNames', { limit: LIMITS.trackNames }));
}

/** Views of one buffer, which take half the memory of separate arrays. */
function bytesOfNames(keys: Iterable<string>, count: number): Uint8Array[] {
  const all = new Uint8Array(count * NAME_BYTES.bone);
  return Array.from(keys, (key, index) => {
    const name = all.subarray(index * NAME_BYTES.bone, index * NAME_BYTES.bone + key.length);
    for (let i = 0; i < key.length; i++) name[i] = key.charCodeAt(i);
    return name;
  });
}

/** Numbers the 15-byte names that start the records, in order of first use, without decoding them. Fills `frames` too. */
export function internNames(
  { bytes, view }: ByteReader,
  start: number,
  stride: number,
  frames: Uint32Array,
): { names: Uint8Array[]; tracks: Uint32Array } {
  const count = frames.length;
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
      const key = nameKey(bytes, at, NAME_BYTES.bone);
      let track = known.get(key);
      if (track === undefined) {
        track = known.size;
        checkNameCount(track + 1);
        known.set(key, track);
      }
      fields[f] = a;
      fields[f + 1] = b;
      fields[f + 2] = c;
      fields[f + 3] = d;
      cached[slot] = track + 1;
    }
    tracks[i] = cached[slot] - 1;
    frames[i] = view.getUint32(at + NAME_BYTES.bone, true);
  }
  return { names: bytesOfNames(known.keys(), known.size), tracks };
}
