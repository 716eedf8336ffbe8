import * as z from 'zod/mini';
import { frameParam } from '../../../document/schemas.ts';
import { type FaultCode, SHOT_FAULTS } from '../../../document/shot-facts.ts';
import { subjectParam } from '../../../document/shot-schemas.ts';
import { type Shot, shotAt, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import { defineEdit, type EditState } from '../../edit/define-edit.ts';
import { nothing, ON_SHOT } from '../../edit/footprint.ts';
import { factsOfSubject } from '../framing/subject.ts';
import { findShot, inShot } from '../takes/shot-row.ts';

function noting(state: EditState, frame: number, change: Partial<Shot>): EditState {
  const { project, shots, shot } = findShot(state, frame);
  const noted = withShotNotes(project, shots.with(shot.index, { ...shot, ...change }));
  return noted === project ? state : { ...state, project: noted };
}

export const nameShot = defineEdit({
  id: 'shots.name',
  label: 'Name shot',
  params: z.extend(inShot, { name: z.string() }),
  ...ON_SHOT,
  footprint: nothing,
  run: (state, { frame, name }) => noting(state, frame, { name }),
});

export const lockShot = defineEdit({
  id: 'shots.lock',
  label: 'Lock or unlock shot',
  params: z.extend(inShot, { locked: z.boolean() }),
  ...ON_SHOT,
  footprint: nothing,
  run: (state, { frame, locked }) => noting(state, frame, { locked }),
});

/** Says who and what a shot films, without moving the camera. Without `part`, the subject is inferred again. */
export const setSubject = defineEdit({
  id: 'shots.subject',
  label: 'Set the subject',
  params: z.extend(inShot, subjectParam.shape),
  ...ON_SHOT,
  footprint: nothing,
  run: (state, { frame, ...subject }) => noting(state, frame, factsOfSubject(subject)),
});

/** Marks a kind of fault as intended in the shots at these frames, or takes the mark back. */
export const markIntended = defineEdit({
  id: 'shots.intend',
  label: 'Mark as intended',
  params: z.object({ frames: z.readonly(z.array(frameParam)), code: z.enum(SHOT_FAULTS), intended: z.boolean() }),
  notesShots: true,
  footprint: nothing,
  run(state, { frames, code, intended }) {
    const shots = shotsOf(state.project);
    const marked = new Set(frames.map((frame) => shotAt(shots, frame)));
    const marksOf = (shot: Shot): FaultCode[] =>
      SHOT_FAULTS.filter((each) => (each === code ? intended : shot.intended?.includes(each)));
    const noted = shots.map((shot) => (marked.has(shot) ? { ...shot, intended: marksOf(shot) } : shot));
    const project = withShotNotes(state.project, noted);
    return project === state.project ? state : { ...state, project };
  },
});
