import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { type FrameRange, type FrameRanges, intersectRanges, touches, uniteRanges } from '../../document/ranges.ts';
import { multiply } from '../../math/rotations.ts';
import { framesOf } from '../../math/signals.ts';
import { quatAt } from '../../math/transform.ts';
import { distanceBetween, lengthOf } from '../../math/vectors.ts';
import type { Motion } from '../../playback/sampling/motion.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Progress } from '../reduce/refit.ts';
import { type ContactSource, createArmFrames } from './arm-frames.ts';
import { ARM_ANGLES, jointsOf, keyOffsets } from './arm-offsets.ts';
import { armsAmiss, FRAME_ANGLES, holdHands } from './arm-residuals.ts';
import { PARTS } from './body-parts.ts';
import { atRest } from './body-pose.ts';
import { type BodyShape, bodyShapeOf } from './body-shape.ts';
import { easedLeans, leanNeeded } from './lean.ts';
import { WRIST } from './probes.ts';
import { solveArms } from './solve-arms.ts';

/** A correction eases in and out over at most this many frames on either side of what it mends. */
const EASE = 10;
/** A long correction is solved in pieces of this many frames, each with a look at the frames after it. */
const [PIECE, LOOK_AHEAD] = [120, 20];
/** This many fixed frames before a piece, and after the last, make a correction start and end smoothly. */
const HELD = 2;
/** In units: a motion whose arms end this near to where they began may be meant to loop. */
const SEAM = 0.05;
/** The fraction of the progress that finding the faults takes. */
const FINDING = 0.4;

export interface ArmWork {
  readonly model: Model;
  readonly motion: Motion;
  /** The motion's last frame. A correction that reaches either end of the motion does not ease there. */
  readonly last: number;
  /** Where to look for faults, for the left arm and for the right. */
  readonly ranges: readonly FrameRanges[];
  /** Without a source, the arms are only kept out of the body. */
  readonly source?: ContactSource;
  /** In radians: how far the arms may turn, except where a limb is sunk in the body or a certain touch fails. */
  readonly leeway?: number;
  readonly progress?: Progress;
}

/** The correction of an arm or of the back: where it applies, and on each frame the rotations to multiply its bones' keys by. */
export interface Correction {
  /** -1 for a shoulder that the model lacks. */
  readonly bones: readonly number[];
  readonly ranges: FrameRanges;
  readonly offsets: ReadonlyMap<number, readonly Quat[]>;
}

function correctOnce(shape: BodyShape, work: ArmWork): Correction[] {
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

/** Whether the arms end as they begin. */
function isCycle(shape: BodyShape, work: ArmWork): boolean {
  if (work.last < EASE) return false;
  const frameAt = createArmFrames(shape, { ...work, source: undefined });
  const [start, end] = [0, work.last].map((frame) => {
    const { parts, probes } = frameAt(frame).body;
    return probes.flatMap((arm) => [arm[0], arm[WRIST]].map((point) => atRest(parts[PARTS.indexOf('hips')], point)));
  });
  return start.every((point, at) => distanceBetween(point, end[at]) < SEAM * shape.size);
}

/**
 * Finds how to move the arms so that the hands touch what the source's do, and stay out of the body. A motion that ends
 * as it begins is corrected as a loop, so that it still does.
 */
export function correctArms(work: ArmWork): Correction[] {
  const { model, motion, last, ranges, source } = work;
  const shape = bodyShapeOf(model);
  if (!shape) return [];
  if (!isCycle(shape, work)) return correctOnce(shape, work);
  const lead = Math.min(last, 3 * EASE);
  const own = (frame: number): number => (frame - lead + last) % last;
  const around = (spans: FrameRanges): FrameRanges =>
    uniteRanges(
      [lead - last, lead, lead + last].flatMap((by) =>
        spans.flatMap(([first, end]): FrameRange[] => (end + by < 0 ? [] : [[Math.max(0, first + by), end + by]])),
      ),
    );
  return correctOnce(shape, {
    ...work,
    motion: (frame, into) => motion(own(frame), into),
    source: source && { ...source, poseAt: (frame) => source.poseAt(own(frame)) },
    last: last + 2 * lead,
    ranges: ranges.map(around),
  }).map(({ bones, offsets }) => {
    const inside = [...offsets].flatMap(([frame, turns]) =>
      frame < lead || frame >= lead + last
        ? []
        : (frame === lead ? [0, last] : [frame - lead]).map((each) => [each, turns] as const),
    );
    return { bones, offsets: new Map(inside), ranges: uniteRanges(inside.map(([frame]) => [frame, frame])) };
  });
}

export function correctedMotion(motion: Motion, corrections: readonly Correction[]): Motion {
  return (frame, into) => {
    motion(frame, into);
    for (const { bones, offsets } of corrections) {
      offsets.get(frame)?.forEach((offset, joint) => {
        const at = bones[joint] * LOCAL_STRIDE + 3;
        if (bones[joint] >= 0) into.keyed.set(multiply(quatAt(into.keyed, at), offset), at);
      });
    }
  };
}
