import type { BeatGrid, Project } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import type { SongSection } from '../../document/song-sections.ts';
import { clamp } from '../../math/numbers.ts';
import { songFrame } from './beat-grid.ts';
import { beatInMap, roundedTime, tempoMapOf, timeInMap } from './tempo-map.ts';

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

/** Moves the bounds between the sections to the nearest bar lines of a grid, which the user may have corrected. */
export function sectionsOnBars(sections: readonly SongSection[], grid?: BeatGrid): readonly SongSection[] {
  if (!grid || sections.length === 0) return sections;
  const [map, first, last] = [tempoMapOf(grid), sections[0].start, sections[sections.length - 1].end];
  const onBar = (time: number): number => {
    const bar = Math.round(beatInMap(map, time) / grid.beatsPerBar);
    return time === first || time === last
      ? time
      : clamp(roundedTime(timeInMap(map, bar * grid.beatsPerBar)), first, last);
  };
  return sections
    .map((each) => ({ ...each, start: onBar(each.start), end: onBar(each.end) }))
    .filter(({ start, end }) => start < end);
}
