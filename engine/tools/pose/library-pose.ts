import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { aboutAxis, inverse, multiply, NO_ROTATION, twistAbout } from '../../math/rotations.ts';
import { add, lengthOf, level, minus, ORIGIN, vec3At, Y } from '../../math/vectors.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { proportionsOf } from '../../playback/body/proportions.ts';
import { createGround, UP } from '../../playback/mixing/ground.ts';
import { moveRoot, rootOf } from '../../playback/mixing/root.ts';
import { createSolver } from '../../playback/sampling/motion.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { isKeyed, type PlayedActor } from '../edit/played.ts';
import { playsAlready } from '../edit/rekeying.ts';
import { boneKinds } from './bone-kinds.ts';
import { handRigs } from './hand-rig.ts';
import type { BoneTarget } from './hold-pose.ts';
import { type BoneValue, isIkOn, readBones } from './pose-values.ts';
import { faceFront, faceLike } from './turn-pose.ts';
import { isAtRest, placingBones, setValue, skeletonWith, switchLegsOn, valueIn, wholePose } from './whole-pose.ts';

function playedSkeleton(played: PlayedActor, frame: number): Skeleton {
  const values = skeletonWith(played.model, readBones(played, frame));
  for (const [bone, { ik }] of played.model.bones.entries())
    if (ik) values.ikEnabled[bone] = Number(isIkOn(played, frame, bone));
  return values;
}

/** The part of a placing bone's value that says where the dancer stands and which way she faces. */
function upright(value: BoneValue): BoneValue {
  return { ...value, rotation: aboutAxis(Y, twistAbout(value.rotation, Y)) };
}

/** What plays on the frame, without the place and the facing that 全ての親 gives, and with the legs' IK on. */
function unplaced(played: PlayedActor, frame: number): Skeleton {
  const { model } = played;
  const values = playedSkeleton(played, frame);
  switchLegsOn(model, values);
  for (const bone of placingBones(model)) {
    const value = valueIn(values.keyed, bone);
    setValue(values, {
      bone,
      translation: ORIGIN,
      rotation: multiply(inverse(upright(value).rotation), value.rotation),
    });
  }
  return values;
}

/** The level move that puts the pose where the dancer is. A foot that is on the ground in both stays on its spot. */
function stepToDancer(model: Model, now: Skeleton, posed: Skeleton): Vec3 {
  const ankles = bodyOf(model).legs.flatMap(({ ankle }) => (ankle < 0 ? [] : ankle));
  const feet = ankles.length > 0 ? ankles : [rootOf(model).pivot];
  const [from, to] = [posed, now].map((values) => {
    const { positions } = createSolver(model)(values);
    return feet.map((bone) => vec3At(positions, bone * 3));
  });
  const heights = feet.map((_, foot) => from[foot][1] + to[foot][1]);
  const weights = heights.map((height) => (0.2 + height - Math.min(...heights)) ** -2);
  const total = weights.reduce((sum, weight) => sum + weight);
  return level(weights.reduce((step, weight, foot) => add(step, minus(to[foot], from[foot]), weight / total), ORIGIN));
}

function standWhereSheIs(model: Model, now: Skeleton, posed: Skeleton): void {
  const root = rootOf(model);
  if (root.pivot < 0) return;
  const placing = placingBones(model);
  for (const bone of placing) setValue(posed, upright(valueIn(now.keyed, bone)));
  const step = stepToDancer(model, now, posed);
  // A dancer who has not taken a step gets a nearby pose exactly as the file has it.
  const isHome = root.line.every(
    (bone) => placing.includes(bone) || lengthOf(level(valueIn(now.keyed, bone).translation)) < 1e-5,
  );
  if (!isHome || lengthOf(step) > proportionsOf(model).hipHeight / 2) moveRoot(root, posed, createGround(...step), UP);
}

/** The bones that any pose keys, even at rest, so that a later pose cannot reach back past it. */
function mainBones(model: Model): Set<number> {
  const { master: _, eyes: __, arms, legs, ...trunk } = bodyOf(model);
  const fingers = Object.values(handRigs(model)).flatMap((rig) => rig?.fingers.flatMap(({ bones }) => bones) ?? []);
  const all: number[] = [...[trunk, ...arms, ...legs].flatMap(Object.values), ...fingers];
  return new Set(all.filter((bone) => bone >= 0 && boneKinds(model)[bone] !== 'hidden'));
}

/** Over a span, the chest has to turn with the hips, whichever of the two is held. */
function withWaist(
  played: PlayedActor,
  targets: BoneTarget[],
  bones: readonly number[],
  posed: Skeleton,
  now: Skeleton,
): BoneTarget[] {
  const { upper, lower: hips } = bodyOf(played.model);
  if (upper < 0 || hips < 0 || now.parents[upper] !== now.parents[hips]) return targets;
  const [hasChest, hasHips] = [bones.includes(upper), bones.includes(hips)];
  if (!(hasChest || hasHips) || !isKeyed(played, { kind: 'bone', index: hips })) return targets;
  const waist = { hips, yaw: twistAbout(valueIn((hasHips ? posed : now).keyed, hips).rotation, Y) };
  const chest = hasChest ? valueIn(posed.keyed, upper) : { bone: upper };
  return [...targets.filter(({ bone }) => bone !== upper), { ...chest, waist }];
}

export interface PoseRequest {
  readonly pose: VpdPose;
  readonly bones: readonly number[];
  readonly mirrored: boolean;
  /** The values are for a span, in which a bone may leave the value that it has on the frame. */
  readonly holds?: boolean;
  /** The dancer whose place and facing the pose takes, if that is not the one that plays now. */
  readonly before?: PlayedActor;
}

/** The values that give these bones the pose, where the dancer stands and as she faces. Those that the pose omits go to rest. */
export function poseTargets(
  played: PlayedActor,
  frame: number,
  { pose, bones, mirrored, holds, before = played }: PoseRequest,
): BoneTarget[] {
  const { model } = played;
  const [now, posed] = [playedSkeleton(before, frame), wholePose(model, pose, mirrored)];
  const stance = unplaced(before, frame);
  for (const bone of placingBones(model)) setValue(stance, { bone, translation: ORIGIN, rotation: NO_ROTATION });
  faceLike(model, posed, stance, bones);
  standWhereSheIs(model, now, posed);
  // Where the dance has IK off, the chain's own bones take the rotations that IK would give them.
  const { locals } = createSolver(model)(posed);
  const unsolved = new Set(
    model.bones.flatMap(({ ik }, goal) => (ik && !now.ikEnabled[goal] ? ik.links.map(({ bone }) => bone) : [])),
  );
  const [main, placing] = [mainBones(model), placingBones(model)];
  const targets = bones
    .map((bone) => valueIn(unsolved.has(bone) ? locals : posed.keyed, bone))
    .filter(({ bone, translation, rotation }) => {
      const channel = { kind: 'bone', index: bone } as const;
      if (!playsAlready(played, channel, frame, [...translation, ...rotation])) return true;
      if (holds) return isKeyed(played, channel);
      return !played.mix && !placing.includes(bone) && (main.has(bone) || isKeyed(played, channel));
    });
  return holds ? withWaist(played, targets, bones, posed, now) : targets;
}

/** The pose that plays on the frame, turned to the front, in a form that needs no IK switches. */
export function poseToKeep(played: PlayedActor, frame: number): VpdPose {
  const { model } = played;
  const values = unplaced(played, frame);
  faceFront(model, values);
  const main = mainBones(model);
  const bones = model.bones.flatMap(({ name }, bone) => {
    const value = valueIn(values.keyed, bone);
    return main.has(bone) || !isAtRest(value) ? { name, translation: value.translation, rotation: value.rotation } : [];
  });
  return { modelName: model.name, bones, morphs: [] };
}
