import { memoize } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { aboutAxis, multiply, swing } from '../../math/rotations.ts';
import { rotate, type Transform, transformAt } from '../../math/transform.ts';
import {
  across,
  add,
  angleAbout,
  cross,
  distanceBetween,
  lengthOf,
  minus,
  ORIGIN,
  scaled,
  unit,
  vec3Of,
  Y,
} from '../../math/vectors.ts';
import { ancestorsOf, standardBone } from '../../playback/body/body.ts';
import { boneKnownAs } from '../../playback/body/other-names.ts';
import type { Pose } from '../../playback/skeleton/pose.ts';

export const HANDS = ['left', 'right'] as const;
export type Hand = (typeof HANDS)[number];

/** Where a prop is held, in its own space. */
export interface Grip {
  readonly point: Vec3;
  /** The way that it sticks out of the fist, on the thumb's side. */
  readonly axis: Vec3;
}

/** A prop is held at its origin, as its maker meant, unless its mesh is far from there, as glasses made for a head are. */
export const gripOf = memoize(({ vertices: { positions }, scenery }: Model): Grip => {
  if (positions.length === 0 || (scenery?.placements.length ?? 0) > 16) return { point: ORIGIN, axis: Y };
  const [low, high] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  for (let at = 0; at < positions.length; at++) {
    low[at % 3] = Math.min(low[at % 3], positions[at]);
    high[at % 3] = Math.max(high[at % 3], positions[at]);
  }
  const [sides, middle] = [vec3Of((at) => high[at] - low[at]), vec3Of((at) => (high[at] + low[at]) / 2)];
  const gap = lengthOf(vec3Of((at) => Math.max(0, low[at], -high[at])));
  const point = gap > Math.max(0.25, lengthOf(sides) / 8) ? middle : ORIGIN;
  const longest = sides[0] > sides[2] ? 0 : 2;
  if (sides[longest] < 1.5 * sides[1]) return { point, axis: Y };
  return { point, axis: vec3Of((at) => (at === longest ? (middle[at] > point[at] ? 1 : -1) : 0)) };
});

/** The inside of a hand, in its wrist bone's space. */
export interface Palm {
  readonly bone: number;
  readonly position: Vec3;
  /** Unit vectors: towards the fingers, across the palm towards the thumb, and the way that the palm faces. */
  readonly fingers: Vec3;
  readonly thumb: Vec3;
  readonly inward: Vec3;
}

/** From the wrist to the knuckles, as a fraction of the wrist's height, for a hand without finger bones. */
const USUAL_PALM = 0.07;

/** Undefined for a model without that wrist. */
export function palmOf(model: Model, hand: Hand): Palm | undefined {
  const side = hand === 'left' ? '左' : '右';
  const bone = boneKnownAs(model, `${side}手首`);
  if (bone < 0) return undefined;
  const wrist = model.bones[bone].position;
  const [index, middle, little] = ['人指1', '中指1', '小指1'].map(
    (name) => model.bones[standardBone(model, side + name)]?.position,
  );
  const usual = USUAL_PALM * Math.abs(wrist[1]);
  const forearm = ancestorsOf(model, bone)
    .map((above) => model.bones[above].position)
    .find((place) => distanceBetween(place, wrist) > usual);
  const reach = middle ? minus(middle, wrist) : scaled(unit(minus(wrist, forearm ?? ORIGIN)), usual);
  const fingers = unit(reach);
  const thumb = across(index && little ? minus(index, little) : [0, 0, -1], fingers);
  const inward = scaled(cross(fingers, thumb), hand === 'left' ? -1 : 1);
  return { bone, position: add(scaled(reach, 0.85), inward, 0.3 * lengthOf(reach)), fingers, thumb, inward };
}

/** A held prop's grip in the wrist's space: its axis runs through the fist, and its front faces the way the fingers do. */
export function gripInPalm({ axis }: Grip, { position, fingers, thumb }: Palm): Transform {
  const upright = swing(axis, thumb);
  const front = rotate(upright, axis[2] === 0 ? [0, 0, -1] : [0, -1, 0]);
  const roll = angleAbout(thumb, front, fingers);
  return { position, rotation: multiply(aboutAxis(thumb, roll), upright) };
}

/** The middle of a posed model's palm, in the world. */
export function palmInWorld(pose: Pose, { bone, position }: Palm): Vec3 {
  const wrist = transformAt(pose, bone);
  return add(wrist.position, rotate(wrist.rotation, position), pose.scale);
}
