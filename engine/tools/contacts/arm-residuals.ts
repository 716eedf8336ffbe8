import type { Vec3 } from '../../../formats/base/vectors.ts';
import { DEGREE } from '../../math/numbers.ts';
import { inverse } from '../../math/rotations.ts';
import { rotate, type Transform } from '../../math/transform.ts';
import { add, dot, lengthOf, minus, ORIGIN, unit, vec3At } from '../../math/vectors.ts';
import { ARM_ANGLES, type ArmPose, BEND, movedArm } from './arm-offsets.ts';
import { type BodyPose, deepestOverlap, type Overlap, type PlacedPart } from './body-pose.ts';
import type { Contact } from './find-contacts.ts';
import { KNUCKLE, WRIST } from './probes.ts';

/** All that decides how the arms are corrected on one frame. */
export interface ArmFrame {
  readonly body: BodyPose;
  /** The bone at which the back bends. */
  readonly waist: Transform;
  readonly colliders: readonly PlacedPart[];
  readonly arms: readonly ArmPose[];
  readonly contacts: readonly Contact[];
  /** For each arm, the radians by which its segments may turn. By default there is no limit. */
  readonly leeway?: readonly number[];
}

/** The angles of one frame: the left arm's, then the right's. */
export const FRAME_ANGLES = 2 * ARM_ANGLES;

/** One thing that is amiss on a frame, in units of a body of Miku's size. */
export interface Residual {
  readonly miss: number;
  /** What the square of the miss costs, where moving a hand costs 1. */
  readonly weight: number;
  /** How the miss changes with each of the frame's angles. */
  readonly slopes: readonly number[];
  /** True if the limb is in the body, and false for every other kind of miss. */
  readonly isSkin?: boolean;
}

/** The palm also keeps out of the model's colliders, but less firmly, so that it can still touch the skin. */
const STIFFNESS = { hands: 150, touch: 35, skin: 120, clothes: 25, joint: 400 } as const;
/** A limb is pushed this far past the skin, since it gives way a little. */
const MARGIN = 0.04;
const BEND_LIMITS = [4 * DEGREE, 155 * DEGREE] as const;
/** Converts a joint's excess from radians to units. */
const JOINT_LEVER = 8;
const STILL: readonly number[] = Array(ARM_ANGLES).fill(0);

const ofSide = (side: number, own: readonly number[], other = STILL): number[] =>
  side === 0 ? [...own, ...other] : [...other, ...own];

/** The elbow stays within its range, and both segments within `leeway` radians of where they were. */
function jointResiduals({ bend, chest, hinge }: ArmPose, own: Float64Array, leeway = Infinity): Residual[] {
  const now = bend + own[BEND];
  const over = Math.min(0, now - Math.min(bend, BEND_LIMITS[0])) + Math.max(0, now - Math.max(bend, BEND_LIMITS[1]));
  const excesses = over === 0 ? [] : [{ over, slopes: STILL.with(BEND, 1) }];
  for (const axis of leeway < Infinity ? [ORIGIN, rotate(inverse(chest), hinge)] : []) {
    const turn = add(vec3At(own, 0), axis, own[BEND]);
    if (lengthOf(turn) > leeway)
      excesses.push({ over: lengthOf(turn) - leeway, slopes: [...unit(turn), dot(unit(turn), axis), 0, 0] });
  }
  return excesses.map((excess) => ({
    miss: JOINT_LEVER * excess.over,
    weight: STIFFNESS.joint,
    slopes: excess.slopes.map((slope) => JOINT_LEVER * slope),
  }));
}

export function residualsOf(
  { body, colliders, arms, contacts, leeway }: ArmFrame,
  angles: Float64Array,
  at: number,
): Residual[] {
  const { size } = body;
  const moved = arms.map((arm, side) => movedArm(arm, angles, at + side * ARM_ANGLES));
  const slopesOf = (side: number, probe: number, direction: Vec3, sign = 1): readonly number[] =>
    arms[side].isDriven ? STILL : moved[side].slopes(probe, direction).map((slope) => (sign * slope) / size);
  const shifts = moved.map(({ probes }, side) => minus(probes[WRIST], arms[side].probes[WRIST]));
  const residuals = contacts.flatMap(({ side, shift, axes }) =>
    axes.map(([direction, share]): Residual => {
      const isPair = side === 'both';
      const own = isPair ? 0 : side;
      return {
        miss: dot(minus(isPair ? minus(shifts[0], shifts[1]) : shifts[own], shift), direction) / size,
        // Against the cost of moving the hand, this weight makes up `share` of the miss.
        weight: share / (1 - share + 1 / (isPair ? STIFFNESS.hands : STIFFNESS.touch)),
        slopes: ofSide(own, slopesOf(own, WRIST, direction), isPair ? slopesOf(1, WRIST, direction, -1) : STILL),
      };
    }),
  );
  arms.forEach((arm, side) => {
    if (arm.isDriven) return;
    const push = (probe: number, { depth, normal }: Overlap, weight: number): void =>
      void residuals.push({
        miss: -depth / size,
        weight,
        isSkin: weight === STIFFNESS.skin,
        slopes: ofSide(side, slopesOf(side, probe, normal)),
      });
    moved[side].probes.forEach((point, probe) => {
      const sunk = deepestOverlap(body.parts, point, body.radii[probe] + MARGIN * size);
      if (sunk) push(probe, sunk, STIFFNESS.skin);
      const held = (probe === WRIST || probe === KNUCKLE) && deepestOverlap(colliders, point, 2 * MARGIN * size);
      if (held) push(probe, held, STIFFNESS.clothes);
    });
    for (const excess of jointResiduals(arm, angles.subarray(at + side * ARM_ANGLES), leeway?.[side]))
      residuals.push({ ...excess, slopes: ofSide(side, excess.slopes) });
  });
  return residuals;
}

/** A smaller miss cannot be seen. */
const NOTICEABLE = 0.08;
/** A limb that is less deep is only pressed into clothes or hair. */
export const SUNK = 0.25;

/** Hands that hold each other are corrected together. */
export const holdHands = ({ contacts }: ArmFrame): boolean =>
  contacts.some(({ side, axes: [[, share]] }) => side === 'both' && share > 0.5);

/** For each arm, whether anything about it needs correcting, and whether that is a sunk limb or a certain touch that fails. */
export function armsAmiss(frame: ArmFrame): { isAmiss: boolean; isGlaring: boolean }[] {
  const residuals = residualsOf(frame, new Float64Array(FRAME_ANGLES), 0);
  const failsToMeet = frame.contacts.some(
    ({ certain, shift }) =>
      certain && (certain === 'floor' ? Math.abs(2 * shift[1]) : lengthOf(shift)) > 2 * SUNK * frame.body.size,
  );
  const areJoined = holdHands(frame);
  return [0, 1].map((side) => {
    const own = residuals.filter(({ slopes }) =>
      (areJoined ? slopes : slopes.slice(side * ARM_ANGLES, (side + 1) * ARM_ANGLES)).some(Boolean),
    );
    return {
      isAmiss: own.some(({ miss, weight }) => (Math.abs(miss) * weight) / (1 + weight) > NOTICEABLE),
      isGlaring: failsToMeet || own.some(({ miss, isSkin }) => isSkin && Math.abs(miss) > SUNK + MARGIN),
    };
  });
}
