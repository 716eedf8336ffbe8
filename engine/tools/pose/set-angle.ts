import * as z from 'zod/mini';
import { valueParam } from '../../document/schemas.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import { defineEasedEdit } from '../edit/ease-edits.ts';
import { ON_SELECTION } from '../edit/footprint.ts';
import { changeSelected } from '../edit/selected-keys.ts';
import { changeAngles } from './bone-angles.ts';

/** Multiplies, then adds to, one of the angles that the inspector shows, in each selected bone key. */
export const setAngle = defineEasedEdit({
  id: 'keys.angle',
  label: 'Change angle',
  params: z.object({ axis: z.int().check(z.minimum(0), z.maximum(2)), multiply: valueParam, add: valueParam }),
  ...ON_SELECTION,
  run: (state, { axis, ...change }, models) =>
    changeSelected(state, (track, ranges, { clip, id }) => {
      const fixedAxis = fixedAxisOf(state.project, models, clip, id);
      if (track.kind !== 'bone' || (fixedAxis && axis > 0)) return { track };
      return {
        track: changeAngles(track, ranges, axis, (radians) => radians * change.multiply + change.add, fixedAxis),
      };
    }),
});
