import { create } from 'zustand';
import type { Actor, ActorId } from '../../../engine/document/project.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import { IDENTITY, rotate } from '../../../engine/math/transform.ts';
import { X, Y, Z } from '../../../engine/math/vectors.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { type ActorHandle, actorHandle } from '../../../engine/tools/scene/actor-handle.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { focusedActor } from '../../editor/state/focus.ts';
import { shownProject } from '../../editor/state/keying.ts';
import { pick, posedModel } from '../../editor/state/picked.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { type Screen, screenOf } from '../../editor/view/screen.ts';
import { shownEvaluator, type ViewMode, viewCamera } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { type GizmoPart, gizmoOf } from './gizmo.ts';
import { usePoseSettings } from './pose-settings.ts';

/** The models whose handles the user has put on the whole (true) or on the bones (false). */
export const useWholeModels = create<Readonly<Record<ActorId, boolean>>>(() => ({}));

useDocumentCount.subscribe(() => useWholeModels.setState({}, true));

export function isPerformer(actor: Actor): boolean {
  const { project } = useEditor.getState();
  return performersAmong(project, project.actors, useAssets.getState().models).some(({ id }) => id === actor.id);
}

/** The subject, while the handles are on the whole of it. A stage or prop starts so, and a dancer on her bones. */
export function placedActor(): Actor | undefined {
  const actor = useWorkspace.getState().workspace === 'motion' ? focusedActor() : undefined;
  if (!actor || !modelOf(useAssets.getState().models, actor)) return undefined;
  if (actor.kind === 'accessory') return actor;
  return posedModel()?.bones.length === 0 && (useWholeModels.getState()[actor.id] ?? !isPerformer(actor))
    ? actor
    : undefined;
}

export const isPlacing = (): boolean => placedActor() !== undefined;

/** Puts the handles of the model that is the subject on the whole of it, or back on its bones. */
export function placeWhole(whole: boolean): void {
  const actor = posedModel()?.actor;
  if (!actor) return;
  if (whole) pick(actor.id, []);
  useWholeModels.setState({ [actor.id]: whole });
}

/** An actor's handle on the frame at the playhead, unkeyed changes and all. */
export function shownHandle(actor: Actor): ActorHandle | undefined {
  return actorHandle(shownProject(), shownEvaluator(), actor, clock.frame);
}

export interface PlacingScene {
  readonly actor: Actor;
  readonly handle: ActorHandle;
  readonly screen: Screen;
  readonly gizmo: readonly GizmoPart[];
}

/** While playing there are no handles. */
export function placingScene(size: Size, mode?: ViewMode): PlacingScene | undefined {
  const actor = usePlayback.getState().playing ? undefined : placedActor();
  const handle = actor && shownHandle(actor);
  if (!actor || !handle) return undefined;
  const [screen, { placeTool, poseAxes }] = [screenOf(viewCamera(mode), size), usePoseSettings.getState()];
  const { rotation } = { local: handle, parent: handle.parent, world: IDENTITY }[poseAxes];
  const axes = [rotate(rotation, X), rotate(rotation, Y), rotate(rotation, Z)] as const;
  const gizmo = gizmoOf({ position: handle.position, axes, movable: true, rotatable: true }, placeTool, screen);
  return { actor, handle, screen, gizmo };
}
