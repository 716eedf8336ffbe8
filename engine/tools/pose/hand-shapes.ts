import type { Vec3 } from '../../../formats/base/vectors.ts';
import { add, alongAxes, between, distanceBetween, ORIGIN, unit } from '../../math/vectors.ts';
import { bendFinger } from './bend-finger.ts';
import { type FingerAngles, pointsOf, rotationsOf } from './finger-angles.ts';
import { FINGERS } from './finger-bones.ts';
import type { Finger, HandRig } from './hand-rig.ts';
import { placeThumb, type ThumbGoal } from './place-thumb.ts';
import type { BoneValue } from './pose-values.ts';

export const HAND_SHAPES = ['fist', 'open', 'relaxed', 'peace', 'point', 'grip', 'heart', 'thumbsUp'] as const;
export type HandShape = (typeof HAND_SHAPES)[number];

/** Directions and offsets are in the hand's axes: along it, towards the thumb, and out of the palm. */
type ThumbPlan = Pick<ThumbGoal, 'bends' | 'lift'> &
  (
    | { readonly towards: Vec3 }
    /** It rests on the middle segment of a finger (0 is the index), at an offset in finger thicknesses. */
    | { readonly on: number; readonly offset: Vec3 }
  );

interface ShapePlan {
  /** Degrees at the three joints, from the index to the little finger. */
  readonly bends: readonly Vec3[];
  /** Degrees towards the thumb. */
  readonly splays?: readonly number[];
  readonly thumb: ThumbPlan;
}

const CLOSED: Vec3 = [90, 105, 60];
const STRAIGHT = ORIGIN;
const four = (bend: Vec3): Vec3[] => [bend, bend, bend, bend];

/** `flat` and `wide` are the ends of the spread slider. */
const PLANS: Readonly<Record<HandShape | 'flat' | 'wide', ShapePlan>> = {
  flat: { bends: four(STRAIGHT), thumb: { bends: [0, 0], towards: [1, 0.42, 0.25] } },
  wide: { bends: four(STRAIGHT), splays: [17, 2, -13, -30], thumb: { bends: [0, -10], towards: [0.6, 1, 0.15] } },
  open: { bends: four(STRAIGHT), splays: [12, 1, -9, -21], thumb: { bends: [0, -5], towards: [0.8, 0.9, 0.2] } },
  fist: { bends: four(CLOSED), thumb: { bends: [30, 45], on: 1, offset: [-0.3, 0, 0.75] } },
  relaxed: {
    bends: [
      [10, 18, 10],
      [16, 26, 14],
      [21, 32, 16],
      [25, 36, 18],
    ],
    splays: [4, 0, -2, -6],
    thumb: { bends: [10, 15], towards: [1, 0.3, 0.55] },
  },
  peace: {
    bends: [STRAIGHT, STRAIGHT, CLOSED, CLOSED],
    splays: [15, -11, 0, 0],
    thumb: { bends: [35, 35], on: 2, offset: [-0.3, 0, 0.75] },
  },
  point: { bends: [STRAIGHT, CLOSED, CLOSED, CLOSED], thumb: { bends: [30, 35], on: 1, offset: [0, 0.2, 0.7] } },
  grip: { bends: four([58, 70, 45]), thumb: { bends: [25, 40], on: 0, offset: [-0.7, -0.1, 0.9] } },
  heart: { bends: four([14, 66, 45]), thumb: { bends: [0, 0], lift: 45, towards: [0.14, 0.1, 1] } },
  thumbsUp: { bends: four(CLOSED), thumb: { bends: [-8, -20], towards: [0.35, 1, 0.15] } },
};

function thumbAngles(rig: HandRig, thumb: Finger, plan: ThumbPlan, fingers: readonly Vec3[][]): FingerAngles {
  const { points } = thumb;
  const tipOf = (): Vec3 => {
    if ('towards' in plan)
      return add(
        points[0],
        unit(alongAxes(rig.axes, plan.towards)),
        distanceBetween(points[0], points[points.length - 1]),
      );
    const joints = fingers[Math.min(plan.on, fingers.length - 1)];
    return add(between(joints[1], joints[2] ?? joints[1]), alongAxes(rig.axes, plan.offset), rig.thickness);
  };
  return placeThumb(rig, thumb, { ...plan, tip: tipOf(), fingers });
}

/** The angles of each of the rig's fingers. */
export function shapeAngles(rig: HandRig, shape: keyof typeof PLANS): FingerAngles[] {
  const { bends, splays, thumb: plan } = PLANS[shape];
  const thumb = rig.fingers.find(({ name }) => name === 'thumb');
  const others = rig.fingers.filter((finger) => finger !== thumb);
  const bent = others.map((finger) => {
    const place = FINGERS.indexOf(finger.name) - 1;
    return bendFinger(rig, finger, bends[place], splays?.[place]);
  });
  const posed = others.map((finger, at) => pointsOf(finger, bent[at]));
  return thumb ? [thumbAngles(rig, thumb, plan, posed), ...bent] : bent;
}

export type BoneRotation = Omit<BoneValue, 'translation'>;

export function fingerRotations(finger: Finger, angles: FingerAngles): BoneRotation[] {
  return rotationsOf(finger, angles).map((rotation, joint) => ({ bone: finger.bones[joint], rotation }));
}

export function handShape(rig: HandRig, shape: HandShape): BoneRotation[] {
  return shapeAngles(rig, shape).flatMap((angles, at) => fingerRotations(rig.fingers[at], angles));
}
