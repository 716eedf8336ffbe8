import { create } from 'zustand';
import { type EASINGS, MOVE_AMOUNTS, type Move } from '../../../engine/tools/camera/moves/moves.ts';
import { clock } from '../../editor/state/clock.ts';
import { runCameraJob, shotHere } from './shot-state.ts';

interface MoveChoices {
  readonly move: Move;
  readonly amounts: Partial<Record<Move, number>>;
  readonly easing: (typeof EASINGS)[number];
}

/** The move dialog's last settings, which the one-click moves also use. */
export const useMoveChoices = create<MoveChoices>(() => ({ move: 'push', amounts: {}, easing: 'inOut' }));

export function amountOf(move: Move): number {
  return useMoveChoices.getState().amounts[move] ?? MOVE_AMOUNTS[move].usual;
}

/** Adds a move to the shot at the playhead, then seeks to the shot's end, where its full effect shows. */
export async function addMove(move: Move): Promise<void> {
  clock.pause();
  const { first, last } = shotHere();
  await runCameraJob('shots.move', {
    frame: first,
    move,
    amount: amountOf(move),
    easing: useMoveChoices.getState().easing,
  });
  clock.seek(last);
}
