import { create } from 'zustand';
import type { Actor, ActorId, Project } from '../../../engine/document/project.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { currentModel, switchSubject } from '../../editor/state/focus.ts';
import { choose, useChosen } from '../../editor/state/strips.ts';

/** The dancers whose lanes are folded away. */
export const useFolded = create<{ readonly actors: readonly ActorId[] }>(() => ({ actors: [] }));

useDocumentCount.subscribe(() => useFolded.setState({ actors: [] }));

export function toggleFolded(id: ActorId): void {
  const { actors } = useFolded.getState();
  useFolded.setState({ actors: actors.includes(id) ? actors.filter((each) => each !== id) : [...actors, id] });
  // A strip that is out of sight must not be deleted unseen.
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
  useFolded.setState(({ actors }) => ({ actors: actors.filter((each) => each !== id) }));
  switchSubject({ subject: 'actor', actor: id });
  choose({ actor: id, layer, strip: now.layers[layer].strips.findIndex((strip) => !known.has(strip)) });
}
