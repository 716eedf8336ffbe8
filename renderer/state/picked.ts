import { create } from 'zustand';
import type { ActorId } from '../../engine/document/project.ts';

/** The bones and morphs of one model that are chosen, by index, in the order of choosing. It is not undoable. */
export interface Picked {
  readonly actor?: ActorId;
  readonly bones: readonly number[];
  readonly morphs: readonly number[];
}

/** The viewport, the timeline's rows, the graph and the inspector all share it. */
export const usePicked = create<Picked>(() => ({ bones: [], morphs: [] }));

export function pick(actor: ActorId | undefined, bones: readonly number[], morphs: readonly number[] = []): void {
  usePicked.setState({ actor, bones, morphs });
}
