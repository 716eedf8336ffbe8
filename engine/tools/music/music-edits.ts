import * as z from 'zod/mini';
import { LIMITS } from '../../../formats/base/limits.ts';
import { type BeatGrid, FRAMES_PER_SECOND, type Project } from '../../document/project.ts';
import { defineEdit, type EditState } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';
import { assetParam } from '../edit/params.ts';
import { MAX_BEATS_PER_BAR, MAX_BPM, MIN_BPM } from './beat-grid.ts';

const MAX_SECONDS = (2 * LIMITS.frame) / FRAMES_PER_SECOND;

export const DEFAULT_GRID: BeatGrid = { bpm: 120, first: 0, beatsPerBar: 4 };

export const offsetParam = z.number().check(z.minimum(-LIMITS.frame), z.maximum(LIMITS.frame));
export const gridParam = z.object({
  bpm: z.number().check(z.minimum(MIN_BPM), z.maximum(MAX_BPM)),
  first: z.number().check(z.minimum(-MAX_SECONDS), z.maximum(MAX_SECONDS)),
  beatsPerBar: z.int().check(z.minimum(1), z.maximum(MAX_BEATS_PER_BAR)),
});

function changed(state: EditState, change: Partial<Project>): EditState {
  return { ...state, project: { ...state.project, ...change } };
}

function without(state: EditState, ...fields: ('sound' | 'soundOffset' | 'beats' | 'reference')[]): EditState {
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
    offset === (state.project.soundOffset ?? 0) ? state : changed(state, { soundOffset: offset }),
});

export const removeSong = defineEdit({
  id: 'song.remove',
  label: 'Remove the song',
  params: z.object({}),
  footprint: nothing,
  run: (state) => without(state, 'sound', 'soundOffset', 'beats'),
});

/** Creates the beat grid if the project has none. */
export const changeBeats = defineEdit({
  id: 'beats.change',
  label: 'Change the beats',
  params: z.partial(gridParam),
  footprint: nothing,
  run(state, change) {
    const old = state.project.beats;
    const base = old ?? DEFAULT_GRID;
    const { bpm = base.bpm, first = base.first, beatsPerBar = base.beatsPerBar } = change;
    const same = old?.bpm === bpm && old.first === first && old.beatsPerBar === beatsPerBar;
    return same ? state : changed(state, { beats: { bpm, first, beatsPerBar } });
  },
});

export const removeBeats = defineEdit({
  id: 'beats.remove',
  label: 'Remove the beats',
  params: z.object({}),
  footprint: nothing,
  run: (state) => without(state, 'beats'),
});

export const moveReference = defineEdit({
  id: 'reference.move',
  label: 'Move the reference video',
  params: z.object({ offset: offsetParam }),
  footprint: nothing,
  run(state, { offset }) {
    const { reference } = state.project;
    return reference && reference.offset !== offset ? changed(state, { reference: { ...reference, offset } }) : state;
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
    return changed(state, use === 'sound' ? { sound: file } : { reference: { file, offset } });
  },
});
