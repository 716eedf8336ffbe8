import type { ByteReader } from '../binary/byte-reader.ts';
import { zeroNonFinite } from '../binary/checks.ts';
import { internNames } from './name-table.ts';
import { CAMERA_CURVE_ORDER, RECORD_BYTES } from './records.ts';
import { allocateKeys, KEY_LAYOUTS, type KeyColumns, NAME_BYTES, type NamedKeyColumns } from './vmd.ts';

const OLD_FIELD_OF_VIEW = 45;

/** Returns each key's index in the output, given the frames and tracks in file order. Undefined keeps that order. */
export type Arrange = (frames: Uint32Array, tracks: Uint32Array, trackCount: number) => Uint32Array | undefined;

/** The hot loop, unrolled: copies each record straight to its place. Returns false if any value is not finite. */
function copyBoneRecords(
  { bytes, view }: ByteReader,
  start: number,
  places: Uint32Array | undefined,
  keys: KeyColumns,
): boolean {
  const values = new Int32Array(keys.values.buffer);
  const curves = new Int32Array(keys.curves.buffer);
  const flags = new Uint16Array(keys.flags.buffer);
  const count = keys.frames.length;
  const stride = RECORD_BYTES.bone;
  // One step added to a float's exponent reaches the sign bit only for NaN and the infinities.
  const exponent = 0x7f800000;
  const step = 0x00800000;
  let overflow = 0;
  for (let key = 0, at = start; key < count; key++, at += stride) {
    const i = places ? places[key] : key;
    const x = view.getInt32(at + 19, true);
    const y = view.getInt32(at + 23, true);
    const z = view.getInt32(at + 27, true);
    const qx = view.getInt32(at + 31, true);
    const qy = view.getInt32(at + 35, true);
    const qz = view.getInt32(at + 39, true);
    const qw = view.getInt32(at + 43, true);
    values[i * 7] = x;
    values[i * 7 + 1] = y;
    values[i * 7 + 2] = z;
    values[i * 7 + 3] = qx;
    values[i * 7 + 4] = qy;
    values[i * 7 + 5] = qz;
    values[i * 7 + 6] = qw;
    overflow |= ((x & exponent) + step) | ((y & exponent) + step) | ((z & exponent) + step) | ((qw & exponent) + step);
    overflow |= ((qx & exponent) + step) | ((qy & exponent) + step) | ((qz & exponent) + step);
    // As in MMD, each channel is read from its own row, since the physics switch overwrites two bytes of the first.
    curves[i * 4] = bytes[at + 47] | (bytes[at + 51] << 8) | (bytes[at + 55] << 16) | (bytes[at + 59] << 24);
    curves[i * 4 + 1] = bytes[at + 63] | (bytes[at + 67] << 8) | (bytes[at + 71] << 16) | (bytes[at + 75] << 24);
    curves[i * 4 + 2] = bytes[at + 79] | (bytes[at + 83] << 8) | (bytes[at + 87] << 16) | (bytes[at + 91] << 24);
    curves[i * 4 + 3] = bytes[at + 95] | (bytes[at + 99] << 8) | (bytes[at + 103] << 16) | (bytes[at + 107] << 24);
    flags[i] = view.getUint16(at + 49, true);
  }
  return overflow >= 0;
}

function placed(column: Uint32Array, places: Uint32Array | undefined, into: Uint32Array): Uint32Array {
  if (places) for (let key = 0; key < column.length; key++) into[places[key]] = column[key];
  else into.set(column);
  return into;
}

export function readBoneKeys(reader: ByteReader, count: number, arrange?: Arrange): NamedKeyColumns {
  const start = reader.skip(count * RECORD_BYTES.bone);
  const keys = allocateKeys(KEY_LAYOUTS.bone, count);
  const stored = new Uint32Array(count);
  const { names, tracks } = internNames(reader, start, RECORD_BYTES.bone, stored);
  const places = arrange?.(stored, tracks, names.length);
  if (!copyBoneRecords(reader, start, places, keys)) reader.nonFinite += zeroNonFinite(keys.values);
  placed(stored, places, keys.frames);
  return { ...keys, names, tracks: places ? placed(tracks, places, stored) : tracks };
}

export function readMorphKeys(reader: ByteReader, count: number): NamedKeyColumns {
  const start = reader.offset;
  const keys = allocateKeys(KEY_LAYOUTS.morph, count);
  for (let i = 0; i < count; i++) {
    reader.skip(NAME_BYTES.morph + 4);
    keys.values[i] = reader.f32();
  }
  return { ...keys, ...internNames(reader, start, RECORD_BYTES.morph, keys.frames) };
}

/** An `old` record has one curve for all channels, and neither field of view nor projection. */
export function readCameraKeys(reader: ByteReader, count: number, old: boolean): KeyColumns {
  const keys = allocateKeys(KEY_LAYOUTS.camera, count);
  for (let i = 0; i < count; i++) {
    keys.frames[i] = reader.u32();
    keys.values[i * 8 + 6] = reader.f32();
    reader.floatsInto(keys.values, i * 8, 6);
    const curves = reader.skip(old ? 4 : 24);
    for (let c = 0; c < 24; c++) {
      keys.curves[i * 24 + c] = reader.bytes[curves + (old ? 0 : c & ~3) + CAMERA_CURVE_ORDER[c & 3]];
    }
    keys.values[i * 8 + 7] = old ? OLD_FIELD_OF_VIEW : reader.u32();
    keys.flags[i] = old ? 0 : reader.u8();
  }
  return keys;
}

export function readLightKeys(reader: ByteReader, count: number): KeyColumns {
  const keys = allocateKeys(KEY_LAYOUTS.light, count);
  for (let i = 0; i < count; i++) {
    keys.frames[i] = reader.u32();
    reader.floatsInto(keys.values, i * 6, 6);
  }
  return keys;
}

export function readShadowKeys(reader: ByteReader, count: number): KeyColumns {
  const keys = allocateKeys(KEY_LAYOUTS.shadow, count);
  for (let i = 0; i < count; i++) {
    keys.frames[i] = reader.u32();
    keys.flags[i] = reader.u8();
    keys.values[i] = reader.f32();
  }
  return keys;
}
