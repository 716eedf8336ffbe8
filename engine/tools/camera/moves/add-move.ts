import * as z from 'zod/mini';
import { InputError } from '../../../../formats/base/message.ts';
import { type CameraMove, EASINGS, MOVES, SHAKE_RATE } from '../../../document/camera-moves.ts';
import { FRAMES_PER_SECOND, type Project } from '../../../document/project.ts';
import { nearestTo } from '../../../math/numbers.ts';
import { shotAt, shotsOf } from '../../../playback/scene/shots.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { framesOfShots, ofCamera } from '../../edit/footprint.ts';
import { say as sayOfEdit } from '../../edit/messages.ts';
import { say as field } from '../../edit/param-messages.ts';
import { numberParam, seedParam } from '../../edit/params.ts';
import { say } from '../framing/messages.ts';
import { done, findShot, inShot } from '../takes/shot-row.ts';
import { changeMoves, ON_MOVES } from './change-moves.ts';
import { withCut } from './keep-whips.ts';
import { MOVE_KINDS } from './moves.ts';

const isInBounds = ({
  move,
  amount = MOVE_KINDS[move].usual,
}: Pick<CameraMove, 'move'> & { amount?: number }): boolean =>
  amount >= MOVE_KINDS[move].min && amount <= MOVE_KINDS[move].max;

/** The moves that one shot can be given alone. A whip and a shake have edits of their own. */
export const PLAIN_MOVES = MOVES.filter((move) => move !== 'whip' && move !== 'whipIn' && move !== 'shake');

/** Adds a move on top of the shot's existing motion. */
export const addMove = defineEdit({
  id: 'shots.move',
  label: 'Add a move',
  params: z
    .extend(inShot, { move: z.enum(PLAIN_MOVES), amount: z.optional(z.number()), easing: z.optional(z.enum(EASINGS)) })
    .check(z.refine(isInBounds, { params: { cause: sayOfEdit('edit.moveAmount') } })),
  ...ON_MOVES,
  run(state, { frame, move, amount = MOVE_KINDS[move].usual, easing = 'inOut' }, models) {
    const { project, shot } = findShot(state, frame);
    const added = { move, amount, ...(MOVE_KINDS[move].timing === 'eased' && { easing }) };
    const moved = changeMoves(project, models, shot, (moves) => [...moves, added]);
    const beats = move === 'punch' && !project.beats && shotAt(shotsOf(moved), frame).stack?.moves.at(-1)?.beats;
    const bpm = beats && Math.round((60 * FRAMES_PER_SECOND) / beats.framesPerBeat);
    return { ...done(state, moved), notes: bpm ? [say('shot.toDanceRhythm', { bpm })] : [] };
  },
});

const { usual: usualShake, ...shakeBounds } = MOVE_KINDS.shake;
const WHIP = MOVE_KINDS.whip;

/** Makes the shot look hand-held. */
export const shakeShot = defineEdit({
  id: 'shots.shake',
  label: 'Add shake',
  params: z.extend(inShot, {
    /** Percent of the picture's height. */
    amount: numberParam(usualShake, { ...shakeBounds, label: field('param.amount'), decimals: 1, unit: 'percent' }),
    rate: numberParam(SHAKE_RATE.usual, { ...SHAKE_RATE, label: field('param.rate'), decimals: 1, unit: 'hertz' }),
    seed: seedParam({ label: field('param.seed') }),
  }),
  ...ON_MOVES,
  run(state, { frame, ...shake }, models) {
    const { project, shot } = findShot(state, frame);
    return done(
      state,
      changeMoves(project, models, shot, (moves) => [...moves, { move: 'shake', ...shake }]),
    );
  },
});

/** The cut that a whip at `frame` crosses: the shot's nearer one or, in a camera without cuts, a new one there. */
function cutOfWhip(project: Project, frame: number): number {
  const shots = shotsOf(project);
  const { index } = shotAt(shots, frame);
  const cuts = shots.slice(Math.max(1, index), index + 2).map(({ first }) => first);
  return nearestTo(cuts, frame) ?? frame;
}

/** Swings the camera out of one shot and into the next. It replaces a whip that already crosses the cut. */
export const whipAcross = defineEdit({
  id: 'shots.whip',
  label: 'Whip pan',
  params: z.extend(inShot, { amount: numberParam(WHIP.usual, { min: WHIP.min, max: WHIP.max, decimals: 1 }) }),
  ...ON_MOVES,
  locks: () => 'refuse',
  footprint({ project }, { frame }) {
    const cut = cutOfWhip(project, frame);
    return ofCamera(framesOfShots(project, Math.max(0, cut - 1), cut));
  },
  run(state, { frame, amount }, models) {
    const cut = cutOfWhip(state.project, frame);
    if (cut === 0 || cut >= findShot(state, cut).shot.last + 1) throw new InputError(say('shot.noCut'));
    const halves = [
      [cut - 1, 'whip'],
      [cut, 'whipIn'],
    ] as const;
    const project = halves.reduce(
      (next, [at, move]) =>
        changeMoves(next, models, shotAt(shotsOf(next), at), (moves) => [
          ...moves.filter((each) => each.move !== move),
          { move, amount },
        ]),
      withCut(state.project, models, cut),
    );
    return done(state, project);
  },
});
