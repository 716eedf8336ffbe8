import * as z from 'zod/mini';
import { putKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import { indexParam, kindParam, valueParam } from '../../document/schemas.ts';
import { storableValue, TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { defineEasedEdit } from '../edit/ease-edits.ts';
import { ON_SELECTION } from '../edit/footprint.ts';
import { changeSelected } from '../edit/selected-keys.ts';

const params = z.object({
  kind: kindParam,
  column: z.enum(['values', 'flags']),
  index: indexParam,
  multiply: valueParam,
  add: valueParam,
});

/** Multiplies one number in each selected key of a kind, then adds to it. Use a factor of 0 to set it. */
export const changeValues = defineEasedEdit({
  id: 'keys.change',
  label: 'Change keys',
  params,
  ...ON_SELECTION,
  run: (state, { kind, column, index, multiply, add }) =>
    changeSelected(state, (track, ranges) => {
      const stride = TRACK_LAYOUTS[kind][column];
      if (track.kind !== kind || index >= stride) return { track };
      const keys = keysIn(track, ranges);
      for (let at = index; at < keys[column].length; at += stride) {
        const value = keys[column][at] * multiply + add;
        keys[column][at] = column === 'values' ? storableValue(kind, index, value) : value;
      }
      return { track: putKeys(track, keys) };
    }),
});
