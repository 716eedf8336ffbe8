import { walksOf } from '../../document/formations.ts';
import type { Following } from '../../document/layers.ts';
import type { ActorId, Project } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, NO_END, touches, uniteRanges } from '../../document/ranges.ts';

/** The frames on which a follower dances these frames of her lead's dance. Until her delay is over she holds frame 0. */
export function delayedRanges(ranges: FrameRanges, { delay = 0 }: Following): FrameRanges {
  return ranges.map(([first, last]) => [
    first === 0 ? 0 : Math.min(NO_END, first + delay),
    Math.min(NO_END, last + delay),
  ]);
}

/** The walks between formations that these frames touch. A walk's steps are planned from all of its frames. */
export function walksTouching(project: Project, actor: ActorId, ranges: FrameRanges): FrameRanges {
  const walks = walksOf(project, actor).map(({ start, end }): FrameRange => [start, end]);
  return uniteRanges(walks.filter(([start, end]) => touches(ranges, start, end)));
}
