import { create } from 'zustand';
import { isMixed } from '../../../engine/document/library.ts';
import type { ActorId } from '../../../engine/document/project.ts';
import { type Actor, clipIdOf, clipOf, findActor, type Project } from '../../../engine/document/project.ts';
import type { StandIn } from '../../../engine/playback/scene/evaluator.ts';
import { useAlone, useDocumentCount, useEditor } from './editor.ts';
import { focusedActor, useFocus } from './focus.ts';
import { pictureChanged, usePictureState } from './picture.ts';
import { showsClips } from './strips.ts';
import { useWorkspace } from './workspace.ts';

/** A library clip that is being previewed on a model. */
export const usePreview = create<{ readonly preview?: StandIn }>(() => ({}));

/** The actor whose open clip is shown alone and in its own time. */
export function actorShownAlone(): Actor | undefined {
  return findActor(useEditor.getState().project, useAlone.getState().actors[0]);
}

export function showAlone(actor: ActorId | undefined): void {
  if (actor !== useAlone.getState().actors[0]) useAlone.setState({ actors: actor === undefined ? [] : [actor] });
}

/** The clip that the viewport plays in place of an actor's layers. Exports never use it. */
export function standIn(project: Project): StandIn | undefined {
  const actor = actorShownAlone();
  return usePreview.getState().preview ?? (actor && { actor: actor.id, plays: clipOf(project, clipIdOf(actor)) });
}

export function repaintPicture(): void {
  pictureChanged(usePictureState.getState().provisional);
}

/** Stops showing a clip alone when the user moves to anything else, or the mix becomes one plain clip. */
function leaveIfUnseen(): void {
  const actor = showsClips() ? undefined : focusedActor();
  if (!actor || !isMixed(actor) || actor.id !== useAlone.getState().actors[0]) showAlone(undefined);
}

for (const store of [useEditor, useFocus, useWorkspace]) store.subscribe(leaveIfUnseen);
useDocumentCount.subscribe(() => showAlone(undefined));
useAlone.subscribe(repaintPicture);
usePreview.subscribe(repaintPicture);
