import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import type { BeatGrid } from '../../document/project.ts';
import { beatParam, gridParam, secondsParam } from '../../document/schemas.ts';
import { defineEdit, type EditState, withMetadata } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';
import { changedGrid } from './change-grid.ts';
import { say } from './messages.ts';
import { without } from './music-edits.ts';
import { pinBeat, unpinBeats } from './pin-beats.ts';

export const DEFAULT_GRID: BeatGrid = { bpm: 120, first: 0, beatsPerBar: 4 };

function withGrid(state: EditState, beats: BeatGrid): EditState {
  if (!gridParam.safeParse(beats).success) throw new InputError(say('song.tempoOutOfRange'));
  return JSON.stringify(beats) === JSON.stringify(state.project.beats) ? state : withMetadata(state, { beats });
}

/** Creates the beat grid if the project has none. */
export const changeBeats = defineEdit({
  id: 'beats.change',
  label: 'Change the beats',
  params: z.partial(z.pick(gridParam, { bpm: true, first: true, beatsPerBar: true })),
  footprint: nothing,
  run: (state, change) => withGrid(state, changedGrid(state.project.beats ?? DEFAULT_GRID, change)),
});

export const replaceBeats = defineEdit({
  id: 'beats.replace',
  label: 'Set the beats',
  params: gridParam,
  footprint: nothing,
  run: withGrid,
});

export const removeBeats = defineEdit({
  id: 'beats.remove',
  label: 'Remove the beats',
  params: z.object({}),
  footprint: nothing,
  run: (state) => without(state, 'beats'),
});

const wholeBeat = beatParam.check(z.multipleOf(1));
/** With the song's accents, the beats around a pin follow the song. Without them, they stretch evenly. */
const accents = z.optional(z.custom<Float32Array>((value) => value instanceof Float32Array));

export const pinABeat = defineEdit({
  id: 'beats.pin',
  label: 'Pin a beat',
  params: z.object({ beat: wholeBeat, time: secondsParam, accents }),
  footprint: nothing,
  run: (state, { accents, ...pin }) =>
    state.project.beats ? withGrid(state, pinBeat(state.project.beats, pin, accents)) : state,
});

export const removePins = defineEdit({
  id: 'beats.unpin',
  label: 'Unpin beats',
  params: z.object({ beats: z.readonly(z.array(wholeBeat)), accents }),
  footprint: nothing,
  run(state, { beats, accents }) {
    const grid = state.project.beats;
    return grid?.pins?.beats.some((beat) => beats.includes(beat))
      ? withGrid(state, unpinBeats(grid, beats, accents))
      : state;
  },
});
