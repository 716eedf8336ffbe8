import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { add, minus, ORIGIN, scaled, unit } from '../../math/vectors.ts';
import { ancestorsOf, SIDE_PREFIXES, standardBone } from '../../playback/body/body.ts';
import type { Limb } from '../limbs/limbs.ts';

/** A ball that stands for a piece of the forearm or the hand. */
export interface Probe {
  readonly bone: number;
  /** From the bone, at rest. */
  readonly offset: Vec3;
  readonly radius: number;
}

/** Along the forearm, from the elbow (0) to the wrist (1), with radii for a body of Miku's size. */
const FOREARM = [
  [0, 0.24],
  [0.35, 0.24],
  [0.7, 0.2],
] as const;

/** Indices among an arm's probes. The wrist and all that follow it are the hand. */
export const [WRIST, KNUCKLE] = [FOREARM.length, FOREARM.length + 1];

/** A joint, whether the probe is at the fingertip beyond it, its radius, and where it is if there are no fingers. */
const HAND = [
  ['中指1', false, 0.13, 0.85, 0],
  ['人指1', false, 0.12, 0.85, -0.2],
  ['小指1', false, 0.12, 0.8, 0.3],
  ['中指2', false, 0.07, 1.2, 0],
  ['中指3', true, 0.05, 1.6, 0],
  ['人指3', true, 0.05, 1.5, -0.2],
  ['小指3', true, 0.05, 1.3, 0.3],
  ['親指2', true, 0.05, 0.8, -0.4],
] as const;

export const HAND_PROBES = Array.from({ length: HAND.length + 1 }, (_, at) => WRIST + at);

/** Every arm has the same probes in the same order, so that two bodies can be compared. */
export function probesOf(model: Model, { side, middle, end }: Limb, size: number): Probe[] {
  const { bones } = model;
  const forearm = minus(bones[end].position, bones[middle].position);
  const hand = HAND.map(([name, isTip, radius, out, back]): Probe => {
    const bone = standardBone(model, SIDE_PREFIXES[side] + name);
    if (!ancestorsOf(model, bone).includes(end))
      return { bone: end, offset: add([0, 0, back * size], unit(forearm), out * size), radius: radius * size };
    const last = minus(bones[bone].position, bones[bones[bone].parent].position);
    return { bone, offset: isTip ? scaled(last, 0.8) : ORIGIN, radius: radius * size };
  });
  return [
    ...FOREARM.map(([along, radius]) => ({ bone: middle, offset: scaled(forearm, along), radius: radius * size })),
    { bone: end, offset: ORIGIN, radius: 0.17 * size },
    ...hand,
  ];
}
