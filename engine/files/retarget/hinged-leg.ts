import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { clamp, DEGREE, mix } from '../../math/numbers.ts';
import { aboutAxis, multiply, partOfRotation, swing } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { across, add, angleBetween, cross, dot, lengthOf, minus, scaled, unit, X } from '../../math/vectors.ts';
import type { Leg } from '../../playback/body/body.ts';
import { rotationOfPairs } from './aim-rotations.ts';

/** The thigh's world rotation, and the knee's angle about its X axis in radians, which is negative when bent. */
export interface LegPose {
  readonly thigh: Quat;
  readonly knee: number;
}

/** The unit directions of a thigh and a shin. */
export type LegAim = readonly [Vec3, Vec3];

/** How far a thigh or shin may rotate away from the performer's to keep a foot in place. */
const LEEWAY = 4.3 * DEGREE;
/** A knee that is bent less than this says little about which way it faces. */
const SLIGHT_BEND = 8 * DEGREE;
const HALVINGS = 7;

/** A model's leg as MMD's IK will play it: the knee bends about X alone, and within its limits. */
export class HingedLeg {
  readonly #thigh: Vec3;
  readonly #shin: Vec3;
  /** The bend at rest, seen from the side. */
  readonly #restBend: number;
  readonly #range: readonly [number, number];

  constructor({ bones }: Model, { hip, knee, ankle, goal }: Leg) {
    this.#thigh = minus(bones[knee].position, bones[hip].position);
    this.#shin = minus(bones[ankle].position, bones[knee].position);
    const backward = ([, y, z]: Vec3): number => Math.atan2(z, -y);
    this.#restBend = backward(this.#shin) - backward(this.#thigh);
    const limits = bones[goal]?.ik?.links.find(({ bone }) => bone === knee)?.limits;
    const [a, b] = limits ? [limits.min[0], limits.max[0]] : [-Math.PI, Math.PI];
    this.#range = [Math.min(a, b), Math.min(Math.max(a, b), this.#restBend + 5 * DEGREE)];
  }

  get length(): number {
    return lengthOf(this.#thigh) + lengthOf(this.#shin);
  }

  #kneeFor(bend: number): number {
    return Math.min(Math.max(this.#restBend - bend, this.#range[0]), this.#range[1]);
  }

  #bentShin(knee: number): Vec3 {
    return rotate(aboutAxis(X, knee), this.#shin);
  }

  /** The offset from the hip joint to the ankle. */
  reach({ thigh, knee }: LegPose): Vec3 {
    return rotate(thigh, add(this.#thigh, this.#bentShin(knee)));
  }

  #miss({ thigh, knee }: LegPose, aim: LegAim): number {
    return Math.max(
      angleBetween(rotate(thigh, this.#thigh), aim[0]),
      angleBetween(rotate(thigh, this.#bentShin(knee)), aim[1]),
    );
  }

  /** The closest pose to an aim, splitting the error between thigh and shin. `side` is the performer's thigh's X. */
  aimedAt([thigh, shin]: LegAim, side: Vec3): LegPose {
    const [line, kink] = [unit(add(thigh, shin)), minus(thigh, shin)];
    const hinge = across(side, line);
    const front = cross(hinge, line);
    // The model's own knee may lie inside or outside the line from hip to ankle.
    const ownKink = unit(this.#thigh)[0] - unit(this.#shin)[0];
    const [ahead, aside] = [dot(kink, front), dot(kink, hinge)];
    const trust = Math.max(0, ahead) ** 2 + Math.max(0, Math.abs(aside) - SLIGHT_BEND) ** 2;
    const wanted =
      Math.atan2(aside, Math.abs(ahead)) - Math.asin(ownKink / Math.max(lengthOf(kink), 2 * Math.abs(ownKink), 1e-9));
    const roll = (wanted * trust) / (trust + SLIGHT_BEND ** 2 * Math.exp(-trust / (4 * SLIGHT_BEND ** 2)));
    const [cosine, sine] = [Math.cos(roll), Math.sin(roll)];
    const knee = this.#kneeFor(2 * Math.atan2(ahead * cosine + aside * sine, lengthOf(add(thigh, shin))));
    const own = add(unit(this.#thigh), unit(this.#bentShin(knee)));
    return { thigh: rotationOfPairs([own, X], [line, add(scaled(hinge, cosine), front, -sine)]), knee };
  }

  /** The pose that puts the ankle at the offset `goal` from the hip, or as near as `LEEWAY` allows. */
  reaching(pose: LegPose, aim: LegAim, goal: Vec3): LegPose {
    const [thigh, shin] = [this.#thigh, this.#shin];
    const lengths = Math.hypot(thigh[1], thigh[2]) * Math.hypot(shin[1], shin[2]);
    const cosine = (dot(goal, goal) - dot(thigh, thigh) - dot(shin, shin) - 2 * thigh[0] * shin[0]) / (2 * lengths);
    const bent = Math.min(this.#kneeFor(Math.acos(clamp(cosine, -1, 1))), Math.max(pose.knee, this.#restBend));
    const partly = (bending: number, swinging: number): LegPose => {
      const knee = mix(pose.knee, bent, bending);
      const inLine = multiply(swing(this.reach({ ...pose, knee }), this.reach(pose)), pose.thigh);
      return { thigh: multiply(partOfRotation(swing(this.reach(pose), goal), swinging), inLine), knee };
    };
    const allowed = Math.max(LEEWAY, this.#miss(pose, aim));
    const most = (poseAt: (fraction: number) => LegPose): number => {
      if (this.#miss(poseAt(1), aim) <= allowed) return 1;
      let fraction = 0;
      for (let step = 0.5, left = HALVINGS; left > 0; step /= 2, left--) {
        if (this.#miss(poseAt(fraction + step), aim) <= allowed) fraction += step;
      }
      return fraction;
    };
    if (this.#miss(partly(1, 1), aim) <= allowed) return partly(1, 1);
    // Bending a nearly straight leg hardly changes its length, so the swing gets the leeway first.
    const swinging = most((fraction) => partly(0, fraction));
    return partly(
      most((fraction) => partly(fraction, swinging)),
      swinging,
    );
  }
}
