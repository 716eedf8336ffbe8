import type { Model } from '../../../formats/pmx/model.ts';
import { arms } from './arms.ts';
import { assembleMesh } from './assemble-mesh.ts';
import { expressions } from './expressions.ts';
import { iris } from './eyes.ts';
import { nose } from './face.ts';
import { hair } from './hair.ts';
import { head } from './head.ts';
import { legs } from './legs.ts';
import { MATERIAL_NAMES, materialOf } from './materials.ts';
import { mirrored } from './patch.ts';
import { buildPhysics } from './physics.ts';
import { ponytail } from './ponytail.ts';
import { buildSkeleton } from './skeleton.ts';
import { skirt } from './skirt.ts';
import { TEXTURE_PATHS } from './textures.ts';
import { torso } from './torso.ts';

export const DANCER_NAME = 'Butai';

export function buildDancer(): Model {
  const skeleton = buildSkeleton();
  const { patches: features, morphs } = expressions();
  const parts = [
    features,
    head(),
    iris(1),
    iris(-1).map(mirrored),
    nose(),
    hair(),
    ponytail(),
    torso(),
    arms(),
    skirt(),
    legs(),
  ];
  const { vertices, triangles } = assembleMesh(parts.flat(), skeleton);
  const runs = MATERIAL_NAMES.map((name) => triangles.get(name) ?? []);
  return {
    name: DANCER_NAME,
    englishName: DANCER_NAME,
    comment: 'Butai のコードで生成したサンプルモデルです。\r\n改変・再配布を含め、自由にお使いください。',
    englishComment: "A sample model made by Butai's code.\r\nFree to use, change and share.",
    vertices,
    indices: Uint32Array.from(runs.flat()),
    textures: Object.values(TEXTURE_PATHS),
    materials: MATERIAL_NAMES.map((name, index) => materialOf(name, runs[index].length)),
    bones: skeleton.bones,
    morphs,
    displayGroups: skeleton.displayGroups(morphs.length),
    ...buildPhysics(skeleton),
    softBodies: [],
  };
}
