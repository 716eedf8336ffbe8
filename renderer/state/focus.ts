import { create } from 'zustand';
import { type Actor, type ActorId, findActor, type Project } from '../../engine/document/project.ts';
import { clock } from './clock.ts';
import { useEditor } from './editor.ts';

/** What the inspector shows, and what Enter sets a key on. */
export type Subject = 'camera' | 'light' | 'picture' | 'actor';

export interface Focus {
  readonly subject: Subject;
  /** The actor chosen last. It stays while the camera is the subject, as the one that takes motions. */
  readonly actor?: ActorId;
  /** Whether the person last touched the selection or the playhead. The inspector shows that one's key. */
  readonly follows: 'selection' | 'playhead';
}

export const useFocus = create<Focus>(() => ({ subject: 'camera', follows: 'playhead' }));

export function focusActor(actor: ActorId): void {
  useFocus.setState({ subject: 'actor', actor });
}

/** The chosen model, or the first. */
export function currentModel(project: Project = useEditor.getState().project): Actor | undefined {
  const chosen = findActor(project, useFocus.getState().actor);
  return chosen?.kind === 'model' ? chosen : project.actors.find((actor) => actor.kind === 'model');
}

export function focusedActor(): Actor | undefined {
  const { subject, actor } = useFocus.getState();
  return subject === 'actor' ? findActor(useEditor.getState().project, actor) : undefined;
}

function follow(follows: Focus['follows']): void {
  if (useFocus.getState().follows !== follows) useFocus.setState({ follows });
}

clock.subscribe(() => follow('playhead'));
useEditor.subscribe(({ selection }, before) => {
  if (selection !== before.selection) follow('selection');
  if (useFocus.getState().subject === 'actor' && !focusedActor()) useFocus.setState({ subject: 'camera' });
});
