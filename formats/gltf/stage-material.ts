import type { Vec3 } from '../base/vectors.ts';
import { type Material, MaterialFlag } from '../pmx/model.ts';
import { type GltfJson, type GltfMaterial, itemOf, type TextureInfo } from './schema.ts';

/** The fractions of the base colour for diffuse and emissive, so that a floor keeps its colour in MMD's light. */
const FRACTION = { diffuse: 0.4, emissive: 0.56 } as const;

const PLAIN: GltfMaterial = {
  name: '',
  emissiveFactor: [0, 0, 0],
  alphaMode: 'OPAQUE',
  alphaCutoff: 0.5,
  doubleSided: false,
};

/** Converts glTF's linear colour to MMD's sRGB. */
export function linearToSrgb(linear: number): number {
  const value = Math.min(Math.max(linear, 0), 1);
  return value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;
}

export function srgbToLinear(shown: number): number {
  const value = Math.min(Math.max(shown, 0), 1);
  return value <= 0.04045 ? value / 12.92 : Math.min(1, ((value + 0.055) / 1.055) ** 2.4);
}

export interface StageMaterial {
  /** Its `texture` is one of the glTF's images. */
  readonly material: Material;
  readonly alphaCutoff: number | undefined;
  readonly textureInfo: TextureInfo | undefined;
}

export function stageMaterial(json: GltfJson, index: number | undefined): StageMaterial {
  const given = index === undefined ? PLAIN : itemOf(json, 'materials', index);
  const { pbrMetallicRoughness: metal, extensions, emissiveFactor, emissiveTexture, alphaMode } = given;
  const gloss = extensions?.KHR_materials_pbrSpecularGlossiness;
  const [r, g, b, alpha] = gloss?.diffuseFactor ?? metal?.baseColorFactor ?? [1, 1, 1, 1];
  // A sky or a screen often has a black base colour and only an emissive texture.
  const onlyGlows = r + g + b === 0 && emissiveTexture !== undefined;
  const textureInfo = onlyGlows ? emissiveTexture : (gloss?.diffuseTexture ?? metal?.baseColorTexture);
  const texture = textureInfo && itemOf(json, 'textures', textureInfo.index);
  const image = texture?.source ?? texture?.extensions?.EXT_texture_webp?.source;
  if (image !== undefined) itemOf(json, 'images', image);

  const glows = onlyGlows || emissiveTexture === undefined || emissiveTexture.index === textureInfo?.index;
  const color = (fraction: number, glow: number): Vec3 => {
    const [red, green, blue] = [r, g, b].map(
      (value, at) => linearToSrgb(value) * fraction + linearToSrgb(emissiveFactor[at]) * glow,
    );
    return [red, green, blue];
  };
  const isUnlit = extensions?.KHR_materials_unlit !== undefined;
  const material: Material = {
    name: given.name,
    englishName: '',
    diffuse: [...color(isUnlit ? 0 : FRACTION.diffuse, 0), alphaMode === 'BLEND' ? alpha : 1],
    ambient: isUnlit ? color(1, 0) : color(FRACTION.emissive, glows ? 1 : 0),
    specular: [0, 0, 0],
    specularPower: 0,
    flags: MaterialFlag.castsShadow | (given.doubleSided ? MaterialFlag.twoSided : 0),
    edgeColor: [0, 0, 0, 1],
    edgeSize: 0,
    texture: image ?? -1,
    sphereTexture: -1,
    sphereMode: 0,
    sharedToon: false,
    toon: -1,
    memo: '',
    indexCount: 0,
  };
  const cutoffs = { OPAQUE: 0, MASK: Math.max(given.alphaCutoff, 0) / Math.max(alpha, 1e-6), BLEND: undefined };
  return { material, alphaCutoff: cutoffs[alphaMode], textureInfo };
}
