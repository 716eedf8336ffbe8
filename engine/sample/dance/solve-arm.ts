import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { DEGREE, mix, ramp } from '../../math/numbers.ts';
import { inverse, multiply, swing } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { add, cross, dot, minus } from '../../math/vectors.ts';
import { unitOrUp } from '../dancer/geometry.ts';
import { ABOVE_ARM, ALONG_ARM, COLLARBONE, ELBOW_AT, LEFT_FINGERS, SHOULDER, WRIST_AT } from '../dancer/landmarks.ts';
import { type ArmGesture, HANDS } from './gestures.ts';
import { about, twist } from './rotations.ts';

const BACKWARDS: Vec3 = [0, 0, 1];
const ELBOW_HINGE = cross(BACKWARDS, ALONG_ARM);
const PALM = minus([0, 0, 0], ABOVE_ARM);

/** The left arm's rotations, by bone name. The elbow is a plain hinge, and the twist bones take the roll. */
export function solveArm({ wrist, elbow, fingers, palm }: ArmGesture): Record<string, Quat> {
  const shrug = about(BACKWARDS, mix(-3, 16, ramp(wrist[1], 12, 20)));
  const shoulder = add(COLLARBONE, rotate(shrug, minus(SHOULDER, COLLARBONE)));
  const [upperLength, lowerLength] = [ELBOW_AT, WRIST_AT - ELBOW_AT];
  const reach = minus(wrist, shoulder);
  const [line, span] = [unitOrUp(reach), Math.min(Math.sqrt(dot(reach, reach)), WRIST_AT - 0.02)];
  const along = (upperLength ** 2 - lowerLength ** 2 + span ** 2) / (2 * span);
  const outwards = unitOrUp(add(elbow, line, -dot(elbow, line)));
  const toElbow = add(add([0, 0, 0], line, along), outwards, Math.sqrt(upperLength ** 2 - along ** 2));
  const [upper, lower] = [unitOrUp(toElbow), unitOrUp(add(minus([0, 0, 0], toElbow), line, span))];

  const within = (parent: Quat, direction: Vec3): Vec3 => rotate(inverse(parent), direction);
  const lift = swing(ALONG_ARM, within(shrug, upper));
  const roll = twist(ALONG_ARM, ELBOW_HINGE, within(multiply(shrug, lift), cross(upper, lower)));
  const arm = multiply(lift, about(ALONG_ARM, roll * 0.3));
  const armTwist = about(ALONG_ARM, roll * 0.7);
  const bend = about(ELBOW_HINGE, Math.acos(dot(upper, lower)) / DEGREE);
  const forearm = [shrug, arm, armTwist, bend].reduce(multiply);
  const flex = swing(ALONG_ARM, within(forearm, fingers));
  const handTwist = about(ALONG_ARM, twist(ALONG_ARM, PALM, within(multiply(forearm, flex), palm)));
  const hand = swing(ALONG_ARM, within(multiply(forearm, handTwist), fingers));
  return { 左肩: shrug, 左腕: arm, 左腕捩: armTwist, 左ひじ: bend, 左手捩: handTwist, 左手首: hand };
}

/** The left fingers' rotations, by bone name. */
export function solveHand(hand: ArmGesture['hand']): Record<string, Quat> {
  const curls = HANDS[hand];
  const fan = [0, 1.2, hand === 'peace' ? -0.8 : 0.2, -0.7, -1.7];
  return Object.fromEntries(
    LEFT_FINGERS.flatMap(({ bones, joints }, finger) => {
      const towards = finger === 0 ? add(PALM, BACKWARDS, 1.1) : PALM;
      const curl = about(cross(minus(joints[3], joints[0]), towards), curls[finger]);
      const fanned = multiply(about(ELBOW_HINGE, fan[finger] * curls[5]), curl);
      return bones.map((bone, joint) => [`左${bone}`, joint === 0 ? fanned : curl]);
    }),
  );
}
