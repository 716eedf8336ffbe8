import { InputError } from '../../formats/base/message.ts';
import type { Steps } from '../../formats/base/steps.ts';
import type { ImageSize } from '../../formats/images/pixels.ts';
import { LAYER_SIDE } from './look-painter.ts';
import { say } from './messages.ts';
import { checked, createReadBack, type ReadBack } from './read-back.ts';
import { createResourceTracker } from './resource-tracker.ts';
import type { StageScene } from './scene.ts';
import { createStage, type GpuStage, ShadowMapSide } from './stage.ts';
import type { DecodeImage } from './stream-image.ts';

const MAX_STILL_SIDE = 8192;
const TILE_SIDE = 1024;

export interface Still extends ImageSize {
  /** Straight (not premultiplied) RGBA, top row first. */
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** Draws pictures of one size, keeping its uploads from one picture to the next. */
export interface StillRenderer {
  /**
   * Waits for every texture, sends the picture to the GPU, and resolves to a function that waits for its pixels. The scene
   * may then change and the next picture be drawn, but the one after that reuses the pixels.
   */
  draw(scene: StageScene): Promise<() => Promise<Still>>;
  /** Draws a picture and waits for it. */
  render(scene: StageScene): Promise<Still>;
  /** Makes the uploads in short steps, where `render` would make them all at once. */
  preparing(scene: StageScene): Steps<void>;
  destroy(): void;
}

export function createStillRenderer(
  device: GPUDevice,
  width: number,
  height: number,
  decode: DecodeImage,
): StillRenderer {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_STILL_SIDE)) {
    throw new InputError(say('gpu.stillSize', { width, height, limit: MAX_STILL_SIDE }));
  }
  const tracker = createResourceTracker(device);
  const picture = { width, height };
  const buffers: Still['data'][] = [];
  let count = 0;
  let kept: GpuStage | undefined;
  const stage = (): GpuStage => {
    kept ??= createStage(tracker, ShadowMapSide.fine, decode);
    return kept;
  };
  const readBacks: Record<number, ReadBack> = {};

  async function draw(scene: StageScene): Promise<() => Promise<Still>> {
    await checked(device, () => stage().streaming(scene));
    const readBack = await checked(device, () => {
      stage().set(scene);
      // A look draws a tiled picture twice, so it takes larger tiles.
      const most = scene.look ? LAYER_SIDE : TILE_SIDE;
      readBacks[most] ??= createReadBack(tracker, picture, most);
      return readBacks[most];
    });
    const turn = count++ % 2;
    buffers[turn] ??= new Uint8ClampedArray(width * height * 4);
    const [{ size }, data] = [readBack, buffers[turn]];
    const copies: Promise<void>[] = [];
    for (let top = 0; top < height; top += size.height) {
      for (let left = 0; left < width; left += size.width) {
        const tile = { ...size, left, top, picture };
        copies.push((await readBack.draw(tile, (target) => stage().paint(tile, target), data)).copied);
      }
    }
    return () => Promise.all(copies).then(() => ({ width, height, data }));
  }
  return {
    draw,
    render: async (scene) => (await draw(scene))(),
    *preparing(scene) {
      while (!stage().prepare(scene)) yield;
    },
    destroy() {
      kept?.release();
      tracker.freeAll();
    },
  };
}
