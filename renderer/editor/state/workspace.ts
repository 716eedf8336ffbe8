import { create } from 'zustand';
import type { Span } from '../../../engine/tools/pose/correct-track.ts';
import { useDocumentCount } from './editor.ts';
import { currentModel, focusedActor, switchSubject, useFocus } from './focus.ts';

export const WORKSPACES = ['camera', 'motion', 'face'] as const;
export type Workspace = (typeof WORKSPACES)[number];

export type TimeViewName = 'keys' | 'graph' | 'clips';

/** The workspace follows the subject: choosing a model leaves the Camera workspace, and choosing the camera returns. */
export const useWorkspace = create<{ readonly workspace: Workspace; readonly timeView: TimeViewName }>(() => ({
  workspace: 'camera',
  timeView: 'keys',
}));

/** While there is a span, a change to a bone, a morph or the camera is spread over it instead of setting one key. */
export const useCorrection = create<{ readonly span?: Span }>(() => ({}));

useDocumentCount.subscribe(() => useCorrection.setState({ span: undefined }));

export function enterWorkspace(workspace: Workspace): void {
  const model = currentModel();
  if (workspace === 'camera') switchSubject({ subject: 'camera' });
  else if (model) {
    switchSubject({ subject: 'actor', actor: model.id });
    useWorkspace.setState({ workspace });
  }
}

useFocus.subscribe(({ subject }) => {
  const { workspace } = useWorkspace.getState();
  const staysOnFace = workspace === 'face' && focusedActor()?.kind === 'model';
  const next = subject !== 'actor' ? 'camera' : staysOnFace ? 'face' : 'motion';
  if (next !== workspace) useWorkspace.setState({ workspace: next });
});
