import * as z from 'zod/mini';
import { filterTracks } from '../../document/clip.ts';
import { clipOf, withClip } from '../../document/project.ts';
import { ALL_FRAMES } from '../../document/ranges.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { ofTracks } from '../edit/footprint.ts';

const params = z.object({ clip: z.string(), ids: z.readonly(z.array(z.string())) });

export const deleteTracks = defineEdit({
  id: 'tracks.delete',
  label: 'Delete tracks',
  params,
  footprint({ project }, { clip, ids }, models) {
    const rows = [...clipOf(project, clip).tracks].filter(([id]) => ids.includes(id));
    return ofTracks(
      project,
      models,
      rows.map(([id, track]) => ({ clip, id, track, ranges: ALL_FRAMES })),
    );
  },
  run({ project, selection }, { clip, ids }) {
    const kept = filterTracks(clipOf(project, clip), (_, id) => !ids.includes(id));
    return { project: withClip(project, clip, kept), selection };
  },
});
