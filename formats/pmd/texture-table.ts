import { type Material, SphereMode } from '../pmx/model.ts';

/** Builds a list of texture paths, for the formats that store a path inside each material. */
export class TextureTable {
  private readonly indices = new Map<string, number>();

  get paths(): string[] {
    return Array.from(this.indices.keys());
  }

  add(path: string | undefined): number {
    if (!path) return -1;
    const index = this.indices.get(path) ?? this.indices.size;
    this.indices.set(path, index);
    return index;
  }

  /** A field is `main`, `sphere` or `main*sphere`. A sphere map named .spa adds; any other multiplies. */
  addField(field: string): Pick<Material, 'texture' | 'sphereTexture' | 'sphereMode'> {
    const [first, second] = field.split('*', 2).map((path) => path.trim());
    const [main, sphere] = isSphere(first) && !isSphere(second) ? [second, first] : [first, second];
    const mode = /\.spa$/i.test(sphere ?? '') ? SphereMode.add : SphereMode.multiply;
    return { texture: this.add(main), sphereTexture: this.add(sphere), sphereMode: sphere ? mode : SphereMode.off };
  }
}

function isSphere(path: string | undefined): boolean {
  return /\.sp[ah]$/i.test(path ?? '');
}
