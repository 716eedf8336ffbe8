import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { clamp, DEGREE, ramp, shorterArc } from '../../math/numbers.ts';
import { aboutAxis, inverse, multiply, partOfRotation, swing, twistAbout } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import {
  across,
  angleAbout,
  angleBetween,
  cross,
  distanceBetween,
  dot,
  lengthOf,
  minus,
  unit,
} from '../../math/vectors.ts';
import { hingeOf, type Limb, type TwistBone } from './limbs.ts';
import type { Puppet } from './puppet.ts';

const [STRAIGHTEST, TIGHTEST] = [0.5 * DEGREE, 160 * DEGREE];
/** How far a shoulder swings to help an arm that is too short. */
const SHRUG = 20 * DEGREE;

/** The bones whose keys `reach` changes. */
export function bonesOfLimb({ collar, root, upperTwist, middle }: Limb): number[] {
  return [collar, root, upperTwist?.bone ?? -1, middle].filter((bone) => bone >= 0);
}

interface Segments {
  readonly upper: Vec3;
  readonly lower: Vec3;
  readonly hinge: Vec3;
  /** The direction from the limb's root to its end. */
  readonly line: Vec3;
}

export function segmentsOf(puppet: Puppet, limb: Limb): Segments {
  const [root, middle, end] = [limb.root, limb.middle, limb.end].map((bone) => puppet.at(bone));
  const [upper, lower] = [minus(middle, root), minus(end, middle)];
  const hinge = hingeOf(limb, unit(upper), unit(lower), puppet.parentRotationOf(limb.middle));
  return { upper, lower, hinge, line: unit(minus(end, root)) };
}

/** From 0 for a straight limb to 1 for one that is clearly bent. */
export const bentness = ({ upper, lower }: Segments): number =>
  ramp(angleBetween(upper, lower), 15 * DEGREE, 35 * DEGREE);

/** The way that the elbow points. */
export const poleOf = ({ line, hinge }: Segments): Vec3 => cross(line, hinge);

/** Bends the middle joint until the limb is as long as the way to the goal, and then points it there. */
export function bendAndAim(puppet: Puppet, limb: Limb, goal: Vec3): void {
  const { upper, lower, hinge } = segmentsOf(puppet, limb);
  const root = puppet.at(limb.root);
  const wanted = (distanceBetween(root, goal) ** 2 - dot(upper, upper) - dot(lower, lower)) / 2;
  const flat = lengthOf(cross(upper, hinge)) * lengthOf(cross(lower, hinge));
  const now = angleAbout(hinge, upper, lower);
  const bend = Math.acos(clamp((wanted - dot(upper, hinge) * dot(lower, hinge)) / flat || 0, -1, 1));
  // A limb that is keyed slightly past straight stays there until it has to bend further.
  if (now > 0 || bend > 0.01 - now)
    puppet.turn(
      limb.middle,
      aboutAxis(hinge, clamp(bend, Math.min(Math.abs(now), STRAIGHTEST), Math.max(now, TIGHTEST)) - now),
    );
  puppet.turn(limb.root, swing(minus(puppet.at(limb.end), root), minus(goal, root)));
}

export const chestOf = (puppet: Puppet, { collar, root }: Limb): Quat =>
  puppet.parentRotationOf(collar < 0 ? root : collar);
const outward = ({ side }: Limb): number => (side === 0 ? 1 : -1);

/**
 * How far the elbow is turned from where people hold it: down and out when the hand is in front, and carried from there
 * to every other direction.
 */
function swivelOf(puppet: Puppet, limb: Limb): number {
  const [segments, chest] = [segmentsOf(puppet, limb), chestOf(puppet, limb)];
  const ahead = rotate(chest, unit([0.5 * outward(limb), -0.2, -1]));
  const natural = rotate(swing(ahead, segments.line), across(rotate(chest, [0.3 * outward(limb), -1, 0]), ahead));
  return angleAbout(segments.line, natural, poleOf(segments));
}

/** A shoulder rises as the arm goes above level, and comes forward as it goes across the chest. */
function shoulderFor(limb: Limb, [x, y, z]: Vec3): Quat {
  const [raised, crossed] = [ramp(y, -0.3, 1), ramp(x * outward(limb), 0.7, -0.7) * ramp(z, 0.3, -0.3)];
  return multiply(
    aboutAxis([0, outward(limb), 0], 16 * DEGREE * crossed),
    aboutAxis([0, 0, outward(limb)], 24 * DEGREE * raised),
  );
}

function moveShoulder(puppet: Puppet, limb: Limb, goal: Vec3): void {
  const { upper, lower } = segmentsOf(puppet, limb);
  const [chest, length] = [chestOf(puppet, limb), lengthOf(upper) + lengthOf(lower)];
  const [from, to] = [puppet.at(limb.end), goal].map((point) => {
    const way = rotate(inverse(chest), minus(point, puppet.at(limb.root)));
    return partOfRotation(shoulderFor(limb, unit(way)), Math.min(1, lengthOf(way) / length));
  });
  const share = multiply(chest, multiply(multiply(to, inverse(from)), inverse(chest)));
  puppet.turn(limb.collar, share);
  const [collar, joint] = [puppet.at(limb.collar), puppet.at(limb.root)];
  const [clavicle, way] = [minus(joint, collar), minus(goal, collar)];
  const within = (dot(clavicle, clavicle) + dot(way, way) - length ** 2) / (2 * lengthOf(clavicle) * lengthOf(way));
  const needed = angleBetween(clavicle, way) - Math.acos(clamp(within || 0, -1, 1));
  // A goal that is far out of reach is only pointed at.
  const helps = ramp(lengthOf(way), 1.5 * length + lengthOf(clavicle), length + lengthOf(clavicle));
  if (needed > 0) puppet.turn(limb.collar, aboutAxis(cross(clavicle, way), Math.min(needed, SHRUG) * helps));
}

/** Turns a twist bone, and its partner above or below it the other way, so that the rest of the limb stays as it is. */
export function shiftTwist(puppet: Puppet, limb: Limb, twist: TwistBone, radians: number): void {
  const axis = rotate(puppet.rotationOf(twist.bone), twist.axis);
  if (twist === limb.upperTwist) puppet.turn(limb.root, aboutAxis(axis, -radians));
  puppet.turn(twist.bone, aboutAxis(axis, radians));
  if (twist === limb.lowerTwist) puppet.turn(limb.end, aboutAxis(axis, -radians));
}

/** Moves the twist that the limb's root or end has gained since it had the key `before` onto its twist bone. */
function passTwist(puppet: Puppet, limb: Limb, joint: 'root' | 'end', before: Quat): void {
  const twist = joint === 'root' ? limb.upperTwist : limb.lowerTwist;
  if (!twist) return;
  const gained = shorterArc(
    twistAbout(puppet.keyOf(limb[joint]).rotation, twist.axis) - twistAbout(before, twist.axis),
  );
  // Near half a turn the twist bone lets go, or it would jump from one way round to the other.
  shiftTwist(puppet, limb, twist, gained * ramp(Math.abs(gained), Math.PI, Math.PI / 2));
}

/** Turns the whole limb about the line from its root to its end, which stays where it is. */
export function swivel(puppet: Puppet, limb: Limb, radians: number): void {
  const [before, goal] = [puppet.keyOf(limb.root).rotation, puppet.at(limb.end)];
  puppet.turn(limb.root, aboutAxis(segmentsOf(puppet, limb).line, radians));
  passTwist(puppet, limb, 'root', before);
  bendAndAim(puppet, limb, goal);
}

/** Two-bone IK: brings the wrist or ankle to the goal, or as near as it can get. The end keeps its own key. */
export function reach(puppet: Puppet, limb: Limb, goal: Vec3): void {
  const [start, before] = [segmentsOf(puppet, limb), puppet.keyOf(limb.root).rotation];
  const travel = distanceBetween(puppet.at(limb.end), goal) / (lengthOf(start.upper) + lengthOf(start.lower));
  if (travel === 0) return;
  if (limb.kind === 'leg') {
    bendAndAim(puppet, limb, goal);
    return;
  }
  // The elbow of a straight arm shows no intent, and finds its natural place as the hand moves.
  const wanted = swivelOf(puppet, limb) * (1 - (1 - bentness(start)) * ramp(travel, 0, 0.6));
  if (limb.collar >= 0) moveShoulder(puppet, limb, goal);
  bendAndAim(puppet, limb, goal);
  puppet.turn(limb.root, aboutAxis(segmentsOf(puppet, limb).line, shorterArc(wanted - swivelOf(puppet, limb))));
  passTwist(puppet, limb, 'root', before);
  bendAndAim(puppet, limb, goal);
}

/** Gives the hand or foot a world rotation, with the forearm's twist bone taking the twist. */
export function orientEnd(puppet: Puppet, limb: Limb, rotation: Quat): void {
  const [before, place] = [puppet.keyOf(limb.end).rotation, puppet.at(limb.end)];
  puppet.orient(limb.end, rotation);
  if (!limb.lowerTwist) return;
  passTwist(puppet, limb, 'end', before);
  // A twist bone that lies off the forearm's line moves the wrist a little.
  bendAndAim(puppet, limb, place);
  puppet.orient(limb.end, rotation);
}
