import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BoneFlag } from '../../../formats/pmx/model.ts';
import { DEGREE } from '../../math/numbers.ts';
import { add } from '../../math/vectors.ts';
import { type BonePlan, bothSides, chain, group, type Row } from './bone-plan.ts';
import * as at from './landmarks.ts';

const MOVES = { flags: BoneFlag.movable };
const FORWARD: Vec3 = [0, 0, -1];

/** A hidden bone that takes half of a bend or twist, so that the limb keeps its girth. */
function half(source: string): Partial<BonePlan> {
  return { append: { source, ratio: 0.5 }, flags: BoneFlag.appendRotation, group: undefined };
}

function leftArm(): BonePlan[] {
  const twist = { fixedAxis: at.ALONG_ARM };
  const fingers = at.LEFT_FINGERS.flatMap(({ bones, englishName, joints }) => {
    const names = bones.map((name) => `左${name}`);
    return chain(names, `${englishName}#_L`, joints, '左手首');
  });
  return [
    ...group('腕', [
      ['左肩', 'shoulder_L', at.COLLARBONE, '上半身2', '左腕'],
      ['左腕', 'arm_L', at.SHOULDER, '左肩', '左ひじ'],
      ['左腕捩', 'arm twist_L', at.onArm(1.5), '左腕', [0, 0, 0], twist],
      ['左腕捩2', 'arm twist2_L', at.onArm(1.4), '左腕', [0, 0, 0], half('左腕捩')],
      ['左ひじ', 'elbow_L', at.onArm(at.ELBOW_AT), '左腕捩', '左手首'],
      ['左ひじ補助', 'elbow helper_L', at.onArm(at.ELBOW_AT), '左腕捩', [0, 0, 0], half('左ひじ')],
      ['左手捩', 'wrist twist_L', at.onArm(3.9), '左ひじ', [0, 0, 0], twist],
      ['左手捩2', 'wrist twist2_L', at.onArm(3.8), '左ひじ', [0, 0, 0], half('左手捩')],
      ['左手首', 'wrist_L', at.onArm(at.WRIST_AT), '左手捩', at.ALONG_ARM],
    ]),
    ...group('指', fingers),
  ];
}

function leftLeg(): BonePlan[] {
  const knee = { bone: '左ひざ', limits: { min: [-Math.PI, 0, 0] as Vec3, max: [-0.5 * DEGREE, 0, 0] as Vec3 } };
  // The customary 40 iterations leave a nearly straight leg a quarter of a unit short.
  const legIk = { effector: '左足首', iterations: 120, limitAngle: 2, links: [knee, { bone: '左足' }] };
  const toeIk = { effector: '左つま先', iterations: 3, limitAngle: 4, links: [{ bone: '左足首' }] };
  return [
    ...group('足', [
      ['左足', 'leg_L', at.HIP, '下半身', '左ひざ'],
      ['左ひざ', 'knee_L', at.KNEE, '左足', '左足首'],
      ['左足首', 'ankle_L', at.ANKLE, '左ひざ', '左つま先'],
      ['左つま先', 'toe_L', at.TOE, '左足首', [0, 0, 0]],
    ]),
    ...group('ＩＫ', [
      ['左足IK親', 'leg IK parent_L', [at.ANKLE[0], 0, at.ANKLE[2]], '全ての親', '左足ＩＫ', MOVES],
      ['左足ＩＫ', 'leg IK_L', at.ANKLE, '左足IK親', [0, 0, 1.2], { ...MOVES, ik: legIk }],
      ['左つま先ＩＫ', 'toe IK_L', at.TOE, '左足ＩＫ', [0, -1, 0], { ...MOVES, ik: toeIk }],
      ['左ひざ補助', 'knee helper_L', at.KNEE, '左足', [0, 0, 0], half('左ひざ')],
    ]),
  ];
}

/** Each panel follows the thigh beneath it, so that the legs stay inside the skirt when physics is off. */
function skirt(): Row[] {
  return Array.from({ length: at.SKIRT_PANELS }).flatMap((_, panel): Row[] => {
    const angle = at.panelAngle(panel);
    const [top, middle, hem] = at.SKIRT_JOINTS.map((t) => at.onSkirt(angle, t));
    const [upper, lower] = [at.skirtBone(0, panel), at.skirtBone(1, panel)];
    const append = { source: top[0] > 0 ? '左足' : '右足', ratio: 0.6 + 0.2 * Math.cos(angle) };
    return [
      [upper, `skirt1_${panel + 1}`, top, '下半身', lower, { append, flags: BoneFlag.appendRotation }],
      [lower, `skirt2_${panel + 1}`, middle, upper, add(hem, middle, -1)],
    ];
  });
}

export const PONYTAIL_BONES = ['ポニテ1', 'ポニテ2', 'ポニテ3', 'ポニテ4', 'ポニテ5'];
export const SIDELOCK_BONES = ['左横髪1', '左横髪2'];

/** Parents come before their children, and sources before the bones that append from them. */
export function planBones(): BonePlan[] {
  const gaze = { append: { source: '両目', ratio: 1 }, flags: BoneFlag.appendRotation };
  return [
    ...group('Root', [['全ての親', 'master', [0, 0, 0], '', 'センター', MOVES]]),
    ...group('センター', [
      ['センター', 'center', [0, 8, 0], '全ての親', [0, -8, 0], MOVES],
      ['グルーブ', 'groove', [0, 8.2, 0], 'センター', [0, 1.4, 0], MOVES],
    ]),
    ...group('体(下)', [
      ['腰', 'waist', [0, 11.8, 0.3], 'グルーブ', '上半身'],
      ['下半身', 'lower body', at.WAIST, '腰', [0, -1.9, 0]],
    ]),
    ...group('体(上)', [
      ['上半身', 'upper body', at.WAIST, '腰', '上半身2'],
      ['上半身2', 'upper body2', at.CHEST, '上半身', '首'],
      ['首', 'neck', at.NECK, '上半身2', '頭'],
      ['頭', 'head', at.HEAD, '首', [0, 2, 0]],
      ['両目', 'eyes', [0, 20.6, -0.6], '頭', FORWARD],
    ]),
    ...bothSides(group('体(上)', [['左目', 'eye_L', at.EYE_PIVOT, '頭', FORWARD, gaze]])),
    ...bothSides(leftArm()),
    ...bothSides(leftLeg()),
    ...group('髪', chain(PONYTAIL_BONES, 'ponytail#', at.PONYTAIL, '頭')),
    ...bothSides(group('髪', chain(SIDELOCK_BONES, 'sidelock#_L', at.SIDELOCK, '頭'))),
    ...group('スカート', skirt()),
  ];
}
