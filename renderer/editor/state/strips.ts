import { create } from 'zustand';
import type { ClipId } from '../../../engine/document/clip.ts';
import { type Layer, type Strip, stripsOf } from '../../../engine/document/layers.ts';
import { type Actor, type ActorId, findActor } from '../../../engine/document/project.ts';
import type { StripAddress } from '../../../engine/tools/edit/strip-address.ts';
import type { EditParams } from '../../../engine/tools/registry.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { beginEdit, edit, useDocumentCount, useEditor } from './editor.ts';
import { currentModel, focusedActor, switchSubject } from './focus.ts';
import { useWorkspace } from './workspace.ts';

/** What is chosen in the Clips view: a layer, a strip of it, or a clip of the library. It is not undoable. */
export interface Chosen {
  readonly actor?: ActorId;
  readonly layer?: number;
  readonly strip?: number;
  readonly clip?: ClipId;
}

export const useChosen = create<{ readonly chosen: Chosen }>(() => ({ chosen: {} }));

export const choose = (chosen: Chosen): void => useChosen.setState({ chosen });

export const showsClips = (): boolean => useWorkspace.getState().timeView === 'clips';

export function showClips(): void {
  const actor = currentModel();
  useWorkspace.setState({ timeView: 'clips' });
  if (actor) switchSubject({ subject: 'actor', actor: actor.id });
}

export interface ChosenLayer {
  readonly actor: Actor;
  readonly layer: Layer;
  readonly address: Omit<StripAddress, 'strip'>;
}

export interface ChosenStrip extends ChosenLayer {
  readonly strip: Strip;
  readonly address: StripAddress;
}

/** The chosen layer, if the Clips view is showing it. */
export function chosenLayer(): ChosenLayer | undefined {
  const [{ chosen }, actor] = [useChosen.getState(), currentModel()];
  if (!showsClips() || !actor || actor !== focusedActor() || chosen.actor !== actor.id || chosen.layer === undefined)
    return undefined;
  const layer = actor.layers[chosen.layer];
  return layer && { actor, layer, address: { actor: actor.id, layer: chosen.layer } };
}

export function chosenStrip(): ChosenStrip | undefined {
  const [found, { strip: index = -1 }] = [chosenLayer(), useChosen.getState().chosen];
  const strip = found?.layer.strips[index];
  return found && strip && { ...found, strip, address: { ...found.address, strip: index } };
}

export type StripChange = EditParams<'strips.change'>['change'];

export function changeStrip(address: StripAddress, change: StripChange): void {
  edit('strips.change', { ...address, change });
}

export function beginChangingStrip(address: StripAddress): Drag<StripChange> {
  return mapDrag(beginEdit('strips.change'), (change) => ({ ...address, change }));
}

/** Updates the choice after an edit. Unchanged strips keep their identity, so a new object is the edited strip. */
function followEdit(before: Actor, now: Actor, chosen: Chosen): Chosen {
  const old = new Set(stripsOf(before.layers));
  const find = (wanted: (strip: Strip) => boolean): Chosen | undefined =>
    now.layers
      .flatMap(({ strips }, layer) =>
        strips.flatMap((each, strip) => (wanted(each) ? { actor: now.id, layer, strip } : [])),
      )
      .at(-1);
  const [oldLayer, count] = [before.layers[chosen.layer ?? -1], now.layers.length];
  const moved = now.layers.indexOf(oldLayer);
  const layer = count > before.layers.length ? count - 1 : moved >= 0 ? moved : Math.min(chosen.layer ?? 0, count - 1);
  const kept =
    count > before.layers.length ? undefined : find((strip) => strip === oldLayer?.strips[chosen.strip ?? -1]);
  return find((strip) => !old.has(strip)) ?? kept ?? { actor: now.id, layer };
}

useEditor.subscribe(({ project }, before) => {
  const now = currentModel(project);
  const old = findActor(before.project, now?.id);
  if (old && now && old.layers !== now.layers) choose(followEdit(old, now, useChosen.getState().chosen));
});
useDocumentCount.subscribe(() => choose({}));
