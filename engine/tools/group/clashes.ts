import type { Message } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import { evenOffset, walksOf } from '../../document/formations.ts';
import type { Project } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { framesOf } from '../../math/signals.ts';
import { add, distanceBetween } from '../../math/vectors.ts';
import type { FloorPath } from './floor-paths.ts';
import { say } from './messages.ts';

/** As a fraction of two dancers' mean height: with their hips this near, their bodies touch. */
const TOUCHING = 0.17;
const MOST_SAMPLES = 400;

/** Every third frame of a range, or fewer in a long one. They lie on a fixed grid, so that `FloorPath` can reuse them. */
export function framesToCheck([first, last]: FrameRange, most = MOST_SAMPLES): number[] {
  const step = 3 * Math.ceil((last - first + 1) / (3 * most));
  return framesOf([Math.min(last, step * Math.ceil(first / step)), last], (frame) => frame, step);
}

/** A note on the first frame of the range on which two dancers touch, if there is one. */
export function clashesIn(project: Project, paths: readonly FloorPath[], range: FrameRange): Message[] {
  const walks = paths.map(({ actor }) => walksOf(project, actor.id));
  for (const frame of framesToCheck(range)) {
    const shown = paths.flatMap((path, at) =>
      path.isShown(frame) ? { ...path, hips: add(path.at(frame), evenOffset(walks[at], frame)) } : [],
    );
    for (const [at, one] of shown.entries()) {
      const other = shown
        .slice(at + 1)
        .find(({ hips, height }) => distanceBetween(hips, one.hips) < (TOUCHING * (height + one.height)) / 2);
      if (!other) continue;
      const [first, second] = [one, other].map(({ actor }) => actorName(project, actor));
      return [say('group.tooClose', { first, second, frame: `${frame}` })];
    }
  }
  return [];
}
