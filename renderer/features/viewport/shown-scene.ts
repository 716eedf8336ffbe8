import { whyNotDrawn } from '../../../engine/gpu/mesh.ts';
import type { StageScene } from '../../../engine/gpu/scene.ts';
import { useSettings } from '../../base/state/settings.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { type MovingScene, movingScene } from '../../editor/picture/stage-scene.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { useBackdrop } from '../../editor/state/backdrop.ts';
import { clock } from '../../editor/state/clock.ts';
import { shownProject } from '../../editor/state/keying.ts';
import { shownEvaluator, useView } from '../../editor/view/view.ts';

/** The frame at the playhead through the shot camera, and as the viewport shows it. */
export interface ShownScene {
  readonly shot: StageScene;
  readonly view: StageScene;
}

interface Kept extends ShownScene {
  readonly moving: MovingScene;
  readonly view: { -readonly [Key in keyof StageScene]: StageScene[Key] };
}

const CLEAR = [0, 0, 0, 0] as const;

/** Returns a getter for the scene to draw. While only the playhead moves, it updates one object in place. */
export function followScene(limits: GPUSupportedLimits): () => ShownScene {
  const announced = new WeakSet<object>();
  let kept: Kept | undefined;

  function begin(): Kept {
    const moving = movingScene(shownProject(), useAssets.getState(), shownEvaluator(), clock.frame);
    for (const { model } of moving.scene.actors.map(({ asset }) => asset)) {
      const reason = announced.has(model) ? undefined : whyNotDrawn(model, limits);
      if (reason) toast(showMessage(reason, model.name), 'error');
      announced.add(model);
    }
    return { moving, shot: moving.scene, view: { ...moving.scene } };
  }

  return () => {
    if (kept?.moving.project !== shownProject() || kept.moving.assets !== useAssets.getState()) kept = begin();
    else kept.moving.moveTo(shownEvaluator(), clock.frame);
    const { shot, view } = kept;
    const { mode, free } = useView.getState();
    const hasBackdrop = useBackdrop.getState().shown;
    view.camera = mode === 'free' ? free : shot.camera;
    view.grid = useSettings.getState().grid;
    view.background = hasBackdrop ? CLEAR : shot.background;
    view.backgroundImage = hasBackdrop ? undefined : shot.backgroundImage;
    return kept;
  };
}
