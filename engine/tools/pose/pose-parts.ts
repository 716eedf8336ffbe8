import type { Model } from '../../../formats/pmx/model.ts';
import { bodyOf, carriedBy, SIDE_PREFIXES, standardBone } from '../../playback/body/body.ts';
import { bonesOfPart } from '../../playback/mixing/channels.ts';

export const POSE_PARTS = ['body', 'upper', 'legs', 'leftArm', 'rightArm', 'hands', 'leftHand', 'rightHand'] as const;
export type PosePart = (typeof POSE_PARTS)[number];

function flagsOf(model: Model, part: PosePart): ArrayLike<number> {
  if (part === 'body') return model.bones.map(() => 1);
  if (part === 'upper') return bonesOfPart(model, 'upper');
  if (part === 'legs') return bonesOfPart(model, 'lower');
  if (part === 'hands') return bonesOfPart(model, 'fingers');
  const side = part.startsWith('left') ? 0 : 1;
  const { shoulder, arm, wrist } = bodyOf(model).arms[side];
  if (part.endsWith('Arm')) return carriedBy(model, [standardBone(model, `${SIDE_PREFIXES[side]}肩P`), shoulder, arm]);
  return carriedBy(model, [wrist]).map((carried, bone) => (bone === wrist ? 0 : carried));
}

/** An arm includes its hand. A hand is its fingers, without the wrist. The legs include the hips and the centre. */
export function bonesOfPosePart(model: Model, part: PosePart): number[] {
  const flags = flagsOf(model, part);
  return [...model.bones.keys()].filter((bone) => flags[bone]);
}
