import { create } from 'zustand';
import { type ActorId, findActor, type Project } from '../../../engine/document/project.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { EditResult, EditState } from '../../../engine/tools/edit/define-edit.ts';
import { type PlayedActor, playedActor } from '../../../engine/tools/edit/played.ts';
import { timelineView } from '../../../engine/tools/edit/timeline-view.ts';
import { carryParams } from '../../../engine/tools/pose/carry-params.ts';
import { type BoneValue, type MorphValue, offsetBetween } from '../../../engine/tools/pose/pose-values.ts';
import { type EditId, type EditParams, labelOf } from '../../../engine/tools/registry.ts';
import { latestValue } from '../../../formats/base/memoize.ts';
import { InputError } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { useSettings } from '../../base/state/settings.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { applyAtOnce, type Drag, mapDrag } from '../../ui/drag.ts';
import { useAssets } from './assets.ts';
import { clock } from './clock.ts';
import { beginEdit, editing, history, useAlone, useEditor } from './editor.ts';
import { useCorrection } from './workspace.ts';

/** A change made with auto-key off. It shows at its frame, and waits there until it is keyed or discarded. */
export interface UnkeyedChange {
  readonly frame: number;
  /** The history's revision when the change was made, which orders it among the undo steps. */
  readonly revision: number;
  readonly id: EditId;
  readonly params: unknown;
  /** The actors whose clips were being edited alone. If there is one, `frame` is in its clip's time. */
  readonly alone: readonly ActorId[];
  /** The parameters remapped for `project`: their bone and morph indices change when the model is replaced. */
  readonly paramsIn: (project: Project) => unknown;
  readonly run: (state: EditState) => EditResult;
}

/** Oldest first. `undone` are those that Redo can bring back. */
export const useUnkeyed = create<Record<'changes' | 'undone', readonly UnkeyedChange[]>>(() => ({
  changes: [],
  undone: [],
}));

export function unkeyedChange<Id extends EditId>(
  id: Id,
  frame: number,
  params: EditParams<Id>,
  alone = useAlone.getState().actors,
): UnkeyedChange {
  const { actor } = params as { actor?: ActorId };
  const modelIn = (project: Project): Model | undefined =>
    modelOf(useAssets.getState().models, findActor(project, actor));
  const madeOn = modelIn(history.state.project);
  const paramsIn = (project: Project): EditParams<Id> => carryParams(params, madeOn, modelIn(project));
  const run = (state: EditState): EditResult => editing(id, paramsIn(state.project), undefined, alone)(state);
  return { frame, revision: history.revision, id, params, alone, paramsIn, run };
}

function unkeyedAt(frame: number): UnkeyedChange[] {
  return useUnkeyed.getState().changes.filter((change) => change.frame === frame);
}

function withUnkeyed(state: EditState, frame: number): Project {
  return unkeyedAt(frame).reduce<EditState>((next, { run }) => run(next), state).project;
}

/** Begins an edit that sets keys at `frame`. With auto-key off it is held back as an unkeyed change. */
export function beginKeying<Id extends EditId>(id: Id, frame: number): Drag<EditParams<Id>> {
  if (useSettings.getState().autoKey) {
    keyUnkeyed(frame);
    return beginEdit(id);
  }
  const before = useUnkeyed.getState().changes;
  let notes: EditResult['notes'];
  return {
    preview(params) {
      const change = unkeyedChange(id, frame, params);
      // Bad parameters fail here, where the user sees the error, and not later in a repaint.
      notes = change.run(history.state).notes;
      useUnkeyed.setState({ changes: [...before, change], undone: [] });
    },
    commit() {
      for (const note of notes ?? []) toast(showMessage(note));
    },
    cancel: () => useUnkeyed.setState({ changes: before }),
  };
}

export function keyAtOnce<Id extends EditId>(id: Id, frame: number, params: EditParams<Id>): void {
  applyAtOnce(beginKeying(id, frame), params);
}

/** Sets keys even with auto-key off, in one undo step with the frame's unkeyed changes. */
export function keyNow<Id extends EditId>(id: Id, frame: number, params: EditParams<Id>): void {
  const runs = [...unkeyedAt(frame).map(({ run }) => run), editing(id, params)];
  history.apply(labelOf('keys.set'), (state) => runs.reduce((next, run) => run(next), state));
  discardUnkeyed(frame);
}

/** A correction starts from what the frame shows. An unkeyed change there would hide it, and so is keyed first. */
export function beginCorrecting<Id extends 'pose.correct' | 'pose.hold' | 'camera.correct'>(
  id: Id,
): Drag<EditParams<Id>> {
  const frame = clock.pause();
  // Keep the selection, or the inspector would switch to the bone whose new key became selected.
  history.apply(labelOf('keys.set'), (state) => ({ ...state, project: withUnkeyed(state, frame) }));
  discardUnkeyed(frame);
  return beginEdit(id);
}

/** Begins giving bones new values, in the order of `start`: at the frame, or as a correction over the span. */
export function beginPosing(
  actor: ActorId,
  frame: number,
  start: readonly BoneValue[],
  together?: EditParams<'pose.set'>['together'],
): Drag<readonly BoneValue[]> {
  const { span } = useCorrection.getState();
  if (!span)
    return mapDrag(beginKeying('pose.set', frame), (bones) => ({ actor, frame, bones, split: true, together }));
  return mapDrag(beginCorrecting('pose.correct'), (values) => ({
    ...span,
    actor,
    bones: values.map((value, index) => offsetBetween(start[index], value)),
  }));
}

/** Like `beginPosing`, for one morph's weight. */
export function beginMorphing(actor: ActorId, frame: number, start: MorphValue, leadIn = 0): Drag<number> {
  const [{ span }, { morph }] = [useCorrection.getState(), start];
  return span
    ? mapDrag(beginCorrecting('pose.correct'), (to) => ({
        ...span,
        actor,
        morphs: [{ morph, weight: to - start.weight }],
      }))
    : mapDrag(beginKeying('face.key', frame), (weight) => ({ actor, frame, leadIn, morphs: [{ morph, weight }] }));
}

/** Discards the unkeyed changes of one frame, or of all frames. */
export function discardUnkeyed(frame?: number): void {
  useUnkeyed.setState(({ changes }) => ({
    changes: changes.filter((change) => frame !== undefined && change.frame !== frame),
    undone: [],
  }));
}

/** Keys the unkeyed changes of one frame, or of all, as one undo step. Returns false if there are none. */
export function keyUnkeyed(frame?: number): boolean {
  const changes = frame === undefined ? useUnkeyed.getState().changes : unkeyedAt(frame);
  if (changes.length === 0) return false;
  history.apply(labelOf('keys.set'), (state) => changes.reduce((next, { run }) => run(next), state));
  discardUnkeyed(frame);
  return true;
}

/** A change that a later edit made impossible, such as a hand whose model was replaced, shows nothing. Keying it says why. */
function shownWith(state: EditState, { run }: UnkeyedChange): EditState {
  try {
    return run(state);
  } catch (error) {
    if (error instanceof InputError) return state;
    throw error;
  }
}

const lastShown = latestValue<Project>();

/** The project with the frame's unkeyed changes applied. */
export function shownProject(frame: number = clock.frame): Project {
  const state = useEditor.getState();
  const { changes } = useUnkeyed.getState();
  if (!changes.some((change) => change.frame === frame)) return state.project;
  const inputs = [state.project, changes, frame, useAssets.getState()];
  return lastShown(inputs, () => unkeyedAt(frame).reduce<EditState>(shownWith, state).project);
}

/** `shownProject`, converted to the timeline's view. */
function shownTimeline(frame: number = clock.frame): Project {
  return timelineView(shownProject(frame), useAlone.getState().actors);
}

export function useShownTimeline(frame: number): Project {
  useEditor((state) => state.timeline);
  useUnkeyed((state) => state.changes);
  return shownTimeline(frame);
}

/** A model as it plays on the frame, unkeyed changes and all. */
export function shownActor(actor: ActorId, frame: number = clock.frame): PlayedActor {
  return playedActor(shownTimeline(frame), useAssets.getState().models, actor);
}

/** Unkeyed changes whose actor or clip was removed, by the revision just before the removal. */
const setAside = new Map<number, readonly UnkeyedChange[]>();

// Set aside the unkeyed changes of a removed actor or clip, and restore them if an undo brings it back.
useEditor.subscribe(({ project, revision }, before) => {
  const { changes } = useUnkeyed.getState();
  const returning = setAside.get(revision) ?? [];
  if (returning.length === 0 && project.actors.length >= before.project.actors.length) return;
  const stays = ({ params }: UnkeyedChange): boolean => {
    const { clip, actor, holder } = params as { clip?: string; actor?: ActorId; holder?: ActorId };
    return (!clip || project.clips.has(clip)) && [actor, holder].every((id) => !id || findActor(project, id));
  };
  setAside.delete(revision);
  setAside.set(
    before.revision,
    changes.filter((change) => !stays(change)),
  );
  useUnkeyed.setState({ changes: changes.concat(returning).filter(stays) });
});
