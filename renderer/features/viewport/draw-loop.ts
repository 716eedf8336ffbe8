import { whyNotDrawn } from '../../../engine/gpu/mesh.ts';
import type { StageScene } from '../../../engine/gpu/scene.ts';
import { createStageRenderer } from '../../../engine/gpu/stage-renderer.ts';
import { showMessage } from '../../locales/translate.ts';
import type { Graphics } from '../../picture/device.ts';
import { stageScene } from '../../picture/stage-scene.ts';
import { useAssets } from '../../state/assets.ts';
import { clock, usePlayback } from '../../state/clock.ts';
import { useEditor } from '../../state/editor.ts';
import { shownProject, useUnkeyed } from '../../state/keying.ts';
import { pictureDrawn, usePictureState } from '../../state/picture.ts';
import { useSettings } from '../../state/settings.ts';
import { reportError, toast } from '../../state/toasts.ts';
import { shownEvaluator, useView } from '../../state/view.ts';
import { type Size, type Subscribe, watchPixelSize } from '../../ui/canvas.ts';

/** Calls back when the picture may have changed. */
export const PICTURE_SOURCES: readonly Subscribe[] = [
  clock.subscribe,
  (listener) => useEditor.subscribe((state, before) => state.project !== before.project && listener()),
  (listener) => usePlayback.subscribe((state, before) => state.playing !== before.playing && listener()),
  useAssets.subscribe,
  useUnkeyed.subscribe,
  useView.subscribe,
  useSettings.subscribe,
  usePictureState.subscribe,
];

function currentScene(): StageScene {
  const scene = stageScene(shownProject(), useAssets.getState(), shownEvaluator(), clock.frame);
  const { mode, free } = useView.getState();
  return { ...scene, camera: mode === 'free' ? free : scene.camera, grid: useSettings.getState().grid };
}

/** Draws whenever something has changed, and never while the GPU is still at the last picture. Returns the way to stop. */
export function startDrawing(canvas: HTMLCanvasElement, { device, software }: Graphics): () => void {
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('The canvas has no WebGPU context.');
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat(), alphaMode: 'opaque' });
  const renderer = createStageRenderer(device);
  const announced = new WeakSet<object>();
  let size: Size = { width: 0, height: 0 };
  let [dirty, busy, stopped] = [false, false, false];

  const draw = async (): Promise<void> => {
    dirty = false;
    const scene = currentScene();
    for (const { model } of scene.actors.map(({ asset }) => asset).filter((asset) => !announced.has(asset.model))) {
      const reason = whyNotDrawn(model, device.limits);
      if (reason) toast(showMessage(reason, model.name), 'error');
      announced.add(model);
    }
    // Without a graphics card, playback gives up pixels for frames.
    const scale = Math.min(
      software && usePlayback.getState().playing ? 0.6 : 1,
      device.limits.maxTextureDimension2D / Math.max(size.width, size.height),
    );
    const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.floor(side * scale)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    renderer.draw(scene, context.getCurrentTexture());
    pictureDrawn(canvas);
    await device.queue.onSubmittedWorkDone();
  };
  const schedule = (): void => {
    busy = true;
    canvas.ariaBusy = 'true';
    requestAnimationFrame(async () => {
      if (!stopped) await draw().catch((error: unknown) => stopped || reportError(error));
      busy = false;
      if (stopped) return;
      if (dirty) schedule();
      else canvas.ariaBusy = String(usePictureState.getState().provisional);
    });
  };
  const invalidate = (): void => {
    dirty = true;
    if (!busy && size.width > 0) schedule();
  };

  const stops = PICTURE_SOURCES.map((subscribe) => subscribe(invalidate));
  stops.push(
    watchPixelSize(canvas, (next) => {
      size = next;
      invalidate();
    }),
  );
  return () => {
    stopped = true;
    for (const stop of stops) stop();
    renderer.destroy();
  };
}
