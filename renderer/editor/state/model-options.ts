import { actorName } from '../../../engine/document/actor-names.ts';
import type { Actor, ActorId, Project } from '../../../engine/document/project.ts';
import type { Option } from '../../ui/fields.tsx';
import { useEditor } from './editor.ts';

/** Dropdown options for choosing one of these actors of a project, which is the open one by default. */
export function modelOptions(
  actors: readonly Actor[],
  project: Pick<Project, 'actors'> = useEditor.getState().project,
): Option<ActorId>[] {
  return actors.map((actor) => ({ value: actor.id, label: actorName(project, actor) }));
}
