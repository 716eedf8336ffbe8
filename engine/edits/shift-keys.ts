import { z } from 'zod';
import { LIMITS } from '../../formats/limits.ts';
import { putKeys, removeKeys } from '../document/change-keys.ts';
import { shiftColumns } from '../document/columns.ts';
import { keysIn, rangesOfKeys } from '../document/find-keys.ts';
import { selectedExtent } from '../document/selection.ts';
import { defineEdit, type EditState } from './edit.ts';
import { changeSelected } from './selected-keys.ts';

/** As much of `by` as keeps the selected keys between frame 0 and the frame limit. */
export function possibleShift({ project, selection }: EditState, by: number): number {
  const extent = selectedExtent(project, selection);
  return extent ? Math.max(-extent[0], Math.min(LIMITS.frame - extent[1], by)) : 0;
}

/** Moves the selected keys in time. They replace the keys that they land on. */
export const shiftKeys = defineEdit(z.object({ by: z.int() }), (state, params) => {
  const by = possibleShift(state, params.by);
  if (by === 0) return state;
  return changeSelected(state, (before, ranges) => {
    const keys = shiftColumns(keysIn(before, ranges), by);
    const track = putKeys(removeKeys(before, ranges), keys);
    return { track, ranges: rangesOfKeys(track, keys.frames) };
  });
});
