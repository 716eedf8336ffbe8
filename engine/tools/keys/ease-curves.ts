import * as z from 'zod/mini';
import { selectedTracks } from '../../document/selection.ts';
import { defineEdit, plannedOnce } from '../edit/define-edit.ts';
import { startOfClip } from '../edit/ease-edits.ts';
import { easeKeys } from '../edit/ease-keys.ts';
import { AT_SELECTION, ofTracks } from '../edit/footprint.ts';
import { withTrackChanges } from '../edit/selected-keys.ts';

const planned = plannedOnce((state, _: object) =>
  selectedTracks(state.project, state.selection).flatMap(({ clip, id, track, ranges }) => {
    if (track.kind !== 'bone') return [];
    const eased = easeKeys(track, ranges, startOfClip(state.project, clip));
    return { clip, id, track: eased.track, ranges: eased.reach };
  }),
);

/** Makes the curves that lead into the selected bone keys automatic, and eases them through the keys as they are now. */
export const easeCurves = defineEdit({
  id: 'keys.ease',
  label: 'Make curves automatic',
  params: z.object({}),
  ...AT_SELECTION,
  inTimeline: true,
  footprint: (state, params, models) => ofTracks(state.project, models, planned(state, params, models)),
  run: (state, params, models) => ({
    ...state,
    project: withTrackChanges(state.project, planned(state, params, models)),
  }),
});
