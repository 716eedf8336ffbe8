import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { type FrameRange, type FrameRanges, intersectRanges, touches, uniteRanges } from '../../document/ranges.ts';
import { framesOf } from '../../math/signals.ts';
import { lengthOf } from '../../math/vectors.ts';
import { createArmFrames } from './arm-frames.ts';
import { ARM_ANGLES, jointsOf, keyOffsets } from './arm-offsets.ts';
import { armsAmiss, FRAME_ANGLES, holdHands } from './arm-residuals.ts';
import type { BodyShape } from './body-shape.ts';
import { type ArmWork, type Correction, correctedMotion, EASE } from './correction.ts';
import { easedLeans, leanNeeded } from './lean.ts';
import { solveArms } from './solve-arms.ts';

/** A long correction is solved in pieces of this many frames, each with a look at the frames after it. */
const [PIECE, LOOK_AHEAD] = [120, 20];
/** This many fixed frames before a piece, and after the last, make a correction start and end smoothly. */
const HELD = 2;
/** The fraction of the progress that finding the faults takes. */
const FINDING = 0.4;

/** Finds the frames on which an arm is amiss, and solves the stretches around them. */
export function correctFrames(shape: BodyShape, work: ArmWork): Correction[] {
  const { last, ranges, leeway = Infinity, progress } = work;
  const given = createArmFrames(shape, work);
  const widened = (spans: FrameRanges, by: number): FrameRanges =>
    uniteRanges(spans.map(([first, end]) => [Math.max(0, first - by), Math.min(last, end + by)]));

  const needs = new Map<number, Vec3>();
  const [faults, glaring] = [0, 1].map((): FrameRange[][] => [[], []]);
  for (const [first, end] of intersectRanges(uniteRanges(ranges.flat()), [[0, last]])) {
    for (let frame = first; frame <= end; frame++) {
      if (frame % 64 === 0) progress?.((FINDING * frame) / (last + 1));
      const now = given(frame);
      const lean = leanNeeded(now);
      if (lengthOf(lean) > 0) needs.set(frame, lean);
      armsAmiss(now).forEach(({ isAmiss, isGlaring }, side) => {
        if ((isAmiss || needs.has(frame)) && (touches(ranges[side], frame) || holdHands(now)))
          faults[side].push([frame, frame]);
        if (isGlaring) glaring[side].push([frame, frame]);
      });
    }
  }
  const leaning = widened(
    Array.from(needs.keys(), (frame) => [frame, frame]),
    EASE,
  );
  const back = { bones: [shape.waist], ranges: leaning, offsets: easedLeans(needs, leaning) };
  const frameAt = createArmFrames(shape, { ...work, motion: correctedMotion(work.motion, [back]) });
  const unbound = glaring.map((own) => widened(own, EASE));
  const arms = shape.arms.map(({ limb }, side) => ({
    limb,
    bones: jointsOf(limb),
    ranges: widened(faults[side], EASE),
    offsets: new Map<number, Quat[]>(),
  }));

  for (const [first, end] of widened(faults.flat(), EASE + HELD)) {
    let carried: Float64Array = new Float64Array(0);
    for (let from = first; from <= end; from += PIECE) {
      progress?.(FINDING + ((1 - FINDING) * from) / (last + 1));
      const start = from === first ? from : from - HELD;
      const numbers = framesOf([start, Math.min(end, from + PIECE + LOOK_AHEAD)], (frame) => frame);
      const frames = numbers.map((frame) => ({
        ...frameAt(frame),
        leeway: unbound.map((own) => (touches(own, frame) ? Infinity : leeway)),
      }));
      const free = numbers.map((frame) => arms.map((arm) => frame >= from && touches(arm.ranges, frame)));
      const guess = new Float64Array(numbers.length * FRAME_ANGLES);
      guess.set(carried);
      const angles = solveArms({ frames, free }, guess);
      numbers.slice(0, from + PIECE - start).forEach((frame, at) => {
        for (const [side, { limb, offsets }] of arms.entries())
          if (free[at][side])
            offsets.set(frame, keyOffsets(frames[at].arms[side], limb, angles, at * FRAME_ANGLES + side * ARM_ANGLES));
      });
      carried = angles.slice((from + PIECE - start - HELD) * FRAME_ANGLES);
    }
  }
  return [...arms, back];
}
