import type { ByteWriter } from '../binary/byte-writer.ts';
import { RECORD_BYTES } from './records.ts';
import { type KeyColumns, NAME_BYTES, type NamedKeyColumns } from './vmd.ts';

/** Each name cut to its field, as four words. The frame is then written over the last word's last byte. */
export function nameWords(names: readonly Uint8Array[]): Int32Array {
  const bytes = new Uint8Array(names.length * 16);
  for (let i = 0; i < names.length; i++) bytes.set(names[i].subarray(0, NAME_BYTES.bone), i * 16);
  return new Int32Array(bytes.buffer);
}

function writeHead(view: DataView, at: number, names: Int32Array, track: number, frame: number): void {
  view.setInt32(at, names[track * 4], true);
  view.setInt32(at + 4, names[track * 4 + 1], true);
  view.setInt32(at + 8, names[track * 4 + 2], true);
  view.setInt32(at + 12, names[track * 4 + 3], true);
  view.setUint32(at + 15, frame, true);
}

const bitsOf = (values: Float32Array): Int32Array => new Int32Array(values.buffer, values.byteOffset, values.length);

export function writeMorphKeys(out: ByteWriter, keys: NamedKeyColumns): void {
  const { frames, tracks } = keys;
  out.u32(frames.length);
  const [view, names, bits] = [
    out.block(frames.length * RECORD_BYTES.morph),
    nameWords(keys.names),
    bitsOf(keys.values),
  ];
  for (let i = 0, at = 0; i < frames.length; i++, at += RECORD_BYTES.morph) {
    writeHead(view, at, names, tracks[i], frames[i]);
    view.setInt32(at + 19, bits[i], true);
  }
}

/** Writes one of the curve rows after the first: the first row's bytes, starting `shift` bits in. */
function writeRow(view: DataView, at: number, shift: number, x1: number, y1: number, x2: number, y2: number): void {
  view.setInt32(at, (x1 >>> shift) | (y1 << (32 - shift)), true);
  view.setInt32(at + 4, (y1 >>> shift) | (x2 << (32 - shift)), true);
  view.setInt32(at + 8, (x2 >>> shift) | (y2 << (32 - shift)), true);
  view.setInt32(at + 12, y2 >>> shift, true);
}

/**
 * Writes each key as the record that `recordOf` numbers, under the name that `trackOf` numbers. The curves are interleaved, and
 * written in four rows, each starting one byte later than the row before.
 */
export function writeBoneRecords(
  view: DataView,
  names: Int32Array,
  keys: KeyColumns,
  trackOf: (key: number) => number,
  recordOf: (key: number) => number,
  [start, end] = [0, keys.frames.length],
): void {
  const { frames, flags } = keys;
  const bits = bitsOf(keys.values);
  const curves = new DataView(keys.curves.buffer, keys.curves.byteOffset, keys.curves.length);
  for (let i = start; i < end; i++) {
    const at = recordOf(i) * RECORD_BYTES.bone;
    writeHead(view, at, names, trackOf(i), frames[i]);
    view.setInt32(at + 19, bits[i * 7], true);
    view.setInt32(at + 23, bits[i * 7 + 1], true);
    view.setInt32(at + 27, bits[i * 7 + 2], true);
    view.setInt32(at + 31, bits[i * 7 + 3], true);
    view.setInt32(at + 35, bits[i * 7 + 4], true);
    view.setInt32(at + 39, bits[i * 7 + 5], true);
    view.setInt32(at + 43, bits[i * 7 + 6], true);
    // Four channels of four bytes are transposed in two steps: bytes within pairs of words, then halves.
    const x = curves.getInt32(i * 16, true);
    const y = curves.getInt32(i * 16 + 4, true);
    const z = curves.getInt32(i * 16 + 8, true);
    const r = curves.getInt32(i * 16 + 12, true);
    const evenXy = (x & 0xff00ff) | ((y & 0xff00ff) << 8);
    const evenZr = (z & 0xff00ff) | ((r & 0xff00ff) << 8);
    const oddXy = ((x >> 8) & 0xff00ff) | (y & ~0xff00ff);
    const oddZr = ((z >> 8) & 0xff00ff) | (r & ~0xff00ff);
    const x1 = (evenXy & 0xffff) | (evenZr << 16);
    const y1 = (oddXy & 0xffff) | (oddZr << 16);
    const x2 = (evenXy >>> 16) | (evenZr & ~0xffff);
    const y2 = (oddXy >>> 16) | (oddZr & ~0xffff);
    // The physics switch overwrites two bytes of the first row.
    view.setInt32(at + 47, (x1 & 0xffff) | (flags[i * 2] << 16) | (flags[i * 2 + 1] << 24), true);
    view.setInt32(at + 51, y1, true);
    view.setInt32(at + 55, x2, true);
    view.setInt32(at + 59, y2, true);
    writeRow(view, at + 63, 8, x1, y1, x2, y2);
    writeRow(view, at + 79, 16, x1, y1, x2, y2);
    writeRow(view, at + 95, 24, x1, y1, x2, y2);
  }
}

export function writeBoneKeys(out: ByteWriter, keys: NamedKeyColumns): void {
  out.u32(keys.frames.length);
  const view = out.block(keys.frames.length * RECORD_BYTES.bone);
  writeBoneRecords(
    view,
    nameWords(keys.names),
    keys,
    (key) => keys.tracks[key],
    (key) => key,
  );
}
