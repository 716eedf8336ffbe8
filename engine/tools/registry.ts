import type * as z from 'zod/mini';
import { defineMessages, type Message } from '../../formats/base/message.ts';
import type { Models } from '../playback/skeleton/models.ts';
import { applyEdit, type EditOptions } from './apply-edit.ts';
import type { Edit, EditResult, EditState } from './edit/define-edit.ts';
import * as edits from './edits.ts';

const ALL = Object.values(edits);

/** Every edit, by its id. The window, the command line and the job runner all take them from here. */
export const EDITS = Object.fromEntries(ALL.map((edit) => [edit.id, edit])) as {
  readonly [Each in (typeof ALL)[number] as Each['id']]: Each;
};

export type EditId = keyof typeof EDITS;
export type EditParams<Id extends EditId> = z.input<(typeof EDITS)[Id]['params']>;

export function editOf(id: EditId): Edit {
  return EDITS[id] as Edit;
}

const sayLabel = defineMessages(Object.fromEntries(ALL.map(({ id, label }) => [`edit.${id}`, label])));

export function labelOf(id: EditId): Message {
  return sayLabel(`edit.${id}`);
}

export function runEdit<Id extends EditId>(
  id: Id,
  params: EditParams<Id>,
  state: EditState,
  models: Models,
  options?: EditOptions,
): EditResult {
  return applyEdit(editOf(id), params, state, models, options);
}
