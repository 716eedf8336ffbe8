import { memoize } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { DEGREES } from '../../math/numbers.ts';
import {
  across,
  add,
  angleBetween,
  cross,
  distanceBetween,
  dot,
  lengthOf,
  minus,
  ORIGIN,
  scaled,
  unit,
} from '../../math/vectors.ts';
import { boneKnownAs } from '../../playback/body/other-names.ts';
import { FINGERS, type FingerName, fingerBones } from './finger-bones.ts';

export type Side = 'left' | 'right';

/** Unit vectors of a hand at rest: towards the fingertips, towards the thumb's side, and out of the palm. */
export type HandAxes = readonly [along: Vec3, thumbward: Vec3, inward: Vec3];

export interface Finger {
  readonly name: FingerName;
  /** Its joints, from the palm outwards. */
  readonly bones: readonly number[];
  /** Where the joints are at rest, and then the tip. */
  readonly points: readonly Vec3[];
  /** A positive rotation about these bends the finger, swings it away from the little finger, and rolls it. */
  readonly axes: readonly [bend: Vec3, splay: Vec3, roll: Vec3];
}

/** A hand as its bones describe it. The bones' local axes are not used, since many models have none or wrong ones. */
export interface HandRig {
  readonly wrist: number;
  readonly axes: HandAxes;
  readonly fingers: readonly Finger[];
  /** The distance between two neighbouring knuckles, which is about the thickness of a finger. */
  readonly thickness: number;
}

/** The length of a finger's last segment, as a fraction of the one before it. */
const USUAL_TIP = 0.95;

/** The last bone's tail or child if that looks like a fingertip, or else the finger continued in a straight line. */
function tipOf({ bones }: Model, last: number, before: Vec3): Vec3 {
  const { position, tail } = bones[last];
  const step = minus(position, before);
  const given = typeof tail === 'number' ? bones[tail]?.position : add(position, tail);
  const isLikely = (tip: Vec3 | undefined): boolean => {
    const reach = minus(tip ?? position, position);
    return Math.abs(Math.log(lengthOf(reach) / lengthOf(step))) < 0.7 && angleBetween(reach, step) * DEGREES < 50;
  };
  return (
    [given, bones.find(({ parent }) => parent === last)?.position].find(isLikely) ?? add(position, step, USUAL_TIP)
  );
}

function measure(model: Model, hand: Side): HandRig | undefined {
  const wrist = boneKnownAs(model, hand === 'left' ? '左手首' : '右手首');
  if (wrist < 0) return undefined;
  const [origin, joints] = [model.bones[wrist].position, fingerBones(model, wrist)];
  const chains = FINGERS.filter((name) => joints[name].length > 0).map((name) => {
    const bones = joints[name];
    const places = bones.map((bone) => model.bones[bone].position);
    return { name, bones, points: [...places, tipOf(model, bones[bones.length - 1], places.at(-2) ?? origin)] };
  });
  const four = chains.filter(({ name }) => name !== 'thumb');
  if (four.length === 0) return undefined;
  // The second joints lie along the hand even if the fingers were modelled half closed.
  const along = unit(four.reduce((sum, { points }) => add(sum, minus(points[1], origin)), ORIGIN));
  const knuckles = minus(four[0].points[0], four[four.length - 1].points[0]);
  const thumbward = across(lengthOf(knuckles) > 0 ? knuckles : [0, 0, -1], along);
  const inward = scaled(cross(along, thumbward), hand === 'left' ? -1 : 1);
  if (lengthOf(inward) < 0.5) return undefined;
  const fingers = chains.map((chain): Finger => {
    const roll = unit(minus(chain.points[chain.points.length - 1], chain.points[0]));
    // The thumb's pad faces across the palm, and so it bends that way.
    const isThumb = chain.name === 'thumb';
    const pad = across(isThumb ? add(scaled(inward, 0.35), thumbward, -0.95) : inward, roll);
    const bend = cross(roll, pad);
    return { ...chain, axes: [bend, scaled(pad, hand === 'left' ? -1 : 1), roll] };
  });
  const palm = distanceBetween(four[0].points[0], origin);
  const thickness = four.length > 1 ? Math.abs(dot(knuckles, thumbward)) / (four.length - 1) : palm / 5;
  return { wrist, axes: [along, thumbward, inward], fingers, thickness: thickness || palm / 5 };
}

/** A hand is undefined if the model has no such wrist, or no fingers on it. */
export const handRigs = memoize(
  (model: Model): Readonly<Record<Side, HandRig | undefined>> => ({
    left: measure(model, 'left'),
    right: measure(model, 'right'),
  }),
);
