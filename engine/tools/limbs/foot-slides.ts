import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import { clamp } from '../../math/numbers.ts';
import { rotate, transformAt } from '../../math/transform.ts';
import { add, between, dot, lengthOf, level, minus, ORIGIN } from '../../math/vectors.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { MIKU, proportionsOf } from '../../playback/body/proportions.ts';
import { createPoser, type Motion } from '../../playback/sampling/motion.ts';
import { pruneChains } from '../../playback/skeleton/prune-chains.ts';
import { type Limb, limbsOf } from './limbs.ts';

/** A stretch in which a foot bears on the floor and moves along it. Everything is in the model's space. */
export interface Slide {
  readonly leg: Limb;
  readonly range: FrameRange;
  /** For each frame of the range, how far the foot has slid since its first. */
  readonly travel: readonly Vec3[];
  /** True if the foot leaves the floor when the slide ends. */
  readonly lifts: boolean;
}

/** In units, for legs of Miku's length. A sole between these heights is on the floor. */
const [SUNK, RAISED] = [-0.5, 0.1];
/** In units a frame: a foot that is slower stands, and one that is faster is taking a shuffling step. */
const [CREEPING, STEPPING] = [0.008, 0.6];
/** A slide that is shorter than either, in units or in frames, is a dancer adjusting her stance. */
const [SHORTEST, BRIEFEST] = [0.6, 10];

type Sole = readonly [heel: Vec3, toe: Vec3, ankle: Vec3];

/** The least movement of any point of the sole that is down, so that a turn on the heel or the toe is no slide. */
function slipOf(from: Sole, to: Sole, size: number): Vec3 | undefined {
  const isDown = [0, 1].map((end) => Math.max(from[end][1], to[end][1]) < RAISED * size);
  if (!isDown.includes(true) || Math.min(to[0][1], to[1][1]) < SUNK * size) return undefined;
  const [rolled, toe, ankle] = [0, 1, 2].map((end) => level(minus(to[end], from[end])));
  // IK lets a foot roll sideways under a still ankle.
  const heel = lengthOf(rolled) < lengthOf(ankle) ? rolled : ankle;
  const along = minus(toe, heel);
  const least = clamp(-dot(heel, along) / dot(along, along) || 0, isDown[0] ? 0 : 0.5, isDown[1] ? 1 : 0.5);
  return between(heel, toe, least);
}

export function findSlides(model: Model, motion: Motion, ranges: FrameRanges): Slide[] {
  const [legs, { bones }] = [limbsOf(model).filter(({ kind }) => kind === 'leg'), model];
  const size = proportionsOf(model).hipHeight / MIKU.hipHeight;
  const pose = createPoser(
    pruneChains(
      model,
      legs.map(({ end }) => end),
    ),
    motion,
  );
  const feet = legs.map(({ end, side }) => {
    const [ankle, toe] = [bones[end].position, bones[bodyOf(model).legs[side].toe]?.position];
    return [ankle, toe ?? ankle].map((point) => minus(level(point), ankle));
  });
  const slides: Slide[] = [];
  for (const [first, last] of legs.length > 0 ? ranges : []) {
    const states = legs.map(() => ({ sole: undefined as Sole | undefined, travel: [ORIGIN] }));
    for (let frame = first; frame <= last + 1; frame++) {
      const skeleton = pose(Math.min(frame, last));
      legs.forEach((leg, index) => {
        const [state, { position, rotation }] = [states[index], transformAt(skeleton, leg.end)];
        const [heel, toe] = feet[index].map((offset) => add(position, rotate(rotation, offset)));
        const slip = state.sole && skeleton.pose.visible ? slipOf(state.sole, [heel, toe, position], size) : undefined;
        const [speed, { travel }] = [lengthOf(slip ?? ORIGIN) / size, state];
        const slid = travel[travel.length - 1];
        state.sole = [heel, toe, position];
        if (slip && speed > CREEPING && speed < STEPPING) travel.push(add(slid, slip));
        else state.travel = [ORIGIN];
        if (state.travel !== travel && travel.length > BRIEFEST && lengthOf(slid) > SHORTEST * size)
          slides.push({ leg, range: [frame - travel.length, frame - 1], travel, lifts: !slip });
      });
    }
  }
  return slides;
}
