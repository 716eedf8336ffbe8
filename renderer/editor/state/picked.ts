import { create } from 'zustand';
import { type Actor, type ActorId, findActor } from '../../../engine/document/project.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { useAssets } from './assets.ts';
import { useDocumentCount, useEditor } from './editor.ts';
import { focusedActor } from './focus.ts';

/** The bones and morphs of one model that are chosen, by index, in the order of choosing. It is not undoable. */
export interface Picked {
  readonly actor?: ActorId;
  readonly bones: readonly number[];
  readonly morphs: readonly number[];
  /** The bones that were keyed to move the picked ones, when those were dragged. */
  readonly carried: readonly number[];
}

/** The viewport, the timeline's rows, the graph and the inspector all share it. */
export const usePicked = create<Picked>(() => ({ bones: [], morphs: [], carried: [] }));

export function pick(actor: ActorId | undefined, bones: readonly number[], morphs: readonly number[] = []): void {
  usePicked.setState({ actor, bones, morphs, carried: [] });
}

/** The model that is the subject, with its picked bones and morphs. */
export interface PosedModel extends Omit<Picked, 'actor'> {
  readonly actor: Actor;
  readonly model: Model;
}

export function posedModel(): PosedModel | undefined {
  const actor = focusedActor();
  const model = actor?.kind === 'model' ? modelOf(useAssets.getState().models, actor) : undefined;
  if (!actor || !model) return undefined;
  const picked = usePicked.getState();
  const within = (indices: readonly number[], count: number): number[] =>
    picked.actor === actor.id ? indices.filter((index) => index < count) : [];
  const [bones, morphs] = [within(picked.bones, model.bones.length), within(picked.morphs, model.morphs.length)];
  return { actor, model, bones, morphs, carried: within(picked.carried, model.bones.length) };
}

useDocumentCount.subscribe(() => pick(undefined, []));

// The indices mean nothing on another model.
useEditor.subscribe(({ project }, before) => {
  const { actor } = usePicked.getState();
  if (actor && findActor(project, actor)?.asset?.hash !== findActor(before.project, actor)?.asset?.hash)
    pick(undefined, []);
});
