import type { Model } from '../../../formats/pmx/model.ts';
import { standardBone } from './body.ts';

/** Alternative names of standard bones, for models that do not use MMD's Japanese names. */
const OTHER_NAMES = {
  頭: /^(头|head)$/i,
  首: /^neck$/i,
  左目: /^(eye_l|left ?eye)$/i,
  下半身: /^(lower ?body|hips)$/i,
  上半身: /^(upper ?body|spine)$/i,
  左腕: /^(arm_l|left ?arm)$/i,
  右腕: /^(arm_r|right ?arm)$/i,
  左肩: /^(shoulder_l|left ?shoulder)$/i,
  右肩: /^(shoulder_r|right ?shoulder)$/i,
  左ひじ: /^(左肘|elbow_l|left ?(elbow|fore ?arm))$/i,
  右ひじ: /^(右肘|elbow_r|right ?(elbow|fore ?arm))$/i,
  左手首: /^(wrist_l|left ?(wrist|hand))$/i,
  右手首: /^(wrist_r|right ?(wrist|hand))$/i,
  左足: /^(leg_l|left ?leg)$/i,
  右足: /^(leg_r|right ?leg)$/i,
  左ひざ: /^(左膝|knee_l|left ?knee)$/i,
  右ひざ: /^(右膝|knee_r|right ?knee)$/i,
  左足首: /^(ankle_l|left ?(ankle|foot))$/i,
  右足首: /^(ankle_r|right ?(ankle|foot))$/i,
} as const;

export type KnownBone = keyof typeof OTHER_NAMES;

/** Finds a standard bone by any of its names, or -1. For measuring only: motions bind to the standard name alone. */
export function boneKnownAs(model: Pick<Model, 'bones'>, standard: KnownBone): number {
  const pattern = OTHER_NAMES[standard];
  const candidates = [
    standardBone(model, standard),
    model.bones.findIndex(({ name }) => pattern.test(name.normalize('NFKC'))),
    model.bones.findIndex(({ englishName }) => englishName === standard || pattern.test(englishName)),
  ];
  return candidates.find((bone) => bone >= 0) ?? -1;
}
