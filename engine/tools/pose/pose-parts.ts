import type { Model } from '../../../formats/pmx/model.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { bodyOf, carriedBy, SIDE_PREFIXES, standardBone } from '../../playback/body/body.ts';
import { nameMirror } from '../../playback/body/mirror-names.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { bonesOfPart } from '../../playback/mixing/channels.ts';
import { foldPose } from './fold-pose.ts';
import { isAtRest } from './whole-pose.ts';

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

/** The names of the bones that a pose moves, and whose work no bone of the model can do. An unusual bone may be in any large part. */
export function droppedBones(model: Model, pose: VpdPose, part: PosePart, mirrored: boolean): string[] {
  const [standIn, mirror] = [standInModel(), nameMirror()];
  const [flags, isLarge] = [flagsOf(standIn, part), ['body', 'upper', 'legs'].includes(part)];
  return foldPose(model, pose).bones.flatMap(({ name, ...value }) => {
    if (standardBone(model, name) >= 0 || isAtRest({ bone: -1, ...value })) return [];
    const shown = mirrored ? mirror(name) : name;
    return (flags[standardBone(standIn, shown)] ?? isLarge) ? shown : [];
  });
}
