import { type ClipId, withTracks } from '../../document/clip.ts';
import { clipsOfActor, mixedActors } from '../../document/library.ts';
import { clipOf, type Project, withClip } from '../../document/project.ts';
import type { FrameRanges } from '../../document/ranges.ts';
import { selectedTracks, selectionOf, type TrackRanges } from '../../document/selection.ts';
import type { Track, TrackId } from '../../document/track.ts';
import type { EditState } from './define-edit.ts';

export interface TrackChange extends TrackRanges {
  readonly track: Track;
}

/** Copies each clip's table of tracks once, however many of its tracks change. */
export function withTrackChanges(project: Project, changes: readonly Omit<TrackChange, 'ranges'>[]): Project {
  const byClip = new Map<ClipId, [TrackId, Track][]>();
  for (const { clip, id, track } of changes) {
    if (!byClip.has(clip)) byClip.set(clip, []);
    byClip.get(clip)?.push([id, track]);
  }
  let changed = project;
  for (const [id, tracks] of byClip) changed = withClip(changed, id, withTracks(clipOf(changed, id), tracks));
  return changed;
}

/** Changes each track that has a selection. A track keeps its selected ranges unless `change` returns others. */
export function changeSelected(
  { project, selection }: EditState,
  change: (
    track: Track,
    ranges: FrameRanges,
    row: TrackRanges,
  ) => { readonly track: Track; readonly ranges?: FrameRanges },
): EditState {
  const changes = selectedTracks(project, selection).map((part) => ({
    ...part,
    ...change(part.track, part.ranges, part),
  }));
  return { project: withTrackChanges(project, changes), selection: selectionOf(changes) };
}

/** Deselects the keys of actors that play a mix. */
export function withoutMixes({ project, selection }: EditState): EditState {
  const clips = new Set(mixedActors(project).flatMap(clipsOfActor));
  return { project, selection: new Map([...selection].filter(([clip]) => !clips.has(clip))) };
}
