/** Little-endian writes into a buffer that grows. A negative integer is written in two's complement. */
export class ByteWriter {
  private buffer: Uint8Array<ArrayBuffer>;
  private view: DataView;
  private length = 0;

  constructor(capacity = 1024) {
    this.buffer = new Uint8Array(capacity);
    this.view = new DataView(this.buffer.buffer);
  }

  /** Appends `size` zero bytes and returns where they start. */
  zeros(size: number): number {
    const start = this.length;
    this.length += size;
    if (this.length > this.buffer.length) {
      const grown = new Uint8Array(Math.max(this.length, this.buffer.length * 2));
      grown.set(this.buffer);
      this.buffer = grown;
      this.view = new DataView(grown.buffer);
    }
    return start;
  }

  /** Appends `size` zero bytes. Fill in the returned view before the next write, which may move the buffer. */
  block(size: number): DataView {
    const at = this.zeros(size);
    return new DataView(this.buffer.buffer, at, size);
  }

  u8(value: number): void {
    const at = this.zeros(1);
    this.buffer[at] = value;
  }

  u16(value: number): void {
    const at = this.zeros(2);
    this.view.setUint16(at, value, true);
  }

  u32(value: number): void {
    const at = this.zeros(4);
    this.view.setUint32(at, value, true);
  }

  f32(value: number): void {
    const at = this.zeros(4);
    this.view.setFloat32(at, value, true);
  }

  floats(values: ArrayLike<number>, start = 0, count: number = values.length): void {
    for (let i = 0; i < count; i++) this.f32(values[start + i]);
  }

  bytes(values: ArrayLike<number>): void {
    const at = this.zeros(values.length);
    this.buffer.set(values, at);
  }

  /** Cut, or padded with zeros, to `size` bytes. */
  field(values: Uint8Array, size: number): void {
    const at = this.zeros(size);
    this.buffer.set(values.length > size ? values.subarray(0, size) : values, at);
  }

  /** A 32-bit count, then the items. */
  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.u32(items.length);
    for (const item of items) write(item);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.length === this.buffer.length ? this.buffer : this.buffer.slice(0, this.length);
  }
}
