import { create } from 'zustand';
import { plainName } from '../../../engine/document/actor-names.ts';
import { userOf } from '../../../engine/document/library.ts';
import {
  type Actor,
  type ActorId,
  clipOf,
  findActor,
  type Project,
  SCENE_CLIP,
} from '../../../engine/document/project.ts';
import { partsOf, type Selection, selectionOf, type TrackRanges } from '../../../engine/document/selection.ts';
import { type SceneSubject, TRACK_KINDS } from '../../../engine/document/track-kinds.ts';
import { defaultModel } from '../../../engine/files/open/default-model.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import { useAssets } from './assets.ts';
import { clock } from './clock.ts';
import { history, useEditor } from './editor.ts';

/** What the inspector shows, and what Enter sets a key on. */
export type Subject = SceneSubject | 'picture' | 'music' | 'reference' | 'actor';

export interface Focus {
  readonly subject: Subject;
  /** The actor chosen last. It is remembered while the camera is the subject, as the target for opened motions. */
  readonly actor?: ActorId;
  /** Whether the user last changed the selection or the playhead. The inspector shows the key there. */
  readonly follows: 'selection' | 'playhead';
}

export const useFocus = create<Focus>(() => ({ subject: 'camera', follows: 'playhead' }));

export function focusActor(actor: ActorId): void {
  useFocus.setState({ subject: 'actor', actor });
}

/** The dancer that was chosen last, or the default model. */
export function currentDancer(project: Project = useEditor.getState().project): Actor | undefined {
  const [{ actor }, { models }] = [useFocus.getState(), useAssets.getState()];
  return (
    performersAmong(project, project.actors, models).find(({ id }) => id === actor) ?? defaultModel(project, models)
  );
}

/** Like `currentDancer`, but returns a stage or prop model while that is the subject. */
export function currentModel(project: Project = useEditor.getState().project): Actor | undefined {
  const { subject, actor } = useFocus.getState();
  const chosen = subject === 'actor' ? findActor(project, actor) : undefined;
  return chosen?.kind === 'model' ? chosen : currentDancer(project);
}

/** The start of a suggested file name: the current model's name, if there is one. */
export function currentStem(project?: Project): string | undefined {
  const model = currentModel(project);
  return model && plainName(model);
}

export function focusedActor(): Actor | undefined {
  const { subject, actor } = useFocus.getState();
  return subject === 'actor' ? findActor(useEditor.getState().project, actor) : undefined;
}

function follow(follows: Focus['follows']): void {
  if (useFocus.getState().follows !== follows) useFocus.setState({ follows });
}

function ownerOf(project: Project, { clip, id }: TrackRanges): Partial<Focus> {
  if (clip !== SCENE_CLIP) return { subject: 'actor', actor: userOf(project, clip)?.id };
  return { subject: TRACK_KINDS[clipOf(project, clip).tracks.get(id)?.kind ?? 'camera'].subject ?? 'camera' };
}

function hasFocus(owner: Partial<Focus>): boolean {
  const { subject, actor } = useFocus.getState();
  return owner.subject === subject && (owner.actor ?? actor) === actor;
}

/** Changes the subject, and deselects the keys of other subjects so that they cannot be deleted unseen. */
export function switchSubject(focus: Partial<Focus>): void {
  useFocus.setState(focus);
  const { project, selection } = history.committed;
  const parts = partsOf(selection);
  const own = parts.filter((part) => hasFocus(ownerOf(project, part)));
  if (own.length < parts.length) history.select(selectionOf(own));
}

/** If no selected key belongs to the subject, as after boxing another row's keys, their owner becomes the subject. */
function focusOnSelected(project: Project, selection: Selection): void {
  const owners = partsOf(selection).map((part) => ownerOf(project, part));
  if (owners.length > 0 && !owners.some(hasFocus)) useFocus.setState(owners[0]);
}

clock.subscribe(() => follow('playhead'));
useEditor.subscribe(({ project, selection }, before) => {
  if (selection !== before.selection) follow('selection');
  if (selection !== before.selection && project === before.project) focusOnSelected(project, selection);
  if (useFocus.getState().subject === 'actor' && !focusedActor()) useFocus.setState({ subject: 'camera' });
});
