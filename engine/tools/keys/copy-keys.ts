import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import type { ClipId } from '../../document/clip.ts';
import { shiftColumns } from '../../document/columns.ts';
import { countKeysIn, keysIn } from '../../document/find-keys.ts';
import { type OutsideParent, SCENE_CLIP } from '../../document/project.ts';
import { ALL_FRAMES } from '../../document/ranges.ts';
import { selectedExtent, selectedTracks } from '../../document/selection.ts';
import { type TrackHeader, type TrackId, trackId } from '../../document/track.ts';
import { keysPlaying } from '../../playback/sampling/split-track.ts';
import { cameraParentTrack } from '../../playback/scene/shots.ts';
import type { EditState } from '../edit/define-edit.ts';

/** Keys with the earliest at frame 0. */
export interface CopiedKeys {
  readonly length: number;
  readonly outsideParents: readonly OutsideParent[];
  readonly tracks: readonly {
    readonly clip: ClipId;
    readonly id: TrackId;
    readonly track: TrackHeader;
    readonly keys: KeyColumns;
  }[];
}

export function copyKeys({ project, selection }: EditState): CopiedKeys | undefined {
  const extent = selectedExtent(project, selection);
  if (!extent) return undefined;
  const parts = selectedTracks(project, selection).filter(({ track, ranges }) => countKeysIn(track, ranges) > 0);
  const [id, parent] = [trackId('parent'), cameraParentTrack(project)];
  // Camera keys are relative to the bone that the camera follows, so its parent track is copied with them.
  const follows = parent.chunks.length > 0 && parts.some(({ track }) => track.kind === 'camera');
  const taken = follows
    ? [
        ...parts.filter(({ track }) => track !== parent),
        { clip: SCENE_CLIP, id, track: keysPlaying(parent, extent), ranges: ALL_FRAMES },
      ]
    : parts;
  const tracks = taken.map(({ clip, id, track, ranges }) => {
    const { chunks: _, ...named } = track;
    return { clip, id, track: named, keys: shiftColumns(keysIn(track, ranges), -extent[0]) };
  });
  return { length: extent[1] - extent[0], outsideParents: project.outsideParents, tracks };
}
