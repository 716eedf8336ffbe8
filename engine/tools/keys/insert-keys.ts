import * as z from 'zod/mini';
import { clipOf } from '../../document/project.ts';
import { frameParam, kindParam } from '../../document/schemas.ts';
import { selectionOf } from '../../document/selection.ts';
import { emptyTrack } from '../../document/track.ts';
import { TRACK_KINDS } from '../../document/track-kinds.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import { defineEasedEdit } from '../edit/ease-edits.ts';
import { ofKey } from '../edit/footprint.ts';
import { type TrackChange, withTrackChanges } from '../edit/selected-keys.ts';

/** `kind` and `name` are needed only for a track that has no keys yet. */
const row = z.object({ clip: z.string(), id: z.string(), kind: z.optional(kindParam), name: z.optional(z.string()) });

/** Sets and selects a key on each track, leaving the motion as it was. */
export const insertKeys = defineEasedEdit({
  id: 'keys.insert',
  label: 'Insert keys',
  params: z.object({ frame: frameParam, tracks: z.readonly(z.array(row)) }),
  inTimeline: true,
  footprint: ({ project }, { frame, tracks }, models) =>
    tracks.flatMap(({ clip, id }) => {
      const track = clipOf(project, clip).tracks.get(id);
      return track ? ofKey(project, models, { clip, id, track }, frame) : [];
    }),
  run({ project }, { frame, tracks }, models) {
    const changes = tracks.flatMap(({ clip, id, kind, name }): TrackChange[] => {
      const before = clipOf(project, clip).tracks.get(id) ?? (kind && emptyTrack(kind, name));
      // Such a key would bring back a value that ended with an earlier shot.
      if (!before || TRACK_KINDS[before.kind].endsWithShot || !project.clips.has(clip)) return [];
      return [
        { clip, id, track: splitAt(before, frame, fixedAxisOf(project, models, clip, id)), ranges: [[frame, frame]] },
      ];
    });
    return { project: withTrackChanges(project, changes), selection: selectionOf(changes) };
  },
});
