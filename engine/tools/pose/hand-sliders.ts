import { memoize } from '../../../formats/base/memoize.ts';
import { clamp, mean, mix } from '../../math/numbers.ts';
import { ORIGIN } from '../../math/vectors.ts';
import { addAngles, anglesOfFinger, type FingerAngles } from './finger-angles.ts';
import { FINGERS } from './finger-bones.ts';
import type { Finger, HandRig } from './hand-rig.ts';
import { type BoneRotation, fingerRotations, shapeAngles } from './hand-shapes.ts';
import { type BoneTarget, blendedValue } from './hold-pose.ts';

export const HAND_SLIDERS = ['curl', 'spread', ...FINGERS] as const;
export type HandSlider = (typeof HAND_SLIDERS)[number];

/** Gives the rotation that a bone has now. */
export type RotationOf = (bone: number) => BoneRotation['rotation'];

/** How a finger's angles change from a flat hand to a fist, and to a hand that is spread wide. */
interface Travel {
  readonly finger: Finger;
  readonly flat: FingerAngles;
  readonly closing: FingerAngles;
  readonly spreading: FingerAngles;
}

const THUMB_LAG = 4;

const dotOf = (a: FingerAngles, b: FingerAngles): number => a.reduce((sum, angle, at) => sum + angle * b[at], 0);

/** The multiple of `way` that comes nearest to `angles`. */
const partAlong = (angles: FingerAngles, way: FingerAngles): number => dotOf(angles, way) / (dotOf(way, way) || 1);

/** Fingers draw together as they close, or their tips would cross. */
const freedomAt = (curl: number): number => 1 - 0.9 * clamp(curl, 0, 1);

const travelsOf = memoize((rig: HandRig): Travel[] => {
  const [flat, fist, wide] = (['flat', 'fist', 'wide'] as const).map((shape) => shapeAngles(rig, shape));
  return rig.fingers.map((finger, at) => ({
    finger,
    flat: flat[at],
    closing: addAngles(fist[at], flat[at], -1),
    spreading: addAngles(wide[at], flat[at], -1),
  }));
});

interface FingerState extends Travel {
  readonly angles: FingerAngles;
  /** 0 is straight and 1 is as in a fist. A dance may go beyond either. */
  readonly curl: number;
  /** Its own fraction of `spreading`. */
  readonly splay: number;
}

function stateOf(rig: HandRig, rotationOf: RotationOf): { fingers: FingerState[]; curl: number; spread: number } {
  const fingers = travelsOf(rig).map((travel): FingerState => {
    const { finger, flat, closing, spreading } = travel;
    const angles = anglesOfFinger(finger, finger.bones.map(rotationOf));
    const moved = addAngles(angles, flat, -1);
    const curl = partAlong(moved, addAngles(closing, spreading, -partAlong(closing, spreading)));
    return { ...travel, angles, curl, splay: partAlong(addAngles(moved, closing, -curl), spreading) };
  });
  // The thumb follows the sliders for the whole hand, but has no say in what they show.
  const four = fingers.filter(({ finger }) => finger.name !== 'thumb');
  const spread = partAlong(
    four.flatMap(({ spreading, splay }) => spreading.map((angle) => angle * splay)),
    four.flatMap(({ spreading, curl }) => spreading.map((angle) => angle * freedomAt(curl))),
  );
  // The thumb closes from where the spread holds it, in a line that crosses the palm.
  const withThumb = fingers.map((state): FingerState => {
    if (state.finger.name !== 'thumb') return state;
    const { angles, flat, closing, spreading } = state;
    const back = -clamp(spread, 0, 1);
    return {
      ...state,
      curl: partAlong(addAngles(addAngles(angles, flat, -1), spreading, back), addAngles(closing, spreading, back)),
    };
  });
  return { fingers: withThumb, spread, curl: mean(four.map(({ curl }) => curl)) };
}

/** What the sliders show, from 0 to 1. A finger that the model lacks has no entry. */
export function readHand(rig: HandRig, rotationOf: RotationOf): Map<HandSlider, number> {
  const { fingers, curl, spread } = stateOf(rig, rotationOf);
  const values = fingers.map((state): [HandSlider, number] => [state.finger.name, state.curl]);
  return new Map(
    [['curl', curl] as const, ['spread', spread] as const, ...values].map(([slider, value]) => [
      slider,
      clamp(value, 0, 1),
    ]),
  );
}

/** The hand after its bones have moved towards the targets. */
export function blendedHand(rotationOf: RotationOf, targets: readonly BoneTarget[]): RotationOf {
  return (bone) => {
    const target = targets.find((each) => each.bone === bone) ?? { bone };
    return blendedValue({ bone, translation: ORIGIN, rotation: rotationOf(bone) }, target).rotation;
  };
}

/** The thumb closes last and opens first, so that the fingers pass under it. */
function thumbAmount(amount: number, curl: number, end: number): number {
  const [from, to] = [curl, mix(curl, end, amount)].map((each) => clamp(each, 0, 1) ** THUMB_LAG);
  return from === end ? amount : (to - from) / (end - from);
}

/**
 * The straight or closed fingers to blend towards, and how far, so that a slider shows `value`. Blending from the hand as it is
 * keeps the character of a pose that came from elsewhere.
 */
export function curlHand(
  rig: HandRig,
  rotationOf: RotationOf,
  slider: Exclude<HandSlider, 'spread'>,
  value: number,
): BoneTarget[] {
  const state = stateOf(rig, rotationOf);
  const moved = state.fingers.filter(({ finger }) => slider === 'curl' || slider === finger.name);
  const now = slider === 'curl' ? state.curl : (moved[0]?.curl ?? 0);
  const end = value > now || value === 1 ? 1 : 0;
  const spread = end === 1 ? 0 : clamp(state.spread, 0, 1);
  const blendBy = (amount: number): BoneTarget[] =>
    moved.flatMap(({ finger, flat, closing, spreading }) => {
      const follows = slider === 'curl' && finger.name === 'thumb';
      const bones = fingerRotations(finger, addAngles(addAngles(flat, closing, end), spreading, spread));
      return bones.map((bone) => ({ ...bone, amount: follows ? thumbAmount(amount, now, end) : amount }));
    });
  if (value === end) return blendBy(1);
  // Rotations do not blend quite as their angles do, so the first guess is corrected.
  let amount = (value - now) / (end - now);
  for (let round = 0; round < 2; round++) {
    const shown = readHand(rig, blendedHand(rotationOf, blendBy(amount))).get(slider) ?? value;
    amount = clamp(amount + (value - shown) / (end - now), 0, 1);
  }
  return blendBy(amount);
}

/** The hand with its fingers fanned out or drawn together, so that the spread slider shows `value`. */
export function spreadHand(rig: HandRig, rotationOf: RotationOf, value: number): BoneRotation[] {
  const { fingers, spread } = stateOf(rig, rotationOf);
  return fingers.flatMap(({ finger, angles, spreading, curl, splay }) => {
    const change = value >= spread ? (value - spread) * freedomAt(curl) : splay * (value / spread - 1);
    return fingerRotations(finger, addAngles(angles, spreading, change));
  });
}
