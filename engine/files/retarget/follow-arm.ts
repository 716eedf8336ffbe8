import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { DEGREE, ramp } from '../../math/numbers.ts';
import { aboutAxis, inverse, multiply, NO_ROTATION, twistAbout } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { angleBetween, cross, dot, lengthOf, minus, ORIGIN, unit } from '../../math/vectors.ts';
import { ancestorsOf, bodyOf, standardBone } from '../../playback/body/body.ts';
import { unitAxis } from '../../playback/skeleton/ik-chain.ts';
import { aimed, rotationOfPairs } from './aim-rotations.ts';
import { type Follow, rotationOf } from './follow-trunk.ts';
import type { Performer } from './performer.ts';
import { BONE_OF_ROLE, FINGERS, type Limb, ROLE_SIDES, type Role } from './roles.ts';

/** An end joint further than this from its parent's line only marks the end of the chain, and gives no direction. */
const WILD_TIP = 50 * DEGREE;

/** The angle that a twist bone takes. It fades to zero towards 180°, where the twist would flip. */
const limitedTwist = (angle: number): number => angle * (1 - ramp(Math.abs(angle), 120 * DEGREE, 180 * DEGREE));

/**
 * Each bone has a fit: the rotation from the model's rest pose to the performer's reference pose. This lets a model in
 * an A-pose follow a capture in a T-pose, or one with hanging arms.
 */
export function followArm(performer: Performer, model: Model, side: number): Follow {
  const { reference } = performer;
  const { shoulder, arm, armTwist, elbow, wristTwist, wrist } = bodyOf(model).arms[side];
  const role = (limb: Limb): Role => `${ROLE_SIDES[side]}${limb}`;
  const boneOf = (limb: Limb): number =>
    reference.has(role(limb)) ? standardBone(model, BONE_OF_ROLE[role(limb)]) : -1;
  const span = (from: number, to: number): Vec3 =>
    from < 0 || to < 0 ? ORIGIN : minus(model.bones[to].position, model.bones[from].position);
  const tailOf = (bone: number): Vec3 => {
    const tail = model.bones[bone]?.tail ?? -1;
    return typeof tail === 'number' ? span(bone, tail) : tail;
  };
  /** Fits the last bone of a chain, if both skeletons say where it ends. */
  const fitLast = (fit: Quat, limb: Limb, direction: Vec3, before: Limb): Quat => {
    const [tip, line] = [performer.tipOf(role(limb)), reference.span(role(before), role(limb))];
    const end = tip !== undefined && reference.has(tip) ? reference.span(role(limb), tip) : ORIGIN;
    const isValid = lengthOf(end) > lengthOf(line) / 20 && angleBetween(end, line) < WILD_TIP;
    return isValid && angleBetween(rotate(fit, direction), end) < WILD_TIP ? aimed(fit, direction, end) : fit;
  };

  const [upper, lower] = [span(arm, elbow), span(elbow, wrist)];
  const hasHand = reference.has(role('Hand'));
  const givenUpper = reference.span(role('UpperArm'), role('LowerArm'));
  const givenLower = hasHand ? reference.span(role('LowerArm'), role('Hand')) : givenUpper;
  // In an improvised reference pose the arm may have any roll, and only the elbow's bend reveals it.
  const showsHinge = performer.isImprovised && angleBetween(givenUpper, givenLower) > 10 * DEGREE;
  const upperFit = showsHinge
    ? rotationOfPairs([upper, [0, 0, -1]], [givenUpper, givenLower])
    : aimed(NO_ROTATION, upper, givenUpper);
  const lowerFit = aimed(upperFit, lower, givenLower);
  const [index, middle, little] = (['IndexProximal', 'MiddleProximal', 'LittleProximal'] as const).map(boneOf);
  const knuckles = span(little, index);
  const handFit =
    middle >= 0 && lengthOf(cross(knuckles, span(wrist, middle))) > 0
      ? rotationOfPairs(
          [span(wrist, middle), knuckles],
          [
            reference.span(role('Hand'), role('MiddleProximal')),
            reference.span(role('LittleProximal'), role('IndexProximal')),
          ],
        )
      : fitLast(lowerFit, 'Hand', lengthOf(tailOf(wrist)) > 0 ? tailOf(wrist) : lower, 'LowerArm');

  const fingers = FINGERS.flatMap((all) => {
    const limbs = all.filter((limb) => boneOf(limb) >= 0);
    let fit = handFit;
    return limbs.map((limb, joint) => {
      const [bone, next] = [boneOf(limb), limbs.at(joint + 1)];
      fit = next
        ? aimed(fit, span(bone, boneOf(next)), reference.span(role(limb), role(next)))
        : fitLast(fit, limb, tailOf(bone), limbs[joint - 1] ?? 'Hand');
      return { bone, role: role(limb), fit };
    });
  });

  const axisOf = (twist: number, limb: Vec3, end: number): Vec3 | undefined => {
    if (twist < 0 || !ancestorsOf(model, end).includes(twist)) return undefined;
    const axis = unitAxis(model.bones[twist].fixedAxis ?? limb);
    return axis && Math.abs(dot(axis, unit(limb))) > Math.cos(DEGREE) ? axis : undefined;
  };
  const [armAxis, wristAxis] = [axisOf(armTwist, upper, elbow), axisOf(wristTwist, lower, wrist)];
  const chest = (['upperChest', 'chest', 'spine', 'hips'] as const).find((each) => reference.has(each)) ?? 'hips';

  return (stance, keyer) => {
    const fitted = (joint: Role, fit: Quat): Quat => multiply(rotationOf(performer, stance, joint), fit);
    const collar = fitted(stance.has(role('Shoulder')) ? role('Shoulder') : chest, NO_ROTATION);
    if (stance.has(role('Shoulder'))) keyer.orient(shoulder, collar);

    const upperRotation = aimed(
      fitted(role('UpperArm'), upperFit),
      upper,
      stance.span(role('UpperArm'), role('LowerArm')),
    );
    const roll =
      armAxis && aboutAxis(armAxis, -limitedTwist(twistAbout(multiply(inverse(collar), upperRotation), armAxis)));
    keyer.orient(arm, multiply(upperRotation, roll ?? NO_ROTATION));
    if (armAxis) keyer.orient(armTwist, upperRotation);

    const given = fitted(role('LowerArm'), lowerFit);
    const forearm = hasHand ? stance.span(role('LowerArm'), role('Hand')) : rotate(given, lower);
    const hand = hasHand ? fitted(role('Hand'), handFit) : given;
    const hinged = aimed(upperRotation, lower, forearm);
    const twist = limitedTwist(twistAbout(multiply(inverse(hinged), hand), wristAxis ?? unit(lower)));
    // With no twist bone, the elbow and the wrist each take half of the twist.
    keyer.orient(elbow, wristAxis ? hinged : multiply(hinged, aboutAxis(lower, twist / 2)));
    if (wristAxis) keyer.orient(wristTwist, multiply(hinged, aboutAxis(wristAxis, twist)));
    keyer.orient(wrist, hand);
    for (const finger of fingers) keyer.orient(finger.bone, fitted(finger.role, finger.fit));
  };
}
