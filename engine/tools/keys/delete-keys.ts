import * as z from 'zod/mini';
import { removeKeys } from '../../document/change-keys.ts';
import { countKeysIn } from '../../document/find-keys.ts';
import { rangeParam } from '../../document/schemas.ts';
import { emptied } from '../../playback/sampling/split-track.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { heldToEnd, ON_SELECTION } from '../edit/footprint.ts';
import { changeSelected } from '../edit/selected-keys.ts';
import { withFollowsKept } from './keep-following.ts';

/** Deletes the selected keys. With a range, keys are added beside it so that other frames play the same. */
export const deleteKeys = defineEdit({
  id: 'keys.delete',
  label: 'Delete keys',
  params: z.object({ range: z.optional(rangeParam) }),
  command: { name: 'delete', help: 'delete keys', params: ({ range }) => ({ range }) },
  ...ON_SELECTION,
  run(state, { range }, models) {
    const result = changeSelected(state, (track, ranges, { clip, id }) => {
      const holds = range && countKeysIn(track, ranges) > 0;
      const reach = holds && heldToEnd(state.project, range);
      const left = reach
        ? emptied(track, reach, fixedAxisOf(state.project, models, clip, id))
        : removeKeys(track, ranges);
      return { track: left, ranges: [] };
    });
    return { ...result, project: withFollowsKept(state.project, result.project) };
  },
});
