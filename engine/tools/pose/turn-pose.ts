// Motions turn a dancer by センター, by グルーブ or 腰, or by 上半身 and 下半身. A pose has to turn by the same bones as the keys around it.
import type { Model } from '../../../formats/pmx/model.ts';
import { DEGREE, shorterArc } from '../../math/numbers.ts';
import { aboutAxis, inverse, multiply, twistAbout } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { add, lengthOf, level, minus, vec3At, Y } from '../../math/vectors.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { solveKeyed } from '../../playback/mixing/blend.ts';
import { createGround, UP } from '../../playback/mixing/ground.ts';
import { moveRoot, placeLine, putBone, readRoot, rootOf, yawOf } from '../../playback/mixing/root.ts';
import { copyKeyed, skeletonFor } from '../../playback/sampling/motion.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { placingBones, setValue, skeletonWith, valueIn } from './whole-pose.ts';

/** A bone or a dancer that is within this angle of the front has not turned. */
const UNTURNED = 0.1 * DEGREE;

/** In radians from the front. */
function facingOf(model: Model, values: Skeleton): number {
  return shorterArc(readRoot(createGround(), rootOf(model), values, UP)[3]);
}

/** The bones between 全ての親 and the body or the feet, parents first: センター, グルーブ, 腰 and 足IK親. */
function middleBones(model: Model): number[] {
  const { line, hips, goals } = rootOf(model);
  const others = [...placingBones(model), hips, bodyOf(model).upper, ...goals];
  return line.filter((bone) => !others.includes(bone));
}

/** The world pose without IK, in which a thigh has the rotation that aims its knee. */
function withoutIk(model: Model, values: Skeleton): Skeleton {
  const copy = skeletonFor(model);
  copyKeyed(values, copy);
  copy.ikEnabled.fill(0);
  solveKeyed(copy);
  return copy;
}

/** Turns a pose on the spot. Its middle bones face and travel as they do in `like`, and the body and the feet do the rest. */
function turnLike(model: Model, values: Skeleton, radians: number, like: Skeleton): void {
  const [root, { upper, legs }, middle] = [rootOf(model), bodyOf(model), middleBones(model)];
  placeLine(root, like);
  placeLine(root, values);
  const spot = vec3At(values.positions, root.pivot * 3);
  moveRoot(root, values, createGround(...minus(spot, rotate(aboutAxis(Y, radians), spot)), radians), UP);
  const [wanted, top] = [withoutIk(model, values), root.carriers[0]];
  const wantedAt = (bone: number): Float64Array => wanted.rotations.subarray(bone * 4);
  for (const bone of root.line) {
    if (!middle.includes(bone)) {
      putBone(values, bone, undefined, bone === root.hips || bone === upper ? wantedAt(bone) : undefined);
      continue;
    }
    const [own, theirs] = [valueIn(values.keyed, bone), valueIn(like.keyed, bone).translation];
    if (bone !== top) setValue(values, { ...own, translation: [theirs[0], own.translation[1], theirs[2]] });
    // Turning a bone about its own axis keeps its lean.
    const spin = aboutAxis(Y, yawOf(like, bone, UP) - yawOf(wanted, bone, UP));
    putBone(values, bone, undefined, Float64Array.from(multiply(quatAt(wantedAt(bone), 0), spin)));
  }
  const slip = minus(vec3At(wanted.positions, root.hips * 3), vec3At(values.positions, root.hips * 3));
  putBone(values, top, Float64Array.from(add(vec3At(values.positions, top * 3), slip)));
  // 腰キャンセル takes a turn of 腰 away from the thighs, so they are put back too.
  const [placed, goals] = [withoutIk(model, values), [...root.goals, ...legs.map(({ goal }) => goal)]];
  for (const bone of new Set([...goals, ...legs.map(({ hip }) => hip)])) {
    if (bone < 0) continue;
    putBone(placed, bone, goals.includes(bone) ? wanted.positions.subarray(bone * 3) : undefined, wantedAt(bone));
    setValue(values, valueIn(placed.keyed, bone));
  }
}

/** Gives the chest the pose's twist at the waist, on the dancer's own hips. */
function turnChest(model: Model, values: Skeleton, dancer: Skeleton): void {
  const [root, { upper }] = [rootOf(model), bodyOf(model)];
  const [own, theirs] = [values, dancer].map((each) => {
    placeLine(root, each);
    const [above, hips] = [each.parents[upper], root.hips].map((bone) => quatAt(each.rotations, bone * 4));
    return twistAbout(multiply(inverse(above), hips), Y);
  });
  const chest = valueIn(values.keyed, upper);
  setValue(values, { ...chest, rotation: multiply(aboutAxis(Y, theirs - own), chest.rotation) });
}

/** Turns a pose to the front. */
export function faceFront(model: Model, values: Skeleton): void {
  if (rootOf(model).pivot >= 0) turnLike(model, values, -facingOf(model, values), skeletonWith(model, []));
}

/**
 * Turns a pose so that these of its bones face as the dancer does. If she has not turned, a whole pose keeps a turn of
 * its own. Both must have 全ての親 at rest and their legs' IK on.
 */
export function faceLike(model: Model, values: Skeleton, dancer: Skeleton, bones: readonly number[]): void {
  const [root, { upper }] = [rootOf(model), bodyOf(model)];
  if (root.pivot < 0) return;
  const has = (bone: number): boolean => bones.includes(bone);
  if (has(upper) && !has(root.hips)) {
    turnChest(model, values, dancer);
    return;
  }
  const facing = facingOf(model, dancer);
  const isUnused = (bone: number): boolean =>
    Math.abs(shorterArc(yawOf(dancer, bone, UP))) < UNTURNED &&
    (bone === root.carriers[0] || lengthOf(level(valueIn(dancer.keyed, bone).translation)) < 1e-5);
  const keepsTurn = root.line.every(has) && Math.abs(facing) < UNTURNED;
  if (keepsTurn && middleBones(model).every(isUnused)) return;
  turnLike(model, values, keepsTurn ? 0 : facing - facingOf(model, values), dancer);
}
