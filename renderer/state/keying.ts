import { create } from 'zustand';
import type { Project } from '../../engine/document/project.ts';
import type { EditState } from '../../engine/edits/edit.ts';
import { type EditId, type EditParams, labelOf } from '../../engine/edits/registry.ts';
import { useAssets } from './assets.ts';
import { clock } from './clock.ts';
import { beginEdit, type Drag, editing, history, useEditor } from './editor.ts';
import { useSettings } from './settings.ts';

/** A change made with auto-key off. It shows at its frame, and waits there until it is keyed or discarded. */
export interface UnkeyedChange {
  readonly frame: number;
  readonly id: EditId;
  readonly params: unknown;
  readonly run: (state: EditState) => EditState;
}

/** Oldest first. */
export const useUnkeyed = create<{ changes: readonly UnkeyedChange[] }>(() => ({ changes: [] }));

export function unkeyedAt(frame: number): UnkeyedChange[] {
  return useUnkeyed.getState().changes.filter((change) => change.frame === frame);
}

/** Begins an edit that sets keys at `frame`. With auto-key off it is held back as an unkeyed change. */
export function beginKeying<Id extends EditId>(id: Id, frame: number): Drag<EditParams<Id>> {
  if (useSettings.getState().autoKey) {
    keyUnkeyed(frame);
    return beginEdit(id);
  }
  const before = useUnkeyed.getState().changes;
  return {
    preview(params) {
      const run = editing(id, params);
      // Bad parameters fail here, where the person is told, and not later in a repaint.
      run(history.state);
      useUnkeyed.setState({ changes: [...before, { frame, id, params, run }] });
    },
    commit: () => undefined,
    cancel: () => useUnkeyed.setState({ changes: before }),
  };
}

/** Those of one frame, or all. */
export function discardUnkeyed(frame?: number): void {
  useUnkeyed.setState(({ changes }) => ({
    changes: changes.filter((change) => frame !== undefined && change.frame !== frame),
  }));
}

/** Makes the changes of one frame, or all, into keys, as one step. False if there are none. */
export function keyUnkeyed(frame?: number): boolean {
  const changes = frame === undefined ? useUnkeyed.getState().changes : unkeyedAt(frame);
  if (changes.length === 0) return false;
  history.apply(labelOf('keys.set'), (state) => changes.reduce((next, { run }) => run(next), state));
  discardUnkeyed(frame);
  return true;
}

/** Takes back the latest unkeyed change at the playhead. False if there is none. */
export function undoUnkeyed(): boolean {
  const latest = unkeyedAt(clock.frame).at(-1);
  if (latest) useUnkeyed.setState(({ changes }) => ({ changes: changes.filter((change) => change !== latest) }));
  return latest !== undefined;
}

let cached: { inputs: readonly unknown[]; project: Project } | undefined;

/** The document as the frame shows it: with that frame's unkeyed changes. */
export function shownProject(frame: number = clock.frame): Project {
  const state = useEditor.getState();
  const { changes } = useUnkeyed.getState();
  if (!changes.some((change) => change.frame === frame)) return state.project;
  const inputs = [state.project, changes, frame, useAssets.getState()];
  if (!cached?.inputs.every((input, index) => input === inputs[index])) {
    cached = { inputs, project: unkeyedAt(frame).reduce<EditState>((next, { run }) => run(next), state).project };
  }
  return cached.project;
}

export function useShownProject(frame: number): Project {
  useEditor((state) => state.project);
  useUnkeyed((state) => state.changes);
  return shownProject(frame);
}

// A change to something that has left the scene has nothing to be keyed on.
useEditor.subscribe(({ project }, before) => {
  if (project.actors.length < before.project.actors.length) {
    const stays = ({ params }: UnkeyedChange): boolean => {
      const { clip, actor } = params as { clip?: string; actor?: string };
      return (!clip || project.clips.has(clip)) && (!actor || project.actors.some(({ id }) => id === actor));
    };
    useUnkeyed.setState(({ changes }) => ({ changes: changes.filter(stays) }));
  }
});
