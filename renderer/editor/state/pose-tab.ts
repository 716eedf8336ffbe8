import { create } from 'zustand';
import { useAssets } from './assets.ts';
import { useEditor } from './editor.ts';
import { useFocus } from './focus.ts';
import { type PosedModel, posedModel, usePicked } from './picked.ts';
import { useWorkspace } from './workspace.ts';

export const POSE_TABS = ['bones', 'hands', 'library'] as const;
export type PoseTab = (typeof POSE_TABS)[number];

/** What the top of a model's inspector shows. */
export const usePoseTab = create<PoseTab>(() => 'bones');

export function showPoseTab(tab: PoseTab): void {
  usePoseTab.setState(tab);
  // The clips have a panel of their own in the inspector's place.
  if (useWorkspace.getState().timeView === 'clips') useWorkspace.setState({ timeView: 'keys' });
}

/** The model that the Motion workspace is posing. */
export function motionModel(): PosedModel | undefined {
  return useWorkspace.getState().workspace === 'motion' ? posedModel() : undefined;
}

export function usePosedModel(): PosedModel | undefined {
  useEditor(({ project }) => project.actors);
  useFocus(({ actor }) => actor);
  useAssets();
  usePicked();
  return posedModel();
}
