import { InputError, type Message } from '../../formats/message.ts';
import type { Models } from '../animation/evaluator.ts';
import { changeActor, createActor, duplicateActor, removeActor, reorderActor } from './actor-edits.ts';
import { changeStage } from './change-stage.ts';
import { changeValues } from './change-values.ts';
import { deleteKeys } from './delete-keys.ts';
import { deleteTracks } from './delete-tracks.ts';
import { dismissNotice } from './dismiss-notice.ts';
import type { Edit, EditState } from './edit.ts';
import { followBone } from './follow-bone.ts';
import { importKeys } from './import-keys.ts';
import { say } from './messages.ts';
import { pasteKeys } from './paste-keys.ts';
import { renameTrack } from './rename-track.ts';
import { setCurves } from './set-curves.ts';
import { setKey } from './set-key.ts';
import { shiftKeys } from './shift-keys.ts';
import { switchIkOff } from './switch-ik-off.ts';

/** Every edit, with the name of its step in the history. An id is permanent. */
export const EDITS = {
  'keys.set': { label: 'Set key', ...setKey },
  'keys.change': { label: 'Change keys', ...changeValues },
  'keys.curve': { label: 'Change curve', ...setCurves },
  'keys.shift': { label: 'Move keys', ...shiftKeys },
  'keys.delete': { label: 'Delete keys', ...deleteKeys },
  'keys.paste': { label: 'Paste keys', ...pasteKeys },
  'keys.import': { label: 'Import keys', ...importKeys },
  'tracks.rename': { label: 'Map track', ...renameTrack },
  'tracks.delete': { label: 'Delete tracks', ...deleteTracks },
  'ik.off': { label: 'Switch IK off', ...switchIkOff },
  'bone.follow': { label: 'Follow a bone', ...followBone },
  'actor.add': { label: 'Add to the scene', ...createActor },
  'actor.duplicate': { label: 'Duplicate', ...duplicateActor },
  'actor.remove': { label: 'Remove from the scene', ...removeActor },
  'actor.change': { label: 'Change model settings', ...changeActor },
  'actor.reorder': { label: 'Change draw order', ...reorderActor },
  'notices.dismiss': { label: 'Dismiss notice', ...dismissNotice },
  'stage.change': { label: 'Change picture settings', ...changeStage },
};

export type EditId = keyof typeof EDITS;
export type EditParams<Id extends EditId> = Parameters<(typeof EDITS)[Id]['run']>[1];

export function labelOf(id: EditId): Message {
  return { id: `edit.${id}`, values: {}, text: EDITS[id].label };
}

/** Checks the parameters, so that nothing that a file cannot hold enters the document. */
export function runEdit<Id extends EditId>(
  id: Id,
  params: EditParams<Id>,
  state: EditState,
  models: Models,
): EditState {
  const edit = EDITS[id] as Edit<unknown>;
  const checked = edit.params.safeParse(params);
  if (!checked.success) throw new InputError(say('edit.badParams', { cause: checked.error.issues[0].message }));
  return edit.run(state, checked.data, models);
}
