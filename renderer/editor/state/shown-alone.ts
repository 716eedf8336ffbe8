import { create } from 'zustand';
import { isMixed } from '../../../engine/document/library.ts';
import type { ActorId } from '../../../engine/document/project.ts';
import { type Actor, clipIdOf, clipOf, findActor, type Project } from '../../../engine/document/project.ts';
import type { StandIn } from '../../../engine/playback/scene/stand-in.ts';
import { clock } from './clock.ts';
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

/** Where and when, in the scene, the clip that is shown alone plays. */
let inScene: Pick<StandIn, 'stands' | 'sceneFrame'> = {};

export function showAlone(actor: ActorId, place: typeof inScene): void {
  inScene = place;
  useAlone.setState({ actors: [actor] });
}

/** Goes back to scene time, with the playhead on the frame that the rest of the scene was showing. */
export function leaveAlone(): void {
  if (useAlone.getState().actors.length === 0) return;
  const frame = inScene.sceneFrame?.(clock.frame);
  inScene = {};
  useAlone.setState({ actors: [] });
  if (frame !== undefined) clock.seek(Math.round(frame));
}

/** The clip that the viewport plays in place of an actor's layers. Exports never use it. */
export function standIn(project: Project): StandIn | undefined {
  const actor = actorShownAlone();
  return (
    usePreview.getState().preview ?? (actor && { ...inScene, actor: actor.id, plays: clipOf(project, clipIdOf(actor)) })
  );
}

export function repaintPicture(): void {
  pictureChanged(usePictureState.getState().provisional);
}

/** Stops showing a clip alone when the user moves to anything else, or the mix becomes one plain clip. */
function leaveIfUnseen(): void {
  const actor = showsClips() ? undefined : focusedActor();
  if (!actor || !isMixed(actor) || actor.id !== useAlone.getState().actors[0]) leaveAlone();
}

for (const store of [useEditor, useFocus, useWorkspace]) store.subscribe(leaveIfUnseen);
useDocumentCount.subscribe(() => {
  inScene = {};
  leaveAlone();
});
useAlone.subscribe(repaintPicture);
usePreview.subscribe(repaintPicture);
