import * as z from 'zod/mini';
import type { CameraMove } from '../../../document/camera-moves.ts';
import type { Project } from '../../../document/project.ts';
import { indexParam } from '../../../document/schemas.ts';
import { moveParam } from '../../../document/shot-schemas.ts';
import { clamp } from '../../../math/numbers.ts';
import { type Shot, shotAt, shotsOf } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { defineEdit, type EditState } from '../../edit/define-edit.ts';
import { framesOfShots, ON_SHOT, ofCamera } from '../../edit/footprint.ts';
import { filmedScene } from '../../edit/reads.ts';
import { asEditedAt, done, inShot } from '../takes/shot-row.ts';
import { MOVE_KINDS } from './moves.ts';
import { movesOf, replaceMoves } from './restack.ts';

/** A shot of more frames than this has its moves keyed in a worker. */
const QUICK_FRAMES = 900;

/** The shared fields of the edits of a shot's moves. */
export const ON_MOVES = {
  ...ON_SHOT,
  meshes: 'dancers',
  reads: (state: EditState) => [...filmedScene(state), state.project.beats, state.project.soundOffset],
  isLong({ project }: EditState, { frame }: { readonly frame: number }): boolean {
    const { first, last } = shotAt(shotsOf(project), frame);
    return last - first > QUICK_FRAMES;
  },
} as const;

type Change = (moves: readonly CameraMove[]) => readonly CameraMove[];

/** Changes a shot's list of moves, and marks the shot as edited by the user. */
export function changeMoves(project: Project, models: Models, shot: Shot, change: Change): Project {
  const moved = replaceMoves(project, models, shot, change(movesOf(project, shot)));
  return asEditedAt(moved, shot.first);
}

const atMove = z.extend(inShot, { index: indexParam });

/** Where a move is stored: its shot and index, and for a whip also those of its other half. */
function homesOf(project: Project, { frame, index }: z.infer<typeof atMove>): (readonly [Shot, number])[] {
  const shots = shotsOf(project);
  const shot = shotAt(shots, frame);
  const move = movesOf(project, shot)[index]?.move;
  const other = move === 'whip' ? shots[shot.index + 1] : move === 'whipIn' ? shots[shot.index - 1] : undefined;
  const half =
    other && movesOf(project, other).findIndex((each) => each.move === (move === 'whip' ? 'whipIn' : 'whip'));
  return [
    ...(move ? [[shot, index] as const] : []),
    ...(other && half !== undefined && half >= 0 ? [[other, half] as const] : []),
  ];
}

/** Changes the list of each shot that stores the move. `change` is told the move's index in that list. */
function changeMove(
  project: Project,
  models: Models,
  place: z.infer<typeof atMove>,
  change: (moves: readonly CameraMove[], index: number) => readonly CameraMove[],
): Project {
  return homesOf(project, place).reduce(
    (next, [shot, index]) => changeMoves(next, models, shot, (moves) => change(moves, index)),
    project,
  );
}

const ON_MOVE = {
  ...ON_MOVES,
  locks: () => 'refuse' as const,
  footprint: ({ project }: EditState, params: z.infer<typeof atMove>) =>
    homesOf(project, params).flatMap(([{ first }]) => ofCamera(framesOfShots(project, first))),
} as const;

export const adjustMove = defineEdit({
  id: 'shots.adjustMove',
  label: 'Adjust a move',
  params: z.extend(atMove, {
    change: z.partial(z.pick(moveParam, { amount: true, easing: true, rate: true, seed: true })),
  }),
  ...ON_MOVE,
  run(state, { change, ...place }, models) {
    const changed = (old: CameraMove): CameraMove => {
      const { min, max } = MOVE_KINDS[old.move];
      return { ...old, ...change, amount: clamp(change.amount ?? old.amount, min, max) };
    };
    const project = changeMove(state.project, models, place, (moves, at) => moves.with(at, changed(moves[at])));
    return done(state, project);
  },
});

export const removeMove = defineEdit({
  id: 'shots.removeMove',
  label: 'Remove a move',
  params: atMove,
  ...ON_MOVE,
  run(state, place, models) {
    const project = changeMove(state.project, models, place, (moves, at) => moves.toSpliced(at, 1));
    return done(state, project);
  },
});
