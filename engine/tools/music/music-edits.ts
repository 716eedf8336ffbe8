import * as z from 'zod/mini';
import { assetParam, offsetParam } from '../../document/schemas.ts';
import { defineEdit, type EditState, withMetadata } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';

export function without(
  state: EditState,
  ...fields: ('sound' | 'soundOffset' | 'beats' | 'sections' | 'reference')[]
): EditState {
  if (fields.every((field) => state.project[field] === undefined)) return state;
  const project = { ...state.project };
  for (const field of fields) delete project[field];
  return { ...state, project };
}

export const moveSong = defineEdit({
  id: 'song.move',
  label: 'Move the song',
  params: z.object({ offset: offsetParam }),
  footprint: nothing,
  run: (state, { offset }) =>
    offset === (state.project.soundOffset ?? 0) ? state : withMetadata(state, { soundOffset: offset }),
});

export const removeSong = defineEdit({
  id: 'song.remove',
  label: 'Remove the song',
  params: z.object({}),
  footprint: nothing,
  run: (state) => without(state, 'sound', 'soundOffset', 'beats', 'sections'),
});

export const moveReference = defineEdit({
  id: 'reference.move',
  label: 'Move the reference video',
  params: z.object({ offset: offsetParam }),
  footprint: nothing,
  run(state, { offset }) {
    const { reference } = state.project;
    return reference && reference.offset !== offset
      ? withMetadata(state, { reference: { ...reference, offset } })
      : state;
  },
});

export const removeReference = defineEdit({
  id: 'reference.remove',
  label: 'Remove the reference video',
  params: z.object({}),
  footprint: nothing,
  run: (state) => without(state, 'reference'),
});

/** Points the song or video at a file that has moved, keeping the offsets and the beats. */
export const relinkMedia = defineEdit({
  id: 'media.relink',
  label: 'Choose a song or video',
  params: z.object({ use: z.enum(['sound', 'video']), file: assetParam }),
  footprint: nothing,
  run(state, { use, file }) {
    const offset = state.project.reference?.offset ?? 0;
    return withMetadata(state, use === 'sound' ? { sound: file } : { reference: { file, offset } });
  },
});
