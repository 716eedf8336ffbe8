import { create } from 'zustand';
import type { Project } from '../../../engine/document/project.ts';
import { clock } from './clock.ts';
import { useEditor } from './editor.ts';
import { shownProject } from './keying.ts';

/** Lays a tool's result over a project. Returns undefined if the result was worked out from other keys. */
export type Overlay = (project: Project) => Project | undefined;

/** The preview of the open tool. It is no part of the history, so nothing that saves, exports or edits can see it. */
export const useToolPreview = create<{ readonly overlay?: Overlay }>(() => ({}));

let laidOver = new WeakMap<Project, Project>();

export function showPreview(overlay: Overlay | undefined): void {
  if (overlay === useToolPreview.getState().overlay) return;
  laidOver = new WeakMap();
  useToolPreview.setState({ overlay });
}

/** A project with the open tool's preview, if there is one. It is for showing only. */
export function withPreview(project: Project = useEditor.getState().project): Project {
  const { overlay } = useToolPreview.getState();
  if (!overlay) return project;
  const previewed = laidOver.get(project) ?? overlay(project) ?? project;
  laidOver.set(project, previewed);
  return previewed;
}

/** What the viewport draws: the project with the frame's unkeyed changes and the open tool's preview. */
export function picturedProject(frame: number = clock.frame): Project {
  return withPreview(shownProject(frame));
}

/** Selects from the project as the open tool would leave it. */
export function usePreviewed<Value>(select: (project: Project) => Value): Value {
  useToolPreview();
  return useEditor(({ project }) => select(withPreview(project)));
}
