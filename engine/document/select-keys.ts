import type { ClipId } from './clip.ts';
import { countKeysIn } from './find-keys.ts';
import type { Project } from './project.ts';
import { ALL_FRAMES, type FrameRange, NO_END, subtractRanges } from './ranges.ts';
import { partsOf, type Selection, selectClips, selectedRanges, selectedTracks, selectionOf } from './selection.ts';
import type { TrackId } from './track.ts';

export interface TrackRef {
  readonly clip: ClipId;
  readonly id: TrackId;
}

/** Every track of these clips, or of the project. */
export function rowsOf(project: Project, clips?: Iterable<ClipId>): TrackRef[] {
  return partsOf(selectClips(project, clips));
}

function withoutEmptyRows(project: Project, selection: Selection): Selection {
  return selectionOf(selectedTracks(project, selection).filter(({ track, ranges }) => countKeysIn(track, ranges) > 0));
}

export function selectRange(project: Project, rows: readonly TrackRef[], range: FrameRange): Selection {
  return withoutEmptyRows(project, selectionOf(rows.map(({ clip, id }) => ({ clip, id, ranges: [range] }))));
}

export function selectColumn(project: Project, rows: readonly TrackRef[], frame: number): Selection {
  return selectRange(project, rows, [frame, frame]);
}

/** The frame itself is included. */
export function selectBefore(project: Project, rows: readonly TrackRef[], frame: number): Selection {
  return selectRange(project, rows, [0, frame]);
}

/** The frame itself is included. */
export function selectAfter(project: Project, rows: readonly TrackRef[], frame: number): Selection {
  return selectRange(project, rows, [frame, NO_END]);
}

/** The keys of these rows that are not selected. */
export function invertSelection(project: Project, rows: readonly TrackRef[], selection: Selection): Selection {
  const parts = rows.map(({ clip, id }) => ({
    clip,
    id,
    ranges: subtractRanges(ALL_FRAMES, selectedRanges(selection, clip, id)),
  }));
  return withoutEmptyRows(project, selectionOf(parts));
}
