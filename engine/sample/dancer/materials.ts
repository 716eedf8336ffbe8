import type { Vec3 } from '../../../formats/base/vectors.ts';
import { type Material, MaterialFlag, SphereMode } from '../../../formats/pmx/model.ts';
import { PALETTE, rgb } from './palette.ts';
import { TEXTURE_PATHS, type TextureName } from './textures.ts';

interface Look {
  readonly name: string;
  /** A colour, or a texture. */
  readonly paint: number | TextureName;
  /** Without a toon the material is flat. */
  readonly toon?: TextureName;
  readonly edge?: number;
  readonly flags?: number;
}

const { twoSided, groundShadow, castsShadow, receivesShadow } = MaterialFlag;
const SOLID = groundShadow | castsShadow | receivesShadow;
const CLOTH = SOLID | twoSided;

/** In drawing order. */
const LOOKS = {
  skin: { name: '肌', paint: PALETTE.skin, toon: 'toon-skin', edge: 0xa8604f, flags: SOLID },
  face: { name: '顔', paint: 'face', edge: 0xa8604f, flags: groundShadow | castsShadow },
  neck: { name: '首', paint: 'neck', edge: 0xa8604f, flags: groundShadow | castsShadow },
  white: { name: '白目', paint: 'white', flags: twoSided },
  iris: { name: '瞳', paint: 'iris' },
  glint: { name: 'ハイライト', paint: 0xffffff },
  lash: { name: 'まつげ', paint: 0x40222a, flags: twoSided },
  line: { name: '眉', paint: 0x94503f, flags: twoSided },
  mouth: { name: '口', paint: 'mouth', flags: twoSided },
  hair: { name: '髪', paint: 'hair', toon: 'toon-hair', edge: 0x5a2c24, flags: SOLID },
  blouse: { name: 'ブラウス', paint: PALETTE.cream, toon: 'toon-cloth', edge: 0x5a5f86, flags: SOLID },
  collar: { name: '襟', paint: 'collar', toon: 'toon-cloth', edge: 0x161a36, flags: CLOTH },
  navy: { name: 'タイツ', paint: PALETTE.navy, toon: 'toon-cloth', edge: 0x161a36, flags: SOLID },
  teal: { name: '縁取り', paint: PALETTE.teal, toon: 'toon-cloth', edge: 0x145c66, flags: CLOTH },
  skirt: { name: 'スカート', paint: 'skirt', toon: 'toon-cloth', edge: 0x145c66, flags: CLOTH },
  frill: { name: 'フリル', paint: 0xffdca6, toon: 'toon-hair', edge: 0x9a5220, flags: CLOTH },
  ribbon: { name: 'リボン', paint: PALETTE.amber, toon: 'toon-hair', edge: 0x9a5220, flags: CLOTH },
} as const satisfies Record<string, Look>;

export type MaterialName = keyof typeof LOOKS;
export const MATERIAL_NAMES = Object.keys(LOOKS) as MaterialName[];

export function materialOf(englishName: MaterialName, indexCount: number): Material {
  const { name, paint, toon, edge, flags = 0 }: Look = LOOKS[englishName];
  const textures = Object.keys(TEXTURE_PATHS);
  const [r, g, b] = rgb(typeof paint === 'number' ? paint : 0xffffff);
  // Under MMD's default light, 0.6 × diffuse + ambient gives exactly the paint.
  const scaledPaint = (part: number): Vec3 => [r * part, g * part, b * part];
  return {
    name,
    englishName,
    diffuse: [...scaledPaint(0.83), 1],
    ambient: scaledPaint(0.5),
    specular: [0, 0, 0],
    specularPower: 5,
    flags: flags | (edge === undefined ? 0 : MaterialFlag.edge),
    edgeColor: [...rgb(edge ?? 0), 1],
    edgeSize: 1,
    texture: typeof paint === 'number' ? -1 : textures.indexOf(paint),
    sphereTexture: -1,
    sphereMode: SphereMode.off,
    sharedToon: false,
    toon: toon ? textures.indexOf(toon) : -1,
    memo: '',
    indexCount,
  };
}
