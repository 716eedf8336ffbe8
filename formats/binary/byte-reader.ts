import { InputError } from '../base/message.ts';
import type { Vec3, Vec4 } from '../base/vectors.ts';
import { say } from './messages.ts';
import { type FilePart, partName } from './parts.ts';

/** Little-endian reads that throw an `InputError` instead of passing the end. */
export class ByteReader {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  offset = 0;
  /** What is being read, for messages. */
  part: FilePart = 'header';
  /** How many floats were NaN or infinite. For a model, only whether it is above 0 is meaningful. */
  nonFinite = 0;
  /** False leaves those floats as they are, for a caller that repairs them where it knows their meaning. */
  zeroesNonFinite = true;
  /** The section in which the file was cut off, if the reader carried on without the rest. */
  cutIn: FilePart | undefined;

  constructor(bytes: Uint8Array) {
    // A plain view, because `slice` on a Node Buffer would not copy.
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get left(): number {
    return this.bytes.length - this.offset;
  }

  /** Steps over `size` bytes and returns where they start. */
  skip(size: number): number {
    const start = this.offset;
    if (size > this.bytes.length - start) {
      throw new InputError(say('binary.cutOff', { part: partName(this.part), size: this.bytes.length }));
    }
    this.offset = start + size;
    return start;
  }

  u8(): number {
    return this.bytes[this.skip(1)];
  }

  i8(): number {
    return this.view.getInt8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  f32(): number {
    const value = this.view.getFloat32(this.skip(4), true);
    if (Number.isFinite(value)) return value;
    this.nonFinite++;
    return this.zeroesNonFinite ? 0 : value;
  }

  vec3(): Vec3 {
    return [this.f32(), this.f32(), this.f32()];
  }

  vec4(): Vec4 {
    return [this.f32(), this.f32(), this.f32(), this.f32()];
  }

  floatsInto(target: Float32Array, start: number, count: number): void {
    for (let i = 0; i < count; i++) target[start + i] = this.f32();
  }

  /** A view of the file, not a copy. */
  take(size: number): Uint8Array {
    return this.bytes.subarray(this.skip(size), this.offset);
  }

  /** Reads a fixed-size field, and returns a copy of it up to its first NUL. */
  field(size: number): Uint8Array {
    const whole = this.take(size);
    const end = whole.indexOf(0);
    return whole.slice(0, end < 0 ? size : end);
  }

  /** Reads a count of records of at least `leastBytes` each. Throws unless they fit, so it is safe to allocate. */
  count(leastBytes: number, count: number = this.u32()): number {
    if (count * leastBytes > this.left) {
      throw new InputError(say('binary.badCount', { count, part: partName(this.part), left: this.left }));
    }
    return count;
  }

  list<T>(leastBytes: number, read: (index: number) => T, count: number = this.u32()): T[] {
    this.count(leastBytes, count);
    const items: T[] = [];
    for (let i = 0; i < count; i++) items.push(read(i));
    return items;
  }

  /** `count` unsigned numbers of 1, 2 or 4 bytes. */
  unsignedColumn(size: number, count: number): Uint32Array {
    const { buffer } = this.take(size * count).slice();
    if (size === 4) return new Uint32Array(buffer);
    return new Uint32Array(size === 2 ? new Uint16Array(buffer) : new Uint8Array(buffer));
  }
}
