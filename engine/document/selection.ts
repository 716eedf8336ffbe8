import type { ClipId } from './clip.ts';
import { countKeysIn, extentIn } from './find-keys.ts';
import type { Project } from './project.ts';
import { ALL_FRAMES, type FrameRange, type FrameRanges, subtractRanges, uniteRanges } from './ranges.ts';
import type { Track, TrackId } from './track.ts';

/** Frame ranges for each track, so that selecting everything costs no more than the number of tracks. */
export type Selection = ReadonlyMap<ClipId, ReadonlyMap<TrackId, FrameRanges>>;

export const NO_SELECTION: Selection = new Map();

export interface TrackRanges {
  readonly clip: ClipId;
  readonly id: TrackId;
  readonly ranges: FrameRanges;
}

export function selectionOf(parts: Iterable<TrackRanges>): Selection {
  const selection = new Map<ClipId, Map<TrackId, FrameRanges>>();
  for (const { clip, id, ranges } of parts) {
    if (ranges.length === 0) continue;
    const tracks = selection.get(clip) ?? new Map<TrackId, FrameRanges>();
    const before = tracks.get(id);
    selection.set(clip, tracks.set(id, before ? uniteRanges(before, ranges) : ranges));
  }
  return selection;
}

export function partsOf(selection: Selection): TrackRanges[] {
  return [...selection].flatMap(([clip, tracks]) => Array.from(tracks, ([id, ranges]) => ({ clip, id, ranges })));
}

/** The selection's parts with their tracks. Parts whose track no longer exists are left out. */
export function selectedTracks(project: Project, selection: Selection): (TrackRanges & { readonly track: Track })[] {
  return partsOf(selection).flatMap((part) => {
    const track = project.clips.get(part.clip)?.tracks.get(part.id);
    return track ? { ...part, track } : [];
  });
}

export function selectedRanges(selection: Selection, clip: ClipId, id: TrackId): FrameRanges {
  return selection.get(clip)?.get(id) ?? [];
}

export function selectKey(clip: ClipId, id: TrackId, frame: number): Selection {
  return selectionOf([{ clip, id, ranges: [[frame, frame]] }]);
}

export function selectClips(project: Project, clips: Iterable<ClipId> = project.clips.keys()): Selection {
  return selectionOf(
    [...clips].flatMap((clip) =>
      Array.from(project.clips.get(clip)?.tracks.keys() ?? [], (id) => ({ clip, id, ranges: ALL_FRAMES })),
    ),
  );
}

export function uniteSelections(a: Selection, b: Selection): Selection {
  return selectionOf(partsOf(a).concat(partsOf(b)));
}

export function subtractSelection(a: Selection, b: Selection): Selection {
  return selectionOf(
    partsOf(a).map((part) => ({ ...part, ranges: subtractRanges(part.ranges, selectedRanges(b, part.clip, part.id)) })),
  );
}

export function countSelected(project: Project, selection: Selection): number {
  return selectedTracks(project, selection).reduce((count, { track, ranges }) => count + countKeysIn(track, ranges), 0);
}

/** The range from the first selected key to the last. */
export function selectedExtent(project: Project, selection: Selection): FrameRange | undefined {
  let whole: FrameRange | undefined;
  for (const { track, ranges } of selectedTracks(project, selection)) {
    const extent = extentIn(track, ranges);
    if (extent) whole = whole ? [Math.min(whole[0], extent[0]), Math.max(whole[1], extent[1])] : extent;
  }
  return whole;
}
