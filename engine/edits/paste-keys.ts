import { z } from 'zod';
import { LIMITS } from '../../formats/limits.ts';
import { InputError } from '../../formats/message.ts';
import type { KeyColumns } from '../../formats/vmd/vmd.ts';
import { addAnchor } from '../document/actors.ts';
import { putKeys } from '../document/change-keys.ts';
import type { ClipId } from '../document/clip.ts';
import { shiftColumns } from '../document/columns.ts';
import { keysIn, rangesOfKeys } from '../document/find-keys.ts';
import { type Anchor, clipIdOf, clipOf, findActor, type Project, SCENE_CLIP } from '../document/project.ts';
import { selectedExtent, selectedTracks, selectionOf } from '../document/selection.ts';
import type { Track, TrackId } from '../document/track.ts';
import { defineEdit, type EditState, frameParam } from './edit.ts';
import { say } from './messages.ts';
import { type TrackChange, withTrackChanges } from './selected-keys.ts';

/** Keys with the earliest at frame 0. */
export interface CopiedKeys {
  readonly length: number;
  readonly anchors: readonly Anchor[];
  readonly tracks: readonly {
    readonly clip: ClipId;
    readonly id: TrackId;
    readonly track: Omit<Track, 'chunks'>;
    readonly keys: KeyColumns;
  }[];
}

export function copyKeys({ project, selection }: EditState): CopiedKeys | undefined {
  const extent = selectedExtent(project, selection);
  if (!extent) return undefined;
  const tracks = selectedTracks(project, selection)
    .map(({ clip, id, track, ranges }) => {
      const { chunks: _, ...named } = track;
      return { clip, id, track: named, keys: shiftColumns(keysIn(track, ranges), -extent[0]) };
    })
    .filter(({ keys }) => keys.frames.length > 0);
  return { length: extent[1] - extent[0], anchors: project.anchors, tracks };
}

/** Keys of one actor go to the chosen actor if it is of their kind. All others go back where they came from. */
function destinationOf(project: Project, copied: CopiedKeys, actorId: string | undefined): (clip: ClipId) => ClipId {
  const actorTracks = copied.tracks.filter(({ clip }) => clip !== SCENE_CLIP);
  const ofAccessory = actorTracks.some(({ id }) => id === 'accessory:' || id === 'parent:');
  const fits = (kind: string | undefined): boolean => kind === (ofAccessory ? 'accessory' : 'model');
  const sources = new Set(actorTracks.map(({ clip }) => clip));
  const chosen = findActor(project, actorId);
  const fallback = project.actors.find((actor) => fits(actor.kind));
  return (clip) => {
    if (clip === SCENE_CLIP) return clip;
    if (sources.size === 1 && chosen && fits(chosen.kind)) return clipIdOf(chosen);
    if (project.clips.has(clip)) return clip;
    if (sources.size === 1 && fallback) return clipIdOf(fallback);
    throw new InputError(say('edit.nowhereToPaste'));
  };
}

const params = z.object({ copied: z.custom<CopiedKeys>(), frame: frameParam, actor: z.string().optional() });

export const pasteKeys = defineEdit(params, (state, { copied, frame, actor }) => {
  if (frame + copied.length > LIMITS.frame) throw new InputError(say('edit.pastLimit', { limit: LIMITS.frame }));
  let { project } = state;
  const anchorIndex = (index: number): number => {
    const [next, found] = addAnchor(project, copied.anchors[index]);
    project = next;
    return found;
  };
  const destination = destinationOf(project, copied, actor);
  const changes = copied.tracks.map(({ clip: source, id, track: named, keys }): TrackChange => {
    const clip = destination(source);
    const values = named.kind === 'parent' ? keys.values.map(anchorIndex) : keys.values;
    const moved = shiftColumns({ ...keys, values }, frame);
    const track = putKeys(clipOf(project, clip).tracks.get(id) ?? { ...named, chunks: [] }, moved);
    return { clip, id, track, ranges: rangesOfKeys(track, moved.frames) };
  });
  return { project: withTrackChanges(project, changes), selection: selectionOf(changes) };
});
