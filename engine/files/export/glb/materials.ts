import type { GLTF, Material, Texture } from '@gltf-transform/core';
import { srgbToLinear } from '../../../../formats/gltf/stage-material.ts';
import { MaterialFlag, type Model } from '../../../../formats/pmx/model.ts';
import { DEFAULT_LIGHT } from '../../../document/scene-state.ts';
import { clamp } from '../../../math/numbers.ts';
import {
  createMorphedMaterials,
  MATERIAL_ROW,
  MaterialColumn,
  morphMaterials,
} from '../../../playback/skeleton/material-morphs.ts';
import { type GltfImage, gltfImageOf } from './images.ts';
import { say } from './messages.ts';
import type { Writer } from './writer.ts';

export interface TexturedModel {
  readonly model: Model;
  readonly kind: 'model' | 'accessory';
  /** One for each of `model.textures`. */
  readonly textures: readonly (Uint8Array<ArrayBuffer> | undefined)[];
}

/** Sample points in a triangle, in barycentric coordinates. */
const PROBES = [
  [1 / 3, 1 / 3, 1 / 3],
  [0.8, 0.1, 0.1],
  [0.1, 0.8, 0.1],
  [0.1, 0.1, 0.8],
];
/** A material blends if more than this fraction of its visible samples is translucent. */
const SOFT_FRACTION = 0.3;

/**
 * MMD blends everything in a fixed order, whereas other renderers sort blended materials by depth, often badly. So a
 * material blends only if much of the texture area that it uses is translucent.
 */
function alphaModeOf({ uvs }: Model['vertices'], corners: Uint32Array, image: GltfImage): GLTF.MaterialAlphaMode {
  let [clear, soft, solid] = [0, 0, 0];
  for (let at = 0; at < corners.length; at += 3) {
    for (const weights of PROBES) {
      const along = (axis: number): number =>
        weights.reduce((sum, weight, n) => sum + weight * uvs[corners[at + n] * 2 + axis], 0);
      const alpha = image.alphaAt(along(0), along(1));
      if (alpha < 0.02) clear++;
      else if (alpha < 0.9) soft++;
      else solid++;
    }
  }
  return soft > SOFT_FRACTION * (soft + solid) ? 'BLEND' : clear + soft > 0 ? 'MASK' : 'OPAQUE';
}

/** Returns a function that makes a model's materials, each coloured as its lit side under MMD's default light. */
export function materialMaker(writer: Writer, { model, kind, textures }: TexturedModel, morphWeights: Float32Array) {
  const morphed = createMorphedMaterials(model);
  morphMaterials(model, morphWeights, morphed);
  const made = new Map<Uint8Array, { image: GltfImage; texture: Texture } | undefined>();
  const textureOf = (index: number) => {
    const [bytes, name] = [textures[index], model.textures[index]];
    if (!bytes || made.has(bytes)) return bytes && made.get(bytes);
    const image = gltfImageOf(bytes);
    if (image) writer.reserve(image.bytes.length);
    else writer.warnings.push(say('glb.texture', { name }));
    const texture = image && writer.document.createTexture(name).setImage(image.bytes).setMimeType(image.mimeType);
    return made.set(bytes, texture && { image, texture }).get(bytes);
  };

  return (index: number, corners: Uint32Array): Material => {
    const { name, flags, texture } = model.materials[index];
    const row = morphed.values.subarray(index * MATERIAL_ROW);
    const light = DEFAULT_LIGHT.color[0] + (kind === 'accessory' ? 0.5 : 0);
    const [r, g, b] = [0, 1, 2].map((at) => srgbToLinear(row[at] * light + row[MaterialColumn.ambient + at]));
    const alpha = clamp(row[3], 0, 1);
    const painted = textureOf(texture);
    const cutoff = model.scenery?.runs[index].alphaCutoff;
    // An alpha such as 0.98 or 0.999 is used as a flag in MMD, and does not mean translucent.
    const isSolid = alpha > 0.97;
    const byTexture = painted && cutoff !== 0 ? alphaModeOf(model.vertices, corners, painted.image) : 'OPAQUE';
    return writer.document
      .createMaterial(name)
      .setBaseColorFactor([r, g, b, isSolid ? 1 : alpha])
      .setBaseColorTexture(painted?.texture ?? null)
      .setMetallicFactor(0)
      .setAlphaMode(isSolid ? byTexture : alpha === 0 ? 'MASK' : 'BLEND')
      .setDoubleSided((flags & MaterialFlag.twoSided) !== 0);
  };
}
