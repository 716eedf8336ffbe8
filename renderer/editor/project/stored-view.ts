import * as z from 'zod/mini';
import type { Project } from '../../../engine/document/project.ts';
import { DEFAULT_CAMERA } from '../../../engine/document/scene-state.ts';
import { frameParam, valueParam, vec3Param } from '../../../engine/document/schemas.ts';
import type { ProjectView } from '../../../engine/files/project/view.ts';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { say } from '../../../engine/tools/edit/messages.ts';
import { EDITS, type EditId, type EditParams } from '../../../engine/tools/registry.ts';
import { InputError } from '../../../formats/base/message.ts';
import { attempt } from '../../base/state/toasts.ts';
import { clock, usePlayback } from '../state/clock.ts';
import { restoreDrafts, unappliedDrafts } from '../state/draft-lyrics.ts';
import { history } from '../state/editor.ts';
import { useFocus } from '../state/focus.ts';
import { unkeyedChange, useUnkeyed } from '../state/keying.ts';
import { showFrames } from '../state/time-view.ts';
import { enterWorkspace, useWorkspace, WORKSPACES } from '../state/workspace.ts';
import { useView } from '../view/view.ts';

const FREE_CAMERA = z.catch(
  z.object({
    target: vec3Param,
    rotation: vec3Param,
    distance: valueParam,
    fov: z.number().check(z.minimum(1), z.maximum(179)),
    orthographic: z.boolean(),
  }),
  DEFAULT_CAMERA,
);

const UNKEYED = z.catch(
  z.array(
    z.object({
      frame: frameParam,
      id: z.enum(Object.keys(EDITS) as EditId[]),
      params: z.string(),
      alone: z._default(z.array(z.string()), []),
    }),
  ),
  [],
);

/** The view state to store. `opened` is the view that the project came with, whose other fields are kept. */
export function currentView(opened: ProjectView | undefined): ProjectView {
  const [{ range, looping }, { workspace }, { mode, free }] = [
    usePlayback.getState(),
    useWorkspace.getState(),
    useView.getState(),
  ];
  return {
    ...opened,
    unkeyed: undefined,
    openedFiles: undefined,
    draftLyrics: unappliedDrafts(history.committed.project),
    frame: Math.floor(clock.frame),
    loop: range,
    looping,
    workspace,
    mode,
    free,
  };
}

export function restoreView(project: Project, view: ProjectView | undefined): void {
  const isShot = hasCamera(project) && view?.mode !== 'free';
  useFocus.setState({ subject: 'camera', actor: undefined });
  useView.setState({ mode: isShot ? 'shot' : 'free', free: FREE_CAMERA.parse(view?.free) });
  const looping = typeof view?.looping === 'boolean' ? view.looping : view?.loop !== undefined;
  usePlayback.setState({ range: view?.loop, looping });
  restoreDrafts(view?.draftLyrics);
  showFrames();
  clock.seek(view?.frame ?? 0);
  enterWorkspace(WORKSPACES.find((workspace) => workspace === view?.workspace) ?? 'camera');
}

/** Changes that are not keyed, for the journal. A project holds only keys. */
export function storedUnkeyed(): z.infer<typeof UNKEYED> {
  return useUnkeyed.getState().changes.map(({ frame, id, alone, paramsIn }) => ({
    frame,
    id,
    alone: [...alone],
    params: JSON.stringify(paramsIn(history.committed.project)),
  }));
}

function storedParams(json: string): EditParams<EditId> {
  try {
    // JSON writes a list's gaps as null.
    return JSON.parse(json, (_, value) => value ?? undefined);
  } catch {
    throw new InputError(say('edit.unkeyedDamaged'));
  }
}

export function restoreUnkeyed(stored: unknown): void {
  for (const { frame, id, alone, params: json } of UNKEYED.parse(stored)) {
    attempt(() => {
      const change = unkeyedChange(id, frame, storedParams(json), alone);
      change.run(history.state);
      useUnkeyed.setState(({ changes }) => ({ changes: [...changes, change] }));
    });
  }
}
