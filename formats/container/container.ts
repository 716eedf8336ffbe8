/** Incremented when an older Butai could no longer read what is written. */
export const CONTAINER_VERSION = 2;

/** The header and every block start at a multiple of this. */
export const ALIGNMENT = 16;

export const BLOCK_TYPES = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  u32: Uint32Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
} as const;

export type BlockType = keyof typeof BLOCK_TYPES;
export type Block =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** Arrays that are written end to end, and read back as one. */
export class JoinedBlock {
  readonly type: BlockType;
  readonly parts: readonly Block[];

  constructor(type: BlockType, parts: readonly Block[]) {
    this.type = type;
    this.parts = parts;
  }
}

export type Extras = Readonly<Record<string, unknown>>;
export type Blobs = Readonly<Record<string, Uint8Array>>;

export interface Container {
  readonly version: number;
  /** JSON, with typed arrays anywhere in it. */
  readonly data: unknown;
  readonly extras: Extras;
  readonly blobs: Blobs;
}

export function aligned(length: number): number {
  return Math.ceil(length / ALIGNMENT) * ALIGNMENT;
}
