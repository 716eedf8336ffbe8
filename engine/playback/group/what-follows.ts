import { type Face, NO_FACE } from '../../document/face.ts';
import { leadOf } from '../../document/following.ts';
import { walksOf } from '../../document/formations.ts';
import type { Following } from '../../document/layers.ts';
import type { Actor, ActorId, Project } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, NO_END, touches, uniteRanges } from '../../document/ranges.ts';
import { changedFrames } from '../face/changed-frames.ts';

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

/** The frames on which a follower sings her lead's syllables differently, because her own mouth shapes have changed. */
export function remappedFrames(project: Project, actor: Actor, { mouth }: Face = NO_FACE): FrameRanges {
  const sung = leadOf(project, actor)?.face;
  return sung ? changedFrames({ ...sung, mouth: actor.face?.mouth }, { ...sung, mouth }) : [];
}
