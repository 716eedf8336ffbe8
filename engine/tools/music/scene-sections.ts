import type { Project } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import type { SongSection } from '../../document/song-sections.ts';
import { songFrame } from './beat-grid.ts';

export interface SceneSection extends SongSection {
  /** Its place in `Project.sections`. */
  readonly index: number;
  readonly range: FrameRange;
  readonly isChorus: boolean;
}

/** The song's sections on the scene's frames, in order and without gaps. What lies before frame 0 is left out. */
export function sceneSections(project: Pick<Project, 'sections' | 'soundOffset'>): readonly SceneSection[] {
  const frameAt = (seconds: number): number => Math.max(0, Math.round(songFrame(project, seconds)));
  return (project.sections ?? []).flatMap((section, index) => {
    const range: FrameRange = [frameAt(section.start), frameAt(section.end) - 1];
    return range[0] > range[1] ? [] : { ...section, index, range, isChorus: section.role === 'chorus' };
  });
}
