import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { clamp, DEGREE } from '../../math/numbers.ts';
import { inverse, multiply, NO_ROTATION, partOfRotation, twistAbout } from '../../math/rotations.ts';
import { framesOf } from '../../math/signals.ts';
import { quatAt, rotate, type Transform } from '../../math/transform.ts';
import { angleAbout, distanceBetween, minus, ORIGIN } from '../../math/vectors.ts';
import { bodyOf } from '../../playback/body/body.ts';
import type { Evaluator } from '../../playback/scene/evaluator.ts';
import { createPose, LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { PlayedActor } from '../edit/played.ts';
import { type BoneValue, readBones } from '../pose/pose-values.ts';
import type { Limb, TwistBone } from './limbs.ts';
import { Puppet } from './puppet.ts';
import { bendAndAim, bonesOfLimb, chestOf, orientEnd, poleOf, reach, segmentsOf, shiftTwist, swivel } from './reach.ts';

/** The most that a held arm turns in one frame, wherever it has a choice: round its own line, or when out of reach. */
const TOP_SPEED = 15 * DEGREE;
/** In units: a limb whose end is further from its goal cannot reach. */
export const HOLDS = 0.05;

const excessOf = (radians: number): number => radians - clamp(radians, -TOP_SPEED, TOP_SPEED);

/** What a held arm did on the frame before: its keys, and the way that its elbow pointed in the chest's axes. */
interface Earlier {
  readonly keys: ReadonlyMap<number, Quat>;
  readonly pole: Vec3;
}

/** Keeps an arm from flipping. Its natural elbow changes sides behind the back, and its twist bones at half a turn. */
function steady(puppet: Puppet, limb: Limb, goal: Transform, { keys, pole }: Earlier): void {
  const segments = segmentsOf(puppet, limb);
  const turned = angleAbout(segments.line, rotate(chestOf(puppet, limb), pole), poleOf(segments));
  if (excessOf(turned) !== 0) swivel(puppet, limb, -excessOf(turned));
  const changeOf = (bone: number): Quat =>
    multiply(inverse(keys.get(bone) ?? NO_ROTATION), puppet.keyOf(bone).rotation);
  const slowTwist = (twist: TwistBone | undefined): void => {
    const excess = twist ? excessOf(twistAbout(changeOf(twist.bone), twist.axis)) : 0;
    if (!twist || excess === 0) return;
    const place = puppet.at(limb.end);
    shiftTwist(puppet, limb, twist, -excess);
    bendAndAim(puppet, limb, place);
  };
  slowTwist(limb.upperTwist);
  for (const bone of distanceBetween(puppet.at(limb.end), goal.position) > HOLDS ? [limb.root, limb.middle] : []) {
    const change = changeOf(bone);
    const angle = 2 * Math.acos(Math.min(1, Math.abs(change[3])));
    const part = partOfRotation(change, Math.min(1, (2 * TOP_SPEED) / angle));
    puppet.setRotation(bone, multiply(keys.get(bone) ?? NO_ROTATION, part));
  }
  orientEnd(puppet, limb, goal.rotation);
  slowTwist(limb.lowerTwist);
  puppet.orient(limb.end, goal.rotation);
}

const jointsOf = (limb: Limb): number[] => [
  ...bonesOfLimb(limb),
  ...(limb.lowerTwist ? [limb.lowerTwist.bone] : []),
  limb.end,
];
const toeGoalOf = (model: Model, { kind, side }: Limb): number =>
  kind === 'leg' ? bodyOf(model).legs[side].toeGoal : -1;

/** The bones that holding a limb may key. */
export function heldBones(model: Model, limb: Limb): number[] {
  return [...jointsOf(limb), limb.goal, toeGoalOf(model, limb)].filter((bone) => bone >= 0);
}

/** For each frame of the range, the keys of `heldBones` that put the limb's end at its goal. */
export function holdLimb(
  played: PlayedActor,
  evaluator: Evaluator,
  limb: Limb,
  range: FrameRange,
  goalAt: (frame: number) => Transform,
): BoneValue[][] {
  const { actor, model } = played;
  const [bones, joints, toeGoal] = [heldBones(model, limb), jointsOf(limb), toeGoalOf(model, limb)];
  let calm: BoneValue[] | undefined;
  let earlier: Earlier | undefined;
  return framesOf(range, (frame) => {
    const [goal, skeleton] = [goalAt(frame), evaluator.play(actor, frame)?.skeleton];
    const isDriven = skeleton?.ikEnabled[limb.goal] === 1;
    // A limb under IK is keyed as solved too. The solver then has nothing left to do, and cannot roll the foot.
    const keys = readBones(played, frame, bones).map((key) =>
      isDriven && joints.includes(key.bone)
        ? { ...key, rotation: quatAt(skeleton.locals, key.bone * LOCAL_STRIDE + 3) }
        : key,
    );
    const puppet = new Puppet(
      model,
      evaluator.pose(actor, frame) ?? createPose(model),
      (bone) => keys[bones.indexOf(bone)],
    );
    // An arm starts from its pose on the first frame, so that its elbow does not dance on.
    calm ??= limb.kind === 'arm' ? keys.filter(({ bone }) => joints.includes(bone) && bone !== limb.collar) : [];
    for (const { bone, rotation } of calm) puppet.setRotation(bone, rotation);
    reach(puppet, limb, goal.position);
    if (earlier) steady(puppet, limb, goal, earlier);
    else orientEnd(puppet, limb, goal.rotation);
    if (limb.kind === 'arm') {
      const pole = rotate(inverse(chestOf(puppet, limb)), poleOf(segmentsOf(puppet, limb)));
      earlier = { pole, keys: new Map(joints.map((bone) => [bone, puppet.keyOf(bone).rotation])) };
    }
    if (isDriven) {
      puppet.move(limb.goal, minus(puppet.at(limb.end), puppet.at(limb.goal)));
      puppet.orient(limb.goal, goal.rotation);
    }
    return bones.map((bone) =>
      isDriven && bone === toeGoal ? { bone, translation: ORIGIN, rotation: NO_ROTATION } : puppet.keyOf(bone),
    );
  });
}
