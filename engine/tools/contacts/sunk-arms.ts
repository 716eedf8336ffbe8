import type { Model } from '../../../formats/pmx/model.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import type { Motion } from '../../playback/sampling/motion.ts';
import { SUNK } from './arm-residuals.ts';
import { bodyPoseOf, createBodyPoser, deepestOverlap } from './body-pose.ts';
import { bodyShapeOf } from './body-shape.ts';

/** In frames: a shorter stay cannot be seen, unless it is all of a still pose. Stays that are closer together are one. */
const [BRIEFEST, APART] = [3, 10];

/** For the left arm and the right, the ranges in which it is inside the body. */
export function findSunkArms(model: Model, motion: Motion, ranges: FrameRanges): FrameRanges[] {
  const [shape, sunk] = [bodyShapeOf(model), [[], []] as FrameRange[][]];
  if (!shape) return sunk;
  const pose = createBodyPoser(model, shape, motion);
  for (const [first, last] of ranges) {
    for (let frame = first; frame <= last; frame++) {
      const skeleton = pose(frame);
      const { parts, probes, radii, size } = bodyPoseOf(model, shape, skeleton);
      probes.forEach((arm, side) => {
        const isSunk = arm.some((point, probe) => deepestOverlap(parts, point, radii[probe] - SUNK * size));
        if (isSunk && skeleton.pose.visible) sunk[side].push([frame, frame]);
      });
    }
  }
  const briefest = Math.min(BRIEFEST, ...ranges.map(([first, last]) => last - first + 1));
  return sunk.map((frames) => {
    const stays = uniteRanges(frames).filter(([first, last]) => last - first + 1 >= briefest);
    const joined = uniteRanges(stays.map(([first, last]) => [first, last + APART]));
    return joined.map(([first, last]) => [first, last - APART]);
  });
}
