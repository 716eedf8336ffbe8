import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { alongWalk, evenOffset, lengthOfWalk, type Walk } from '../../document/formations.ts';
import { type Actor, scaleOf } from '../../document/project.ts';
import { clamp, ramp } from '../../math/numbers.ts';
import { inverse } from '../../math/rotations.ts';
import { blurred, framesOf } from '../../math/signals.ts';
import { rotate, transformOfPlacement } from '../../math/transform.ts';
import { add, between, distanceBetween, lengthOf, minus, scaled, unit, Y } from '../../math/vectors.ts';
import type { Motion } from '../sampling/motion.ts';
import { footworkOf, legSizeOf } from './footwork.ts';
import { planSteps, STEP } from './plan-steps.ts';
import { createFootShifter } from './shift-feet.ts';

/** A dancer on her way through the formations. */
export interface Travel {
  /** Her dance, with the feet held back or sent ahead of the body as her steps need. */
  readonly motion: Motion;
  /** The steps so far, by the last frame of their walk. They can be handed on while her legs and walks stay the same. */
  readonly planned: Map<number, readonly Stance[]>;
  /** How far she is from her placement, in the world. */
  offsetAt(frame: number): Vec3;
  /** The same offset in the model's own space and units. */
  ownOffsetAt(frame: number): Vec3;
}

/** On one frame: the body's offset in the world, then each foot's offset from the body in the model's space. */
type Stance = readonly Vec3[];

/** In frames: how much the body's speed is evened out, and how long it takes to start and to stop. */
const [SMOOTHING, SETTLING] = [2.5, 5];
/** In units, for legs of Miku's length. A foot that would be further than this from its place in the dance slides. */
const [DEEPEST_DROP, WIDEST_STEP] = [1, 3.5];

/** Empty if the model has no legs to step with, or no time. */
function stancesOf(model: Model, dance: Motion, walk: Walk, toOwn: (offset: Vec3) => Vec3): Stance[] {
  const count = walk.end - walk.start;
  const feet = count < STEP ? [] : footworkOf(model, dance, [walk.start, walk.end]);
  if (feet.length === 0) return [];
  const [way, size] = [minus(walk.to, walk.from), legSizeOf(model)];
  const length = lengthOfWalk(walk) * lengthOf(toOwn(unit(way)));
  const steps = planSteps(feet, length, unit(toOwn(way)), size);
  const middle = steps[0].done.map((done, at) => (done + steps[1].done[at]) / (2 * length));
  const [even, settled] = [blurred(middle, SMOOTHING), (at: number) => ramp(Math.min(at, count - at), 0, SETTLING)];
  const upright = framesOf([0, count], (at) => {
    const [gone, reach] = [middle[at] + (even[at] - middle[at]) * settled(at), (WIDEST_STEP * size) / length];
    const body = alongWalk(walk, gone);
    const shifts = steps.map(({ done, lift }) => {
      const foot = alongWalk(walk, clamp(done[at] / length, gone - reach, gone + reach));
      return add(toOwn(minus(foot, body)), Y, lift[at]);
    });
    return { body, shifts };
  });
  // The body comes down where a straight leg would not reach its foot.
  const needs = upright.map(({ shifts }, at) => {
    const drops = feet.map(({ hips, ankles, length: straight }, side) => {
      const reach = Math.max(0.995 * straight, distanceBetween(hips[at], ankles[at]));
      const [x, y, z] = minus(hips[at], add(ankles[at], shifts[side]));
      return y - Math.sqrt(Math.max(0, reach ** 2 - x * x - z * z));
    });
    return clamp(Math.max(...drops), 0, DEEPEST_DROP * size);
  });
  const drops = blurred(
    needs.map((_, at) => Math.max(...needs.slice(Math.max(0, at - 3), at + 4))),
    SMOOTHING,
  );
  const unitDown = 1 / lengthOf(toOwn(Y));
  return upright.map(({ body, shifts }, at) => {
    const down = scaled(Y, -Math.max(needs[at], drops[at] * settled(at)) * unitDown);
    return [add(body, down), ...shifts.map((shift) => minus(shift, toOwn(down)))];
  });
}

/** The steps of a walk are worked out from the dance when one of its frames is first played. */
export function createTravel(
  model: Model,
  dance: Motion,
  actor: Actor,
  walks: readonly Walk[],
  planned: Travel['planned'] = new Map(),
): Travel {
  const back = inverse(transformOfPlacement(actor.placement).rotation);
  const toOwn = (offset: Vec3): Vec3 => scaled(rotate(back, offset), 1 / scaleOf(actor));
  const shiftFeet = createFootShifter(model);
  const stanceAt = (frame: number): Stance | undefined => {
    const walk = walks.find(({ start, end }) => start < frame && frame < end);
    if (!walk) return undefined;
    const stances = planned.get(walk.end) ?? stancesOf(model, dance, walk, toOwn);
    planned.set(walk.end, stances);
    const [before, after] = [Math.floor, Math.ceil].map((round) => stances[round(frame - walk.start)]);
    return before?.map((offset, part) => between(offset, after[part], frame % 1));
  };
  const offsetAt = (frame: number): Vec3 => stanceAt(frame)?.[0] ?? evenOffset(walks, frame);
  return {
    planned,
    offsetAt,
    ownOffsetAt: (frame) => toOwn(offsetAt(frame)),
    motion(frame, into) {
      const stance = stanceAt(frame);
      dance(frame, into);
      if (stance) shiftFeet(into, stance.slice(1));
    },
  };
}
