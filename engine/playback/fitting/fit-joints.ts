import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { multiplyInto } from '../../math/quaternions.ts';
import { aboutAxis, inverse, NO_ROTATION, normalized } from '../../math/rotations.ts';
import { cross, dot, minus } from '../../math/vectors.ts';
import { ancestorsOf, bodyOf, carriedBy, standardBone } from '../body/body.ts';
import { proportionsOf } from '../body/proportions.ts';
import { standInModel } from '../body/stand-in.ts';
import { putBone } from '../mixing/root.ts';
import { unitAxis } from '../skeleton/ik-chain.ts';
import { applyAppend, type Skeleton, updateWorld } from '../skeleton/skeleton.ts';

/** If the target lacks one of these, its rotation goes to its parent. Other bones' rotations go to their children. */
const FOLDS_UP = /^(上半身\d|グルーブ|[左右](腕|手)捩)$/;

const SEGMENTS = [
  ['arm', 'elbow'],
  ['elbow', 'wrist'],
] as const;

/** The bones from the root to the head, the wrists and the feet, parents first. */
function trunkOf(model: Model): number[] {
  const { head, upper, upper2, lower, center, groove, arms, legs } = bodyOf(model);
  const ends = [center, groove, lower, upper, upper2, head];
  for (const { arm, elbow, wrist } of arms) ends.push(arm, elbow, wrist);
  for (const { ankle, goal } of legs) ends.push(ankle, goal);
  return [
    ...new Set(ends.filter((bone) => bone >= 0).flatMap((bone) => ancestorsOf(model, bone).reverse().concat(bone))),
  ];
}

/** Radians by which the target's arms hang lower at rest. */
export function armGap(source: Model, target: Model): number {
  return proportionsOf(target).armAngle - proportionsOf(source).armAngle;
}

/**
 * For each bone of the target's arms, the rotation that aligns its rest pose with the source's. Upper arm and forearm
 * are aligned separately, unless the source is the stand-in, whose elbows may differ from the real model's.
 */
function armLifts(source: Model, target: Model): Map<number, Quat> {
  const lifts = new Map<number, Quat>();
  const give = (top: number, lift: Quat): void => {
    for (const [bone, carried] of carriedBy(target, [top]).entries()) if (carried) lifts.set(bone, lift);
  };
  const along = ({ bones }: Model, from: number, to: number): Vec3 | undefined =>
    bones[from] && bones[to] && unitAxis(minus(bones[to].position, bones[from].position));
  bodyOf(target).arms.forEach((own, side) => {
    if (own.arm < 0) return;
    give(own.arm, aboutAxis([0, 0, 1], armGap(source, target) * Math.sign(target.bones[own.arm].position[0])));
    const theirs = bodyOf(source).arms[side];
    for (const [from, to] of source === standInModel() ? [] : SEGMENTS) {
      const [has, wanted] = [along(target, own[from], own[to]), along(source, theirs[from], theirs[to])];
      if (has && wanted) give(own[from], normalized([...cross(has, wanted), 1 + dot(has, wanted)]));
    }
  });
  return lifts;
}

/** The source bones that the target lacks, whose keys are merged into other bones. */
export function foldedBones(source: Model, target: Model): number[] {
  const kept = trunkOf(source).filter((bone) => standardBone(target, source.bones[bone].name) >= 0);
  const carries = (bone: number): boolean => kept.some((other) => ancestorsOf(source, other).includes(bone));
  const hangs = (bone: number): boolean =>
    FOLDS_UP.test(source.bones[bone].name.normalize('NFKC')) &&
    ancestorsOf(source, bone).some((above) => kept.includes(above));
  return trunkOf(source).filter((bone) => !kept.includes(bone) && (carries(bone) || hangs(bone)));
}

/**
 * Returns a function that scales a bone's seven values at `at`, and turns them to suit an arm that hangs differently
 * at rest. Doing so to two keys does it to every frame between them.
 */
export function createKeyFitter(
  source: Model,
  target: Model,
  scale: number,
): (bone: number, values: Float64Array, at: number) => void {
  const rests = armLifts(source, target);
  const lifts = target.bones.map(({ fixedAxis }, bone) => {
    const lift = fixedAxis ? undefined : rests.get(bone);
    return lift && Float64Array.of(...lift, ...inverse(lift));
  });
  return (bone, values, at) => {
    for (let i = at; i < at + 3; i++) values[i] *= scale;
    const lift = lifts[bone];
    if (!lift || values[at + 6] === 1) return;
    multiplyInto(values, at + 3, values, at + 3, lift, 0);
    multiplyInto(values, at + 3, lift, 4, values, at + 3);
  };
}

/** Each bone of the target's trunk and limbs, and the source's bone whose rotation it takes, or -1. */
export function jointsOf(source: Model, target: Model): { bone: number; like: number }[] {
  const folded = foldedBones(source, target).filter((bone) => FOLDS_UP.test(source.bones[bone].name.normalize('NFKC')));
  const lowest = (bone: number): number => {
    const child = folded.find((other) => source.bones[other].parent === bone);
    return child === undefined ? bone : lowest(child);
  };
  return trunkOf(target).map((bone) => {
    const { name, append, fixedAxis } = target.bones[bone];
    const twin = standardBone(source, name);
    return { bone, like: twin < 0 || append || fixedAxis ? -1 : lowest(twin) };
  });
}

const rotation = new Float64Array(4);

/**
 * Returns a function that gives the target's trunk and limbs the source's model-space rotations, whatever bones lie
 * between, and updates their world transforms. `into` holds the target's keys, and `posed` the source without IK.
 */
export function createJointFitter(source: Model, target: Model): (posed: Skeleton, into: Skeleton) => void {
  const rests = armLifts(source, target);
  const joints = jointsOf(source, target).map(({ bone, like }) => ({
    bone,
    like,
    lift: Float64Array.from(rests.get(bone) ?? NO_ROTATION),
  }));
  return (posed, into) => {
    const { keyed, locals, rig } = into;
    locals.set(keyed);
    for (const { bone, like, lift } of joints) {
      if (like < 0) {
        if (rig.appendSources[bone] >= 0) applyAppend(into, bone);
        updateWorld(into, bone);
        continue;
      }
      multiplyInto(rotation, 0, posed.rotations, like * 4, lift, 0);
      putBone(into, bone, undefined, rotation);
    }
  };
}
