import type { Vec3 } from '../../../formats/base/vectors.ts';
import { ramp } from '../../math/numbers.ts';
import { rotate } from '../../math/transform.ts';
import {
  across,
  add,
  between,
  cross,
  distanceBetween,
  minus,
  ORIGIN,
  scaled,
  unit,
  X,
  Y,
  Z,
} from '../../math/vectors.ts';
import { PARTS } from './body-parts.ts';
import { asPosed, atRest, type BodyPose, surfaceOfPart } from './body-pose.ts';
import { likePoint } from './hull.ts';
import { HAND_PROBES, KNUCKLE, WRIST } from './probes.ts';

/** A wish that a hand be moved. For `both`, it is the left hand's movement less the right's. */
export interface Contact {
  readonly side: number | 'both';
  readonly shift: Vec3;
  /** Perpendicular directions, each with how much of a miss along it should be made up, from 0 to 1. */
  readonly axes: readonly (readonly [direction: Vec3, share: number])[];
  /** Set for a touch that needs no knowledge of the source's skin: hands that clasp, or a hand on the floor. */
  readonly certain?: 'clasp' | 'floor';
}

/** The source's body on a frame and on the frames beside it. */
export type SourcePoses = readonly [before: BodyPose, now: BodyPose, after: BodyPose];

/** Each pair is the value at which a contact starts to count, and the one at which it counts in full. */
const HANDS_APART = [1.9, 1.05] as const;
const TOUCH_GAP = [0.6, 0.2] as const;
/** A hand that is deep in the source's body has no side that it belongs on. */
const SUNK_GAP = [-0.7, -0.35] as const;
const UNDER_FLOOR = [-2, -1] as const;
/** In units a frame. A hand that swings past the body does not touch it. */
const SPEED = [0.4, 0.15] as const;
/** Whatever is this much further away than the nearest thing has no say in a touch. */
const NEAR_TIE = 0.2;

/** How much a touch's place along the surface counts. It matters on the face, and little on a thigh. */
const SLIDING = { head: 0.9, neck: 0.8, chest: 0.8, belly: 0.7, hips: 0.6, leftThigh: 0.3, rightThigh: 0.3 } as const;

const handLength = ({ probes: [left] }: BodyPose): number => distanceBetween(left[WRIST], left[KNUCKLE]);
const leastGap = (items: readonly { gap: number }[]): number => Math.min(...items.map(({ gap }) => gap));

/** The mean over the items that are nearest. Taking only the very nearest would jump as another takes its place. */
function ofNearest<Item extends { gap: number }>(items: readonly Item[], vectorOf: (item: Item) => Vec3): Vec3 {
  const least = leastGap(items);
  let [sum, total] = [ORIGIN, 0];
  for (const item of items) {
    const weight = ramp(item.gap - least, NEAR_TIE, 0);
    if (weight > 0) [sum, total] = [add(sum, vectorOf(item), weight), total + weight];
  }
  return scaled(sum, 1 / total);
}

/** Hands that meet lie by each other as the source's do, to the scale of the hands. */
function handToHand(source: BodyPose, target: BodyPose): Contact[] {
  const [[left, right], size] = [source.probes, Math.max(1, handLength(source))];
  const knuckles = distanceBetween(left[KNUCKLE], right[KNUCKLE]) / size;
  if (knuckles > 5) return [];
  const pairs = HAND_PROBES.flatMap((a) =>
    HAND_PROBES.map((b) => ({ a, b, gap: distanceBetween(left[a], right[b]) / size })),
  );
  const [share, scale] = [ramp(leastGap(pairs), ...HANDS_APART), handLength(target) / handLength(source) || 1];
  const shiftOf = ({ a, b }: { a: number; b: number }): Vec3 =>
    add(minus(target.probes[1][b], target.probes[0][a]), minus(left[a], right[b]), scale);
  const shift = between(shiftOf({ a: KNUCKLE, b: KNUCKLE }), ofNearest(pairs, shiftOf), ramp(knuckles, 1.1, 1.6));
  return [
    {
      side: 'both',
      shift,
      certain: leastGap(pairs) < TOUCH_GAP[1] * 2 ? 'clasp' : undefined,
      axes: [X, Y, Z].map((direction) => [direction, share]),
    },
  ];
}

function touching(side: number, shift: Vec3, normal: Vec3, share: number, sliding: number): Contact {
  const along = across(Math.abs(normal[1]) < 0.7 ? Y : X, normal);
  const axes = [normal, along, cross(normal, along)];
  return { side, shift, axes: axes.map((direction, axis) => [direction, axis === 0 ? share : share * sliding]) };
}

function stillness([from, now, to]: readonly Vec3[], size: number): number {
  return ramp(Math.min(distanceBetween(from, now), distanceBetween(now, to)) / size, ...SPEED);
}

/** A hand on the body lies on the like spot of the target's, as far from its skin. */
function handToBody(poses: SourcePoses, target: BodyPose, side: number): Contact[] {
  const { size, radii, parts, probes } = poses[1];
  const byPart = parts.map((part) =>
    HAND_PROBES.flatMap((probe) => {
      const near = surfaceOfPart(part, probes[side][probe], radii[probe] + TOUCH_GAP[0] * size);
      return near ? { probe, near, gap: (near.gap - radii[probe]) / size } : [];
    }),
  );
  const least = leastGap(byPart.flat());
  return byPart.flatMap((touches, index) => {
    const [part, own, gap] = [parts[index], target.parts[index], leastGap(touches)];
    // The nearest part decides, or a hand on the hip would also be pulled to the thigh.
    if (!(gap - least < NEAR_TIE)) return [];
    const path = poses.map((pose) => atRest(pose.parts[index], pose.probes[side][KNUCKLE]));
    const share =
      ramp(gap, ...TOUCH_GAP) * ramp(gap - least, NEAR_TIE, 0) * ramp(gap, ...SUNK_GAP) * stillness(path, size);
    const shift = ofNearest(touches, ({ probe, near, gap: ownGap }) => {
      const clear = (ownGap - Math.min(0, gap)) * target.size + target.radii[probe];
      const goal = likePoint(part.hull, own.hull, atRest(part, probes[side][probe]), near, clear);
      return minus(asPosed(own, goal), target.probes[side][probe]);
    });
    const normal = rotate(own.rotation, unit(ofNearest(touches, ({ near }) => near.normal)));
    return touching(side, shift, normal, share, SLIDING[PARTS[index]]);
  });
}

/** The height of a hand's lowest point. */
function handHeight({ probes, radii }: BodyPose, side: number): number {
  return Math.min(...HAND_PROBES.map((probe) => probes[side][probe][1] - radii[probe]));
}

/** A hand on the floor is put where the source's is, scaled as the steps are. */
function handToFloor(poses: SourcePoses, target: BodyPose, side: number, stride: number): Contact {
  const [source, path] = [poses[1], poses.map(({ probes }) => probes[side][KNUCKLE])];
  const gap = handHeight(source, side) / source.size;
  const share = ramp(gap, ...TOUCH_GAP) * ramp(gap, ...UNDER_FLOOR) * stillness(path, source.size);
  const [x, , z] = minus(scaled(path[1], stride), target.probes[side][KNUCKLE]);
  const shift: Vec3 = [x, Math.max(0, gap) * target.size - handHeight(target, side), z];
  return { ...touching(side, shift, Y, share, 0.9), certain: share > 0.5 ? 'floor' : undefined };
}

/** What the source's hands touch, as wishes for the target's. `stride` is the scale of the target's steps. */
export function findContacts(source: SourcePoses, target: BodyPose, stride: number): Contact[] {
  const ofHands = [0, 1].flatMap((side) => [
    ...handToBody(source, target, side),
    handToFloor(source, target, side, stride),
  ]);
  return [...handToHand(source[1], target), ...ofHands].filter(({ axes: [[, share]] }) => share > 0.01);
}
