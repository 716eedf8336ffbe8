import type { MaterialMorphEntry, Model } from '../../../formats/pmx/model.ts';

/** Where each property starts in a material's row. */
export const MaterialColumn = {
  diffuse: 0,
  specular: 4,
  specularPower: 7,
  ambient: 8,
  edgeSize: 11,
  edgeColor: 12,
  textureTint: 16,
  sphereTint: 20,
  toonTint: 24,
} as const;

export const MATERIAL_ROW = 28;

/** One row a material, and a last row of scratch for the entries that name every material. */
export interface MorphedMaterials {
  /** The values in the model file. The tint columns are unused. */
  readonly base: Float32Array;
  /** base * multipliers + addends. The tint columns are unused: shading needs their two parts apart. */
  readonly values: Float32Array;
  readonly multipliers: Float32Array;
  readonly addends: Float32Array;
}

/** The materials at rest. */
export function createMorphedMaterials({ materials }: Pick<Model, 'materials'>): MorphedMaterials {
  const base = new Float32Array((materials.length + 1) * MATERIAL_ROW);
  materials.forEach(({ diffuse, specular, specularPower, ambient, edgeSize, edgeColor }, index) => {
    base.set([...diffuse, ...specular, specularPower, ...ambient, edgeSize, ...edgeColor], index * MATERIAL_ROW);
  });
  const multipliers = new Float32Array(base.length).fill(1);
  return { base, values: base.slice(), multipliers, addends: new Float32Array(base.length) };
}

/** `weights` are a pose's, with group morphs already expanded. The order of the morphs does not matter. */
export function morphMaterials({ morphs }: Pick<Model, 'morphs'>, weights: Float32Array, out: MorphedMaterials): void {
  const { base, values, multipliers, addends } = out;
  const everyRow = base.length - MATERIAL_ROW;
  multipliers.fill(1);
  addends.fill(0);
  for (let index = 0; index < morphs.length; index++) {
    const morph = morphs[index];
    if (morph.kind !== 'material' || !weights[index]) continue;
    for (const entry of morph.entries) {
      applyEntry(entry, weights[index], entry.material < 0 ? everyRow : entry.material * MATERIAL_ROW, out);
    }
  }
  for (let at = 0; at < everyRow; at++) {
    const shared = everyRow + (at % MATERIAL_ROW);
    multipliers[at] *= multipliers[shared];
    addends[at] += addends[shared];
    values[at] = base[at] * multipliers[at] + addends[at];
  }
}

const entryRow = new Float32Array(MATERIAL_ROW);

function applyEntry(entry: MaterialMorphEntry, weight: number, row: number, out: MorphedMaterials): void {
  entryRow.set(entry.diffuse, MaterialColumn.diffuse);
  entryRow.set(entry.specular, MaterialColumn.specular);
  entryRow[MaterialColumn.specularPower] = entry.specularPower;
  entryRow.set(entry.ambient, MaterialColumn.ambient);
  entryRow[MaterialColumn.edgeSize] = entry.edgeSize;
  entryRow.set(entry.edgeColor, MaterialColumn.edgeColor);
  entryRow.set(entry.textureTint, MaterialColumn.textureTint);
  entryRow.set(entry.sphereTint, MaterialColumn.sphereTint);
  entryRow.set(entry.toonTint, MaterialColumn.toonTint);
  for (let column = 0; column < MATERIAL_ROW; column++) {
    if (entry.operation === 'add') out.addends[row + column] += weight * entryRow[column];
    else out.multipliers[row + column] *= 1 + weight * (entryRow[column] - 1);
  }
}
