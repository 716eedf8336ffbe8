import { type FrameRange, type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import { distanceBetween } from '../../math/vectors.ts';
import { createArmFrames } from './arm-frames.ts';
import { PARTS } from './body-parts.ts';
import { atRest } from './body-pose.ts';
import { type BodyShape, bodyShapeOf } from './body-shape.ts';
import { correctFrames } from './correct-frames.ts';
import { type ArmWork, type Correction, EASE } from './correction.ts';
import { WRIST } from './probes.ts';

/** In units: a motion whose arms end this near to where they began may be meant to loop. */
const SEAM = 0.05;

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
  if (!isCycle(shape, work)) return correctFrames(shape, work);
  const lead = Math.min(last, 3 * EASE);
  const own = (frame: number): number => (frame - lead + last) % last;
  const around = (spans: FrameRanges): FrameRanges =>
    uniteRanges(
      [lead - last, lead, lead + last].flatMap((by) =>
        spans.flatMap(([first, end]): FrameRange[] => (end + by < 0 ? [] : [[Math.max(0, first + by), end + by]])),
      ),
    );
  return correctFrames(shape, {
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
