import { createPassTimer, type PassTimer } from '../../../engine/gpu/pass-timer.ts';
import type { StageScene } from '../../../engine/gpu/scene.ts';
import { createStageRenderer } from '../../../engine/gpu/stage-renderer.ts';
import { useSettings } from '../../base/state/settings.ts';
import { reportError } from '../../base/state/toasts.ts';
import { decodeInWorker } from '../../editor/picture/decode-in-worker.ts';
import type { Graphics } from '../../editor/picture/device.ts';
import { useBackdrop } from '../../editor/state/backdrop.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { pictureDrawn, usePictureState, useTexturesPending } from '../../editor/state/picture.ts';
import { PICTURE_SOURCES, useSecondPicture } from '../../editor/view/picture-sources.ts';
import { type Size, watchPixelSize } from '../../ui/canvas.tsx';
import { pixelRatio } from '../../ui/scale.ts';
import { createLookAhead } from './look-ahead.ts';
import { createResolution } from './resolution.ts';
import { followScene } from './shown-scene.ts';
import { useTimings } from './timings.tsx';

/** A drag is inferred after this many late frames in a row, and ends after this long without a change. */
const [DRAG_AFTER, REST_MS] = [3, 150];

/** How long one tick may spend on uploads and on a look's findings. */
const PREPARE_MS = 15;

const configured = new WeakMap<
  HTMLCanvasElement,
  { readonly device: GPUDevice; readonly alphaMode: GPUCanvasAlphaMode }
>();

/** The texture to draw a canvas's next picture into. */
function targetOf(
  canvas: HTMLCanvasElement,
  device: GPUDevice,
  { width, height }: Size,
  scale: number,
  alphaMode: GPUCanvasAlphaMode,
): GPUTexture {
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('The canvas has no WebGPU context.');
  const across = Math.max(1, Math.floor(width * scale));
  const down = Math.max(1, Math.floor(height * scale));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const known = configured.get(canvas);
  if (known?.device !== device || known.alphaMode !== alphaMode) {
    context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat(), alphaMode });
    configured.set(canvas, { device, alphaMode });
  }
  return context.getCurrentTexture();
}

/** Draws on each change, but never while the GPU is busy with the last frame. Returns a function that stops it. */
export function startDrawing(canvas: HTMLCanvasElement, { device }: Graphics): () => void {
  if (!canvas.getContext('webgpu')) throw new Error('The canvas has no WebGPU context.');
  const renderer = createStageRenderer(device, decodeInWorker);
  const sceneNow = followScene(device.limits);
  const lookAhead = createLookAhead();
  const longestSide = device.limits.maxTextureDimension2D;
  let size: Size = { width: 0, height: 0 };
  let [dirty, busy, stopped] = [false, false, false];

  const resolution = createResolution();
  let timer: PassTimer | undefined;
  /** How many frames in a row were already out of date when the GPU finished them. */
  let streak = 0;
  let sharpening: ReturnType<typeof setTimeout> | undefined;
  /** For the frame in progress: is it part of playback or a drag, is its resolution reduced, and its timestamps. */
  let [isInteractive, isReduced, begunAt, sentAt] = [false, false, 0, 0];

  let prepared: StageScene | undefined;
  /** Large meshes and textures are uploaded over several ticks, while the previous frame stays on screen. */
  const isUploaded = (scene: StageScene): boolean => {
    while (prepared !== scene) {
      if (renderer.prepare(scene)) prepared = scene;
      else if (performance.now() - begunAt > PREPARE_MS) return false;
    }
    return true;
  };
  let awaited: StageScene | undefined;
  /** Draws again when the scene's textures have arrived. After a failure, the next change of the scene tries again. */
  const awaitTextures = (scene: StageScene): void => {
    if (awaited === scene) return;
    awaited = scene;
    const arrival = renderer.streaming(scene);
    useTexturesPending.setState(arrival !== undefined);
    arrival?.then(
      () => {
        awaited = undefined;
        invalidate();
      },
      (error: unknown) => stopped || reportError(error),
    );
  };
  /** Draws a frame. Returns false if there is more to prepare first. */
  const draw = (): boolean => {
    const { timings } = useSettings.getState();
    dirty = false;
    begunAt = performance.now();
    if (timings) timer ??= createPassTimer(device);
    if (!lookAhead.isReady(begunAt + PREPARE_MS)) return false;
    const { view, second } = sceneNow();
    if (!isUploaded(view)) return false;
    awaitTextures(view);
    isInteractive = usePlayback.getState().playing || streak >= DRAG_AFTER;
    isReduced = isInteractive && resolution.scale < 1;
    const scale = Math.min(isInteractive ? resolution.scale : 1, longestSide / Math.max(size.width, size.height));
    const alphaMode = useBackdrop.getState().shown ? 'premultiplied' : 'opaque';
    const drafted = (scene: StageScene): StageScene => (isReduced && scene.look ? { ...scene, draft: true } : scene);
    renderer.draw(drafted(view), targetOf(canvas, device, size, scale, alphaMode), 0, timings ? timer : undefined);
    const other = useSecondPicture.getState().canvas;
    if (other) {
      const otherSize = { width: other.clientWidth * pixelRatio(), height: other.clientHeight * pixelRatio() };
      const otherScale = Math.min(scale, longestSide / Math.max(otherSize.width, otherSize.height));
      renderer.draw(drafted(second), targetOf(other, device, otherSize, otherScale, 'opaque'), 1);
    }
    pictureDrawn(canvas);
    sentAt = performance.now();
    if (usePlayback.getState().playing) lookAhead.stepAhead();
    return true;
  };
  const showTimings = async (): Promise<void> => {
    const passes = await timer?.read();
    const { width, height } = canvas;
    useTimings.setState({ latest: { script: sentAt - begunAt, passes, size: { width, height } } });
  };
  const goOn = (): void => {
    busy = false;
    if (stopped) return;
    if (dirty) {
      streak++;
      schedule();
    } else if (isReduced) sharpening = setTimeout(sharpen, REST_MS);
    else {
      streak = 0;
      canvas.ariaBusy = String(usePictureState.getState().provisional || useTexturesPending.getState());
    }
  };
  const fail = (error: unknown): void => {
    if (!stopped) reportError(error);
    isReduced = false;
    goOn();
  };
  const onDone = (): void => {
    if (isInteractive) resolution.took(performance.now() - sentAt);
    if (useSettings.getState().timings) showTimings().then(goOn, fail);
    else goOn();
  };
  const onFrame = (): void => {
    if (stopped) return;
    try {
      const next = draw() ? onDone : schedule;
      device.queue.onSubmittedWorkDone().then(next, fail);
    } catch (error) {
      fail(error);
    }
  };
  const schedule = (): void => {
    if (stopped) return;
    busy = true;
    clearTimeout(sharpening);
    if (canvas.ariaBusy !== 'true') canvas.ariaBusy = 'true';
    requestAnimationFrame(onFrame);
  };
  const sharpen = (): void => {
    streak = 0;
    schedule();
  };
  const invalidate = (): void => {
    dirty = true;
    if (!busy && size.width > 0) schedule();
  };

  const stops = PICTURE_SOURCES.map((source) => source.subscribe(invalidate));
  stops.push(
    watchPixelSize(canvas, (next) => {
      size = next;
      invalidate();
    }),
  );
  return () => {
    stopped = true;
    for (const stop of stops) stop();
    clearTimeout(sharpening);
    useTexturesPending.setState(false);
    timer?.destroy();
    renderer.destroy();
  };
}
