import type { PassTimer } from './pass-timer.ts';
import { isSoftware } from './request-device.ts';
import { createResourceTracker, type MemoryUse, totalUse } from './resource-tracker.ts';
import type { StageScene } from './scene.ts';
import { createStage, ShadowMapSide } from './stage.ts';
import type { DecodeImage } from './stream-image.ts';

export interface StageRenderer {
  /**
   * Uploads new resources, frees those that the scene no longer uses, and draws premultiplied colour. The target is
   * `rgba8unorm` or `bgra8unorm`, and sets the aspect ratio. View 1 is for a second canvas.
   */
  draw(scene: StageScene, target: GPUTexture, view?: 0 | 1, timer?: PassTimer): void;
  /** Takes one short step of the uploads that `draw` would make all at once. Returns true if none were left. */
  prepare(scene: StageScene): boolean;
  /**
   * Streams the scene's image files, for which `draw` uses placeholders meanwhile. Undefined if all have arrived. Like
   * `prepare`, it keeps the scene's resources through the next `draw`, so call it before drawing that scene.
   */
  streaming(scene: StageScene): Promise<unknown> | undefined;
  /** Includes the meshes and images that are shared with the device's other renderers. */
  memory(): MemoryUse;
  /** Frees everything but the device. The renderer cannot draw afterwards. */
  destroy(): void;
}

export function createStageRenderer(device: GPUDevice, decode: DecodeImage): StageRenderer {
  const tracker = createResourceTracker(device);
  const stage = createStage(
    tracker,
    isSoftware(device.adapterInfo) ? ShadowMapSide.coarse : ShadowMapSide.fine,
    decode,
  );
  const whole = { width: 0, height: 0, left: 0, top: 0, picture: { width: 0, height: 0 } };
  return {
    draw(scene, target, view, timer) {
      whole.width = whole.picture.width = target.width;
      whole.height = whole.picture.height = target.height;
      stage.set(scene, view, timer);
      stage.paint(whole, target);
    },
    prepare: stage.prepare,
    streaming: stage.streaming,
    memory: () => totalUse([tracker, ...stage.trackers()]),
    destroy() {
      stage.release();
      tracker.freeAll();
    },
  };
}
