import { memoize } from '../../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { Model } from '../../../../formats/pmx/model.ts';
import { clamp, mix } from '../../../math/numbers.ts';
import { add, minus, scaled, unit } from '../../../math/vectors.ts';
import { standardBone } from '../../../playback/body/body.ts';
import { headMesh } from '../../../playback/body/head-mesh.ts';
import { boneKnownAs, type KnownBone } from '../../../playback/body/other-names.ts';

/** The points on a body that framing uses. `head` is the centre of the head, and `neck` is under the chin. */
export const PARTS = [
  'head',
  'neck',
  'chest',
  'hips',
  'leftShoulder',
  'rightShoulder',
  'leftHand',
  'rightHand',
  'leftKnee',
  'rightKnee',
  'leftFoot',
  'rightFoot',
] as const;

/** `PARTS`, and the finer points that close shots need. */
export const POINTS = [...PARTS, 'eyes', 'mouth', 'leftPalm', 'rightPalm', 'leftToe', 'rightToe'] as const;

export type BodyPart = (typeof POINTS)[number];

/** A model reduced to the few points and sizes that framing needs. */
export interface BodyProxy {
  /** From the floor to the crown, at rest. */
  readonly height: number;
  /** The radius of a sphere around `head` that reaches from the chin to the crown. */
  readonly headRadius: number;
  readonly hasLimbs: boolean;
  /** For each of `POINTS`: the bone that it moves with, its offset from that bone, and its rest position. */
  readonly parts: readonly { readonly bone: number; readonly offset: Vec3; readonly rest: Vec3 }[];
}

/** Each part's bone, and its position in body heights for a model that lacks the bone. */
const LIMBS: Readonly<
  Record<Exclude<(typeof PARTS)[number], 'head' | 'neck' | 'chest' | 'hips'>, readonly [KnownBone, Vec3]>
> = {
  leftShoulder: ['左腕', [0.07, 0.78, 0]],
  rightShoulder: ['右腕', [-0.07, 0.78, 0]],
  leftHand: ['左手首', [0.15, 0.55, 0]],
  rightHand: ['右手首', [-0.15, 0.55, 0]],
  leftKnee: ['左ひざ', [0.05, 0.3, 0]],
  rightKnee: ['右ひざ', [-0.05, 0.3, 0]],
  leftFoot: ['左足首', [0.05, 0.06, 0]],
  rightFoot: ['右足首', [-0.05, 0.06, 0]],
};

/** Undefined for a model without a head, such as a stage. */
export const bodyProxyOf = memoize((model: Model): BodyProxy | undefined => {
  const head = boneKnownAs(model, '頭');
  const at = (bone: number): Vec3 => model.bones[bone].position;
  if (head < 0 || !(at(head)[1] > 0)) return undefined;
  const eye = boneKnownAs(model, '左目');
  const eyeRise = eye < 0 ? 0 : at(eye)[1] - at(head)[1];
  // Cap the head's height, so that a hat or a pair of ears is not taken for the crown.
  const mesh = headMesh(model, head);
  const rise = Math.min(mesh.rise, Math.max(0.22 * at(head)[1], 3.4 * eyeRise, 1.25 * mesh.width));
  const [height, headRadius] = [at(head)[1] + rise, Math.min(0.56 * rise, (rise + 0.025 * at(head)[1]) / 2)];
  const [x, , z] = at(head);
  const orElse = (bone: number, other: number): number => (bone < 0 ? other : bone);
  const lower = orElse(boneKnownAs(model, '下半身'), head);
  const upper = orElse(standardBone(model, '上半身2'), orElse(boneKnownAs(model, '上半身'), head));
  const thigh = boneKnownAs(model, '左足');
  const [chin, hips] = [height - 2 * headRadius, thigh < 0 ? 0.63 * at(head)[1] : at(thigh)[1]];
  const on = (bone: number, rest: Vec3): BodyProxy['parts'][number] => ({
    bone,
    rest,
    offset: minus(rest, at(bone)),
  });
  const parts = PARTS.map((part) => {
    if (part === 'head') return on(head, [x, height - headRadius, z - 0.15 * headRadius]);
    if (part === 'neck') return on(upper, [x, chin - 0.25 * headRadius, z]);
    if (part === 'chest') return on(upper, [x, hips + 0.55 * (chin - hips), z]);
    if (part === 'hips') return on(lower, [x, hips, z]);
    const [name, usual] = LIMBS[part];
    const bone = boneKnownAs(model, name);
    return bone < 0 ? on(lower, add([x, 0, z], usual, height)) : on(bone, at(bone));
  });
  const eyeLevel = eye < 0 ? height - 1.2 * headRadius : at(eye)[1];
  const eyes: Vec3 = [x, clamp(eyeLevel, chin + 0.5 * headRadius, height - 0.8 * headRadius), z - 0.7 * headRadius];
  const partOf = (part: (typeof PARTS)[number]): BodyProxy['parts'][number] => parts[PARTS.indexOf(part)];
  const palms = (['left', 'right'] as const).map((side) => {
    const { bone, rest } = partOf(`${side}Hand`);
    return on(bone, add(rest, unit(minus(rest, partOf(`${side}Shoulder`).rest)), 0.04 * height));
  });
  const toes = [partOf('leftFoot'), partOf('rightFoot')].map(({ bone, rest }) =>
    on(bone, [rest[0], 0.02 * height, rest[2] - 0.07 * height]),
  );
  const face = [on(head, eyes), on(head, [x, mix(chin, eyes[1], 0.4), eyes[2]])];
  const hasLimbs = Object.values(LIMBS).some(([name]) => boneKnownAs(model, name) >= 0);
  return { height, headRadius, hasLimbs, parts: [...parts, ...face, ...palms, ...toes] };
});

/** The proxy of a model that is scaled. */
export function scaledProxy(proxy: BodyProxy | undefined, scale: number): BodyProxy | undefined {
  if (!proxy || scale === 1) return proxy;
  const parts = proxy.parts.map(({ bone, offset, rest }) => ({
    bone,
    offset: scaled(offset, scale),
    rest: scaled(rest, scale),
  }));
  return { ...proxy, height: proxy.height * scale, headRadius: proxy.headRadius * scale, parts };
}
