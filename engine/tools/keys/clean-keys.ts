import * as z from 'zod/mini';
import { removeKeys } from '../../document/change-keys.ts';
import { rangesOfKeys } from '../../document/find-keys.ts';
import { idleFrames } from '../../document/idle-keys.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';
import { countNote } from '../edit/messages.ts';
import { changeSelected } from '../edit/selected-keys.ts';

/** Removes the selected keys that change nothing. */
export const cleanKeys = defineEdit({
  id: 'keys.clean',
  label: 'Remove keys that change nothing',
  params: z.object({}),
  command: { name: 'clean', help: 'remove keys that change nothing' },
  inTimeline: true,
  footprint: nothing,
  run(state) {
    let removed = 0;
    const result = changeSelected(state, (track, ranges) => {
      const idle = idleFrames(track, ranges);
      removed += idle.length;
      return { track: removeKeys(track, rangesOfKeys(track, idle)) };
    });
    return { ...result, notes: countNote('edit.keysRemoved', removed) };
  },
});
