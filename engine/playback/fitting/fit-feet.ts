import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { clamp } from '../../math/numbers.ts';
import { aboutAxis } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { add, between, distanceBetween, minus, vec3At } from '../../math/vectors.ts';
import { bodyOf, type Leg } from '../body/body.ts';
import { proportionsOf } from '../body/proportions.ts';
import { bakeIk, solveKeyed } from '../mixing/blend.ts';
import { placeLine, putBone, rootOf } from '../mixing/root.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';

/** Fractions of hip height: a foot this high is no longer planted, and the body is lowered by at most this much. */
const [LIFTED, DEEPEST_DROP] = [0.08, 0.1];

const saturate = (value: number): number => clamp(value, 0, 1);
const placeOf = ({ positions }: Skeleton, bone: number): Vec3 => vec3At(positions, bone * 3);

/** The legs that have an IK bone. */
export function legsOf(model: Model): Leg[] {
  return bodyOf(model).legs.filter(({ goal, ankle }) => model.bones[goal]?.ik && ankle >= 0);
}

/** The bones that fitting the feet reads or changes. */
export function lowerBodyOf(model: Model): number[] {
  const legs = bodyOf(model).legs.flatMap(({ hip, knee, ankle, goal }) => [hip, knee, ankle, goal]);
  const links = legsOf(model).flatMap(({ goal }) => model.bones[goal].ik?.links.map(({ bone }) => bone) ?? []);
  return [...rootOf(model).line, ...legs, ...links];
}

interface Foot extends Leg {
  /** Offsets from the ankle to the floor beneath it, and to the floor beneath the toe. */
  readonly heel: Vec3;
  readonly tip: Vec3;
  readonly length: number;
}

function footOf({ bones }: Model, leg: Leg): Foot {
  const [hip, knee, ankle] = [leg.hip, leg.knee, leg.ankle].map((bone) => bones[bone].position);
  const toe = bones[leg.toe]?.position ?? ankle;
  const length = distanceBetween(hip, knee) + distanceBetween(knee, ankle);
  return { ...leg, heel: [0, -ankle[1], 0], tip: [toe[0] - ankle[0], -ankle[1], toe[2] - ankle[2]], length };
}

/** How far below the ankle the sole's lowest point is. */
const depthOf = ({ heel, tip }: Foot, rotation: Quat): number =>
  -Math.min(rotate(rotation, heel)[1], rotate(rotation, tip)[1]);

/** The extra ankle offset that lets a differently shaped foot roll on its toe or heel without sliding. */
function rollOffset(from: Foot, to: Foot, rotation: Quat, scale: number): Vec3 {
  const across = rotate(rotation, [1, 0, 0]);
  const yaw = aboutAxis([0, 1, 0], Math.atan2(-across[2], across[0]));
  const onToe = saturate(0.5 + (rotate(rotation, from.heel)[1] - rotate(rotation, from.tip)[1]) / (0.02 * from.length));
  const contact = ({ heel, tip }: Foot): Vec3 => between(heel, tip, onToe);
  const gap = add(contact(to), contact(from), -scale);
  const [x, , z] = minus(rotate(yaw, gap), rotate(rotation, gap));
  return [x, 0, z];
}

export function legScale(source: Model, target: Model): number {
  return proportionsOf(target).hipHeight / proportionsOf(source).hipHeight;
}

/** Returns a function that places the target's body and feet like the source's, to scale. `solved` includes IK. */
export function createFootFitter(source: Model, target: Model): (solved: Skeleton, into: Skeleton) => void {
  const [scale, root, { hipHeight }] = [legScale(source, target), rootOf(target), proportionsOf(target)];
  const [ownLegs, theirLegs] = [bodyOf(target).legs, bodyOf(source).legs];
  const isWhole = (leg: Leg): boolean => Math.min(leg.hip, leg.knee, leg.ankle) >= 0;
  const pairs = legsOf(target).flatMap((leg) => {
    const theirs = theirLegs[ownLegs.findIndex(({ goal }) => goal === leg.goal)];
    return isWhole(leg) && isWhole(theirs) ? { from: footOf(source, theirs), to: footOf(target, leg) } : [];
  });
  /** The source bone's scaled position, plus the target bone's rest offset from it, rotated by `carrier`. */
  const scaledPlace = (solved: Skeleton, from: number, to: number, carrier: number): Vec3 => {
    const beside = add(target.bones[to].position, source.bones[from].position, -scale);
    return add(
      carrier < 0 ? beside : rotate(quatAt(solved.rotations, carrier * 4), beside),
      placeOf(solved, from),
      scale,
    );
  };
  const moveBody = (into: Skeleton, by: Vec3): void => {
    const [top] = root.carriers;
    putBone(into, top, Float64Array.from(add(placeOf(into, top), by)));
    placeLine(root, into);
  };
  const theirRoot = rootOf(source);
  const [theirs, own] =
    bodyOf(source).lower >= 0 && bodyOf(target).lower >= 0
      ? [theirRoot.hips, root.hips]
      : [theirRoot.pivot, root.pivot];

  return (solved, into) => {
    if (theirs < 0 || own < 0) return;
    const by = minus(scaledPlace(solved, theirs, own, source.bones[theirs].parent), placeOf(into, own));
    const hips = pairs.map(({ to }) => add(placeOf(into, to.hip), by));
    moveBody(into, by);
    const borrowed: Borrowed = new Map();
    const drops = pairs.map(({ from, to }, side) => {
      const [lead, led] = into.ikEnabled[to.goal] && from.goal >= 0 ? [from.goal, to.goal] : [from.ankle, to.ankle];
      const rotation = quatAt(solved.rotations, from.ankle * 4);
      const plain = scaledPlace(solved, lead, led, source.bones[from.goal]?.parent ?? -1);
      // Sole heights. A sole that goes below the floor goes no deeper than it would unfitted.
      const soleOf = (model: Model, bone: number, foot: Foot, y: number): number =>
        y - model.bones[bone].position[1] - foot.heel[1] - depthOf(foot, rotation);
      const [aimed, reached] = [lead, from.ankle].map((bone) => soleOf(source, bone, from, placeOf(solved, bone)[1]));
      const unfitted = soleOf(target, led, to, plain[1]);
      const sole = Math.max(scale * aimed, Math.min(0, unfitted));
      const goal = add(add(plain, rollOffset(from, to, rotation, scale)), [0, sole - unfitted, 0]);
      if (!into.ikEnabled[to.goal])
        borrowed.set(to.goal, into.keyed.slice(to.goal * LOCAL_STRIDE, (to.goal + 1) * LOCAL_STRIDE));
      putBone(into, to.goal, Float64Array.from(goal));
      const planted = 1 - saturate((reached * scale) / (LIFTED * hipHeight));
      const reach =
        to.length * Math.max(1, distanceBetween(placeOf(solved, from.hip), placeOf(solved, lead)) / from.length);
      const [x, y, z] = minus(hips[side], goal);
      return planted * Math.min(DEEPEST_DROP * hipHeight, y - Math.sqrt(Math.max(0, reach ** 2 - x * x - z * z)));
    });
    moveBody(into, [0, -Math.max(0, ...drops), 0]);
    if (borrowed.size > 0) reachWithoutIk(into, pairs, solved, borrowed);
  };
}

/** The keyed values of the IK bones that are switched off, while they are borrowed as goals. */
type Borrowed = Map<number, Float64Array>;

/** Solves legs that are keyed by rotations towards the fitted feet and bakes the result, leaving their IK off. */
function reachWithoutIk(
  into: Skeleton,
  pairs: readonly { from: Foot; to: Foot }[],
  solved: Skeleton,
  borrowed: Borrowed,
): void {
  const switches = into.ikEnabled.slice();
  for (const goal of borrowed.keys()) into.ikEnabled[goal] = 1;
  bakeIk(into, switches);
  solveKeyed(into);
  for (const { from, to } of pairs) {
    if (borrowed.has(to.goal))
      putBone(into, to.ankle, undefined, solved.rotations.slice(from.ankle * 4, from.ankle * 4 + 4));
  }
  for (const [goal, values] of borrowed) into.keyed.set(values, goal * LOCAL_STRIDE);
}
