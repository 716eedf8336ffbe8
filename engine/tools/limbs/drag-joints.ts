import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BoneFlag, type Model } from '../../../formats/pmx/model.ts';
import { aboutAxis, inverse, multiply, normalized, partOfRotation, swing } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { add, angleAbout, distanceBetween, minus } from '../../math/vectors.ts';
import { ancestorsOf, bodyOf } from '../../playback/body/body.ts';
import { boneKnownAs } from '../../playback/body/other-names.ts';
import type { Pose } from '../../playback/skeleton/pose.ts';
import type { PlayedActor } from '../edit/played.ts';
import { boneKinds } from '../pose/bone-kinds.ts';
import { type BoneValue, isIkOn, readBones } from '../pose/pose-values.ts';
import { type Limb, limbsOf } from './limbs.ts';
import { Puppet } from './puppet.ts';
import { bentness, bonesOfLimb, reach, segmentsOf, swivel } from './reach.ts';

/** How one joint follows the pointer: the bones that it keys, and how it poses them. */
interface Pull {
  readonly bones: readonly number[];
  to(puppet: Puppet, goal: Vec3): void;
}

/** The pose at the start of a drag. */
interface Start {
  readonly puppet: Puppet;
  isDriven(limb: Limb): boolean;
  /** Whether the leg's foot is on the floor. */
  stands(limb: Limb): boolean;
}

const isMovable = ({ bones }: Model, bone: number): boolean => (bones[bone].flags & BoneFlag.movable) !== 0;
const swingTo = (puppet: Puppet, pivot: number, bone: number, goal: Vec3): void =>
  puppet.turn(pivot, swing(minus(puppet.at(bone), puppet.at(pivot)), minus(goal, puppet.at(pivot))));

/** The nearest bone above that users can rotate freely, and that is not at the same place. */
function pivotAbove(model: Model, bone: number): number | undefined {
  const { bones } = model;
  const isFree = (above: number): boolean => ['rotates', 'moves', 'link'].includes(boneKinds(model)[above]);
  return ancestorsOf(model, bone).find(
    (above) => isFree(above) && distanceBetween(bones[above].position, bones[bone].position) > 0.01,
  );
}

function pullEnd({ puppet: start, isDriven }: Start, limb: Limb): Pull {
  if (!isDriven(limb)) return { bones: bonesOfLimb(limb), to: (puppet, goal) => reach(puppet, limb, goal) };
  return { bones: [limb.goal], to: (puppet, goal) => puppet.move(limb.goal, minus(goal, start.at(limb.end))) };
}

/** A bent elbow, or the bent knee of a standing leg, circles with its hand or foot held. Any other takes it along. */
function pullMiddle(start: Start, limb: Limb): Pull {
  const [segments, root] = [segmentsOf(start.puppet, limb), start.puppet.at(limb.root)];
  const { line, upper } = segments;
  const isDriven = start.isDriven(limb);
  if (bentness(segments) > 0.5 && (limb.kind === 'arm' || start.stands(limb))) {
    const angleTo = (goal: Vec3): number => angleAbout(line, upper, minus(goal, root));
    if (!isDriven)
      return { bones: bonesOfLimb({ ...limb, collar: -1 }), to: (puppet, goal) => swivel(puppet, limb, angleTo(goal)) };
    // IK starts from the keyed limb, so turning that about the line to its goal turns the solved limb as far.
    const [key, axis] = [
      start.puppet.keyOf(limb.root).rotation,
      rotate(inverse(start.puppet.parentRotationOf(limb.root)), line),
    ];
    return {
      bones: [limb.root],
      to: (puppet, goal) => puppet.setRotation(limb.root, normalized(multiply(aboutAxis(axis, angleTo(goal)), key))),
    };
  }
  if (limb.kind === 'arm' && !isDriven)
    return { bones: [limb.root], to: (puppet, goal) => swingTo(puppet, limb.root, limb.middle, goal) };
  const end = pullEnd(start, limb);
  const carried = (goal: Vec3): Vec3 =>
    add(start.puppet.at(limb.end), minus(rotate(swing(upper, minus(goal, root)), upper), upper));
  return { bones: end.bones, to: (puppet, goal) => end.to(puppet, carried(goal)) };
}

/** The back bends evenly, from the waist to the neck. */
function pullSpine(spine: readonly number[], bone: number): Pull {
  const to = (puppet: Puppet, goal: Vec3): void => {
    const base = puppet.at(spine[0]);
    for (let round = 0; round < 5; round++) {
      const lean = swing(minus(puppet.at(bone), base), minus(goal, base));
      for (const each of spine) puppet.turn(each, partOfRotation(lean, 2 / (spine.length + 1)));
    }
  };
  return { bones: spine, to };
}

/** The body moves by its centre bone, and the feet stay where they are. */
function pullHips({ puppet: start, isDriven }: Start, carrier: number, bone: number): Pull {
  const loose = limbsOf(start.model).filter((limb) => limb.kind === 'leg' && !isDriven(limb));
  const to = (puppet: Puppet, goal: Vec3): void => {
    puppet.move(carrier, minus(goal, start.at(bone)));
    for (const leg of loose) {
      reach(puppet, leg, start.at(leg.end));
      puppet.orient(leg.end, start.rotationOf(leg.end));
    }
  };
  return { bones: [carrier, ...loose.flatMap((leg) => [...bonesOfLimb(leg), leg.end])], to };
}

type PullMaker = (start: Start) => Pull;

function pullOf(model: Model, bone: number): PullMaker | undefined {
  const limb = limbsOf(model).find(({ middle, end }) => bone === middle || bone === end);
  if (limb) return (start) => (bone === limb.end ? pullEnd(start, limb) : pullMiddle(start, limb));
  const [head, neck, upper, lower] = (['頭', '首', '上半身', '下半身'] as const).map((name) =>
    boneKnownAs(model, name),
  );
  const [{ center, waist }, above] = [bodyOf(model), ancestorsOf(model, bone)];
  const spine = above.slice(0, above.indexOf(upper) + 1).filter((each) => boneKinds(model)[each] !== 'hidden');
  if ((bone === head || bone === neck) && spine.length > 0) return () => pullSpine(spine.toReversed(), bone);
  const isHip = limbsOf(model).some(({ kind, root }) => kind === 'leg' && root === bone);
  const carrier = above.includes(center) ? center : above.find((each) => isMovable(model, each));
  if ((isHip || [upper, lower, waist].includes(bone)) && carrier !== undefined)
    return (start) => pullHips(start, carrier, bone);
  if (isMovable(model, bone))
    return () => ({ bones: [bone], to: (puppet, goal) => puppet.move(bone, minus(goal, puppet.at(bone))) });
  const pivot = pivotAbove(model, bone);
  return pivot === undefined
    ? undefined
    : () => ({ bones: [pivot], to: (puppet, goal) => swingTo(puppet, pivot, bone, goal) });
}

export const canDrag = (model: Model, bone: number): boolean => pullOf(model, bone) !== undefined;

export interface JointDrag {
  /** The bones that the drag keys, as they are at its start. */
  readonly start: readonly BoneValue[];
  /** The same bones, with the joints moved by this much in the world. */
  by(offset: Vec3): BoneValue[];
}

/** In units of the model. */
const ON_FLOOR = 0.5;

/** Drags joints, and rotates the bones above them to follow. `pose` is the actor's on the frame, and is copied. */
export function dragJoints(played: PlayedActor, given: Pose, frame: number, joints: readonly number[]): JointDrag {
  const { model, actor } = played;
  const pose = { ...given, positions: given.positions.slice(), rotations: given.rotations.slice() };
  const keys = readBones(played, frame);
  const fresh = (): Puppet => new Puppet(model, pose, (bone) => keys[bone]);
  const puppet = fresh();
  const start: Start = {
    puppet,
    isDriven: ({ goal }) => goal >= 0 && isIkOn(played, frame, goal),
    stands: ({ end }) =>
      (puppet.at(end)[1] - actor.placement.position[1]) / pose.scale < model.bones[end].position[1] + ON_FLOOR,
  };
  const pulls = joints.flatMap((bone) => {
    const pull = pullOf(model, bone)?.(start);
    return pull ? { ...pull, from: puppet.at(bone) } : [];
  });
  const bones = [...new Set(pulls.flatMap((pull) => pull.bones))];
  return {
    start: bones.map((bone) => keys[bone]),
    by(offset) {
      const dragged = fresh();
      for (const { to, from } of pulls) to(dragged, add(from, offset));
      return bones.map((bone) => dragged.keyOf(bone));
    },
  };
}
