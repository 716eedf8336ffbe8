import { memoize } from '../../../formats/base/memoize.ts';
import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { rotate } from '../../math/transform.ts';
import { across, add, cross, distanceBetween, dot, minus, scaled, unit, Z } from '../../math/vectors.ts';
import { ancestorsOf, SIDE_PREFIXES, standardBone } from '../../playback/body/body.ts';
import { boneKnownAs } from '../../playback/body/other-names.ts';
import { unitAxis } from '../../playback/skeleton/ik-chain.ts';

export interface TwistBone {
  readonly bone: number;
  readonly axis: Vec3;
}

/** An arm or a leg: two segments with a hinge between them. */
export interface Limb {
  readonly kind: 'arm' | 'leg';
  /** 0 is the left, and 1 the right. */
  readonly side: number;
  /** The shoulder bone above an arm, or -1. */
  readonly collar: number;
  /** The upper arm, elbow and wrist, or the thigh, knee and ankle. */
  readonly root: number;
  readonly middle: number;
  readonly end: number;
  readonly upperTwist?: TwistBone;
  readonly lowerTwist?: TwistBone;
  /** At rest, the axis about which a positive rotation bends the middle joint. */
  readonly hinge: Vec3;
  /** The cross product of the segments' directions at rest. Few models' limbs are quite straight. */
  readonly restBend: Vec3;
  /** The bone whose IK bends this limb, or -1. */
  readonly goal: number;
  readonly length: number;
}

const JOINTS = { arm: ['腕', 'ひじ', '手首'], leg: ['足', 'ひざ', '足首'] } as const;

function limbOf(model: Model, kind: Limb['kind'], side: number): Limb | undefined {
  const [{ bones }, prefix] = [model, SIDE_PREFIXES[side]];
  const [root, middle, end] = JOINTS[kind].map((name) => boneKnownAs(model, `${prefix}${name}`));
  const hangs = (bone: number, above: number): boolean => ancestorsOf(model, bone).includes(above);
  if (!hangs(end, middle) || !hangs(middle, root)) return undefined;
  const [top, joint, tip] = [root, middle, end].map((bone) => bones[bone].position);
  const lengths = [distanceBetween(top, joint), distanceBetween(joint, tip)];
  if (!lengths.every((length) => length > 0)) return undefined;
  const twistOf = (name: string, from: number, to: number): TwistBone | undefined => {
    const [bone, along] = [standardBone(model, prefix + name), unit(minus(bones[to].position, bones[from].position))];
    if (kind === 'leg' || !hangs(to, bone) || !hangs(bone, from)) return undefined;
    const axis = unitAxis(bones[bone].fixedAxis) ?? along;
    return Math.abs(dot(axis, along)) > 0.9 ? { bone, axis } : undefined;
  };
  const [collar, down] = [boneKnownAs(model, `${prefix}肩`), unit(minus(tip, top))];
  return {
    ...{ kind, side, root, middle, end },
    collar: kind === 'arm' && hangs(root, collar) ? collar : -1,
    upperTwist: twistOf('腕捩', root, middle),
    lowerTwist: twistOf('手捩', middle, end),
    hinge: kind === 'arm' ? cross(across(Z, down), down) : cross(down, across(Z, down)),
    restBend: cross(unit(minus(joint, top)), unit(minus(tip, joint))),
    goal: bones.findIndex(({ ik }) => ik?.links.some(({ bone }) => bone === middle)),
    length: lengths[0] + lengths[1],
  };
}

/** The arms and then the legs, left before right, leaving out any that the model lacks. */
export const limbsOf = memoize((model: Model): readonly Limb[] =>
  (['arm', 'leg'] as const).flatMap((kind) => [0, 1].flatMap((side) => limbOf(model, kind, side) ?? [])),
);

/**
 * The axis about which a posed limb bends, from the directions of its segments. A straight limb has no plane of its
 * own, and takes the model's hinge, as turned by the middle joint's parent.
 */
export function hingeOf({ hinge, restBend }: Limb, upper: Vec3, lower: Vec3, parent: Quat): Vec3 {
  return unit(add(cross(upper, lower), rotate(parent, add(scaled(hinge, 0.3), restBend, -1))));
}
