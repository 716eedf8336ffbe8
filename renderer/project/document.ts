import { DEFAULT_CAMERA } from '../../engine/animation/scene-state.ts';
import { type Project, SCENE_CLIP, trackOf } from '../../engine/document/project.ts';
import type { OpenedScene } from '../../engine/open/opened.ts';
import type { Loaded } from '../files/load-in-worker.ts';
import { NO_ASSETS, useAssets, withAssets } from '../state/assets.ts';
import { clock, usePlayback } from '../state/clock.ts';
import { history } from '../state/editor.ts';
import { useFocus } from '../state/focus.ts';
import { discardUnkeyed } from '../state/keying.ts';
import { showFrames } from '../state/time-view.ts';
import { markAllKept } from '../state/unexported.ts';
import { useView } from '../state/view.ts';

export async function mayLeaveDocument(): Promise<boolean> {
  return true;
}

/** Puts another document in the window, with a history of its own. */
export function startDocument(project: Project, assets: Pick<Loaded, 'models' | 'images'>, scene?: OpenedScene): void {
  clock.pause();
  discardUnkeyed();
  useAssets.setState(withAssets(NO_ASSETS, assets.models, assets.images));
  history.reset(project);
  markAllKept();
  useFocus.setState({ subject: 'camera', actor: undefined });
  useView.setState({
    mode: trackOf(project, SCENE_CLIP, 'camera').chunks.length > 0 ? 'shot' : 'free',
    free: DEFAULT_CAMERA,
  });
  usePlayback.setState({ range: scene?.view.loop, looping: scene?.view.loop !== undefined });
  showFrames();
  clock.seek(scene?.view.frame ?? 0);
}
