import type { Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { FrameGrid } from '../../music/beat-grid.ts';
import { sceneSections } from '../../music/scene-sections.ts';
import type { Performance } from '../framing/performance.ts';
import { danceChoruses } from './dance-choruses.ts';

/** A section of the song or, without one, a chorus of the dance. */
export interface Passage {
  readonly range: FrameRange;
  readonly isChorus: boolean;
  /** For a chorus: how many choruses came before it, and the frames of the last one that it repeats. */
  readonly returns: number;
  readonly recalls?: FrameRange;
}

/** In order. Those of a dance leave gaps. */
export function passagesOf(project: Project, grid: FrameGrid, lead: Performance, whole: FrameRange): Passage[] {
  const ofSong = sceneSections(project).filter(({ range }) => range[0] < whole[1]);
  const sections =
    ofSong.length > 0
      ? ofSong
      : danceChoruses(lead, grid, whole).map((range) => ({ range, group: '', isChorus: true }));
  return sections.map(({ range, group, isChorus }, index) => {
    const earlier = isChorus ? sections.slice(0, index).filter((each) => each.isChorus) : [];
    return {
      range: [range[0], Math.min(range[1], whole[1])],
      isChorus,
      returns: earlier.length,
      recalls: earlier.findLast((each) => each.group === group)?.range,
    };
  });
}
