import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { clamp, DEGREE, ramp } from '../../math/numbers.ts';
import { aboutAxis, multiply, NO_ROTATION } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { add, between, cross, lengthOf, level, minus, ORIGIN, scaled, unit, X, Y } from '../../math/vectors.ts';
import { bodyOf, standardBone } from '../../playback/body/body.ts';
import { aimed } from './aim-rotations.ts';
import { rotationOf } from './follow-trunk.ts';
import { type FootSample, floorsOf, footingOf } from './footfalls.ts';
import { HingedLeg, type LegAim, type LegPose } from './hinged-leg.ts';
import type { Keyer } from './keyer.ts';
import type { Performer } from './performer.ts';
import { BONE_OF_ROLE, ROLE_SIDES } from './roles.ts';
import type { Stance } from './stance.ts';

interface LegSample extends FootSample {
  readonly hip: Vec3;
  readonly aim: LegAim;
  readonly pose: LegPose;
  readonly footRotation: Quat;
  readonly toeRotation: Quat;
}

/** In leg lengths. If the file defines a floor and the feet never come this close to it, they are airborne. */
const AIRBORNE = 0.25;
/** A heel this many leg lengths up is on tiptoe. */
const TIPTOE = 0.03;
const MAX_TIPPING = 25 * DEGREE;
/** How many times the body is shifted to make up for what the legs could not reach. */
const ROUNDS = 3;

/** Undefined for a model that lacks a hip, a knee or an ankle. */
export function legLengthOf(model: Model): number | undefined {
  const { legs } = bodyOf(model);
  if (legs.some(({ hip, knee, ankle }) => Math.min(hip, knee, ankle) < 0)) return undefined;
  return legs.reduce((sum, leg) => sum + new HingedLeg(model, leg).length / 2, 0) || undefined;
}

function createLeg(performer: Performer, model: Model, index: number) {
  const { reference } = performer;
  const { legs } = bodyOf(model);
  const [bones, side] = [legs[index], ROLE_SIDES[index]];
  const [thigh, shin, foot, toes] = [`${side}UpperLeg`, `${side}LowerLeg`, `${side}Foot`, `${side}Toes`] as const;
  const rest = (bone: number): Vec3 => model.bones[bone].position;
  const hinge = new HingedLeg(model, bones);
  const ball = reference.has(toes) ? standardBone(model, BONE_OF_ROLE[toes]) : -1;
  const toTip = minus(rest([bones.toe, bones.toeGoal, bones.ankle].find((bone) => bone >= 0) ?? 0), rest(bones.ankle));
  const toBall = ball < 0 ? ORIGIN : minus(rest(ball), rest(bones.ankle));
  const footFit = reference.has(toes)
    ? aimed(NO_ROTATION, level(toTip), level(reference.span(foot, toes)))
    : NO_ROTATION;
  const fromMiddle = minus(rest(bones.hip), between(rest(legs[0].hip), rest(legs[1].hip)));
  const flat = rest(bones.ankle)[1];
  const toe = reference.has(toes) ? toes : foot;

  function sample(stance: Stance): LegSample {
    const aim: LegAim = [unit(stance.span(thigh, shin)), unit(stance.span(shin, foot))];
    const pose = hinge.aimedAt(aim, rotate(rotationOf(performer, stance, thigh), X));
    const hip = add(stance.middle('UpperLeg'), rotate(rotationOf(performer, stance, 'hips'), fromMiddle));
    const footRotation = multiply(rotationOf(performer, stance, foot), footFit);
    const toeRotation = ball < 0 ? footRotation : multiply(rotationOf(performer, stance, toes), footFit);
    const ballNow = rotate(footRotation, toBall);
    const tipNow = add(ballNow, rotate(toeRotation, minus(toTip, toBall)));
    return {
      ...{ hip, aim, pose, footRotation, toeRotation, heel: stance.at(foot), toe: stance.at(toe), foot: tipNow },
      heelRise: stance.at(foot)[1] - reference.span(toe, foot)[1],
      toeRise: stance.at(toe)[1],
      isFlat: rotate(footRotation, Y)[1] > 0.9,
      ankle: add(hip, hinge.reach(pose)),
      standing: flat - Math.min(0, ballNow[1] - toBall[1], tipNow[1] - toTip[1]),
    };
  }

  /** Pitches the foot when the ankle misses its height by `short`: up to clear the floor, or down onto tiptoe. */
  function tipping({ foot: tip, standing }: LegSample, ankle: Vec3, short: number): Quat {
    const onToe = ramp(standing - flat, 0, TIPTOE * hinge.length);
    const floor = Math.min(flat, ankle[1] + short) + toTip[1] - ankle[1];
    const drop = Math.max(tip[1] + Math.min(short, 0) * onToe, Math.min(floor, toTip[1]));
    const pitchOf = (height: number): number => Math.asin(clamp(height / (lengthOf(tip) || 1), -1, 1));
    return aboutAxis(cross(tip, Y), Math.max(pitchOf(drop) - pitchOf(tip[1]), -MAX_TIPPING));
  }

  function key(keyer: Keyer, now: LegSample, pose: LegPose, ankle: Vec3, short: number): void {
    const lift = lengthOf(level(now.foot)) > 1e-6 ? tipping(now, ankle, short) : NO_ROTATION;
    const [footRotation, toeRotation] = [multiply(lift, now.footRotation), multiply(lift, now.toeRotation)];
    keyer.orient(bones.hip, pose.thigh);
    keyer.orient(bones.knee, multiply(pose.thigh, aboutAxis(X, pose.knee)));
    for (const bone of [bones.ankle, bones.goal]) keyer.orient(bone, footRotation);
    keyer.orient(ball, toeRotation);
    keyer.place(bones.goal, ankle);
    // A toe IK bone that is a child of the leg IK bone already moves with it, and needs no key.
    const carried = model.bones[bones.toeGoal]?.parent === bones.goal;
    if (!carried) keyer.place(bones.toeGoal, add(ankle, rotate(footRotation, toTip)));
  }
  return { hinge, flat, sample, key };
}

export interface LegOptions {
  /** Moves a motion that starts more than a leg's length from the origin to start there. */
  readonly centre: boolean;
  /** True if the file's floor is at height 0. */
  readonly hasFloor: boolean;
}

/** Scans the whole motion first, since a planted foot's position depends on all the frames on which it is planted. */
export function followLegs(performer: Performer, model: Model, { centre, hasFloor }: LegOptions) {
  const body = bodyOf(model);
  const legs = ROLE_SIDES.map((_, index) => createLeg(performer, model, index));
  const length = (legs[0].hinge.length + legs[1].hinge.length) / 2;
  const samples: LegSample[][] = [[], []];
  for (let frame = 0; frame < performer.frameCount; frame++) {
    const stance = performer.at(frame);
    for (const [side, leg] of legs.entries()) samples[side].push(leg.sample(stance));
  }
  const found = floorsOf(samples, length);
  const floors = hasFloor && Math.min(...found) > AIRBORNE * length ? [0, 0] : found;
  const footings = samples.map((each, side) => footingOf(each, floors[side], length));
  const start = level(performer.at(0).middle('UpperLeg'));
  const offset = centre && lengthOf(start) > length ? scaled(start, -1) : ORIGIN;
  const root = body.center >= 0 ? body.center : body.master;

  /** Call this last: it solves the keyer, and moves the centre bone until the hips are in place. */
  function follow(frame: number, keyer: Keyer): void {
    const now = samples.map((each) => each[frame]);
    const [left, right] = footings.map((each) => each[frame]);
    const towardsRight = (right.weight + 0.01) / (left.weight + right.weight + 0.02);
    const goals = [left, right].map(({ shift }, side) => add(now[side].ankle, shift));
    let shift = between(left.shift, right.shift, towardsRight);
    let poses = now.map(({ pose }) => pose);
    const ankleOf = (side: number): Vec3 => add(add(now[side].hip, shift), legs[side].hinge.reach(poses[side]));
    for (let round = 0; round < ROUNDS; round++) {
      poses = now.map(({ pose, aim, hip }, side) =>
        legs[side].hinge.reaching(pose, aim, minus(goals[side], add(hip, shift))),
      );
      const misses = goals.map((goal, side) => minus(goal, ankleOf(side)));
      if (Math.max(...misses.map(lengthOf)) < 1e-4) break;
      // If the legs' proportions keep both feet from meeting the floor, one floats, and neither sinks through.
      const sunk = legs.map(({ flat }, side) => misses[side][1] - Math.max(0, goals[side][1] - flat));
      const [x, y, z] = between(misses[0], misses[1], towardsRight);
      shift = add(shift, [x, Math.max(y, ...sunk), z]);
    }
    for (const [side, leg] of legs.entries())
      leg.key(keyer, now[side], poses[side], add(ankleOf(side), offset), goals[side][1] - ankleOf(side)[1]);
    keyer.solve();
    if (root < 0) return;
    const wanted = add(add(between(now[0].hip, now[1].hip), shift), offset);
    const hips = between(keyer.positionOf(body.legs[0].hip), keyer.positionOf(body.legs[1].hip));
    keyer.place(root, add(keyer.positionOf(root), minus(wanted, hips)));
    keyer.solve();
  }
  return { follow, offset };
}
