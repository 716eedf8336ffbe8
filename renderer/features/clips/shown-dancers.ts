import { create } from 'zustand';
import type { Layer } from '../../../engine/document/layers.ts';
import { type Actor, type ActorId, clipOf, findActor, type Project } from '../../../engine/document/project.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { history, useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { currentModel, switchSubject } from '../../editor/state/focus.ts';
import { choose, useChosen } from '../../editor/state/strips.ts';

/** The dancers whose lanes the user has folded (true) or unfolded. */
export const useFolded = create<{ readonly folded: ReadonlyMap<ActorId, boolean> }>(() => ({ folded: new Map() }));

useDocumentCount.subscribe(() => useFolded.setState({ folded: new Map() }));

/** A folded dancer shows only her bottom layer. She starts folded unless that would hide something. */
export function isFolded(id: ActorId): boolean {
  // A drag's preview does not count, or lanes would fold under the pointer.
  const [{ project }, { chosen }] = [history.committed, useChosen.getState()];
  const isUnused = ({ corrects, strips }: Layer): boolean =>
    corrects === true && strips.every(({ clip }) => clipOf(project, clip).tracks.size === 0);
  const wanted = useFolded.getState().folded.get(id) ?? findActor(project, id)?.layers.slice(1).every(isUnused);
  return wanted === true && !(chosen.actor === id && chosen.layer);
}

export function toggleFolded(id: ActorId): void {
  useFolded.setState(({ folded }) => ({ folded: new Map(folded).set(id, !isFolded(id)) }));
  const { actor, clip } = useChosen.getState().chosen;
  if (actor === id) choose({ actor, clip });
}

/** Every dancer, and after them a stage or a prop while it is chosen. */
export function modelsInLanes(project: Project = useEditor.getState().project): Actor[] {
  const [dancers, current] = [
    performersAmong(project, project.actors, useAssets.getState().models),
    currentModel(project),
  ];
  return !current || dancers.includes(current) ? dancers : [...dancers, current];
}

/** Chooses the strip that another dancer has gained since `before`, and with it that dancer. */
export function chooseArrived(id: ActorId, before: Project): void {
  const [old, now] = [before, useEditor.getState().project].map(({ actors }) => actors.find((each) => each.id === id));
  const known = new Set(old?.layers.flatMap(({ strips }) => strips));
  const layer = now?.layers.findIndex(({ strips }) => strips.some((strip) => !known.has(strip))) ?? -1;
  if (!now || layer < 0) return;
  switchSubject({ subject: 'actor', actor: id });
  choose({ actor: id, layer, strip: now.layers[layer].strips.findIndex((strip) => !known.has(strip)) });
}
