import { ByteWriter } from '../binary/byte-writer.ts';
import type { Model, Named } from './model.ts';
import type { IndexKind, IndexSizes } from './pmx-reader.ts';

/** Writes texts as UTF-16, the only encoding that MMD reads, and indices as small as the model allows. */
export class PmxWriter extends ByteWriter {
  readonly sizes: IndexSizes;

  constructor(model: Model) {
    super(1024 + model.vertices.count * 64);
    const signed = ({ length }: readonly unknown[]): number => (length < 0x80 ? 1 : length < 0x8000 ? 2 : 4);
    const { count } = model.vertices;
    this.sizes = {
      vertex: count < 0x100 ? 1 : count < 0x10000 ? 2 : 4,
      texture: signed(model.textures),
      material: signed(model.materials),
      bone: signed(model.bones),
      morph: signed(model.morphs),
      body: signed(model.rigidBodies),
    };
  }

  text(text: string): void {
    this.u32(text.length * 2);
    for (let i = 0; i < text.length; i++) this.u16(text.charCodeAt(i));
  }

  names({ name, englishName }: Named): void {
    this.text(name);
    this.text(englishName);
  }

  index(kind: IndexKind, index: number): void {
    const size = this.sizes[kind];
    if (size === 1) this.u8(index);
    else if (size === 2) this.u16(index);
    else this.u32(index);
  }

  vertexColumn(indices: Uint32Array): void {
    this.u32(indices.length);
    for (const index of indices) this.index('vertex', index);
  }
}
