import { InputError } from '../../formats/base/message.ts';
import type { Steps } from '../../formats/base/steps.ts';
import type { ImageSize } from '../../formats/images/pixels.ts';
import type { Tile } from './frame-uniforms.ts';
import { LAYER_SIDE } from './look-painter.ts';
import { say } from './messages.ts';
import { createResourceTracker, type ResourceTracker } from './resource-tracker.ts';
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
  /** Waits for every texture. The pixels are valid until the next call, which must wait for this one. */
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
  const picture = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  let kept: GpuStage | undefined;
  const stage = (): GpuStage => {
    kept ??= createStage(tracker, ShadowMapSide.fine, decode);
    return kept;
  };
  const targets: Record<number, TileTarget> = {};

  async function render(scene: StageScene): Promise<Still> {
    await checked(device, () => stage().streaming(scene));
    const { size, bytesPerRow, texture, buffer } = await checked(device, () => {
      stage().set(scene);
      // A look draws a tiled picture twice, so it takes larger tiles.
      const most = scene.look ? LAYER_SIDE : TILE_SIDE;
      targets[most] ??= createTileTarget(tracker, picture, most);
      return targets[most];
    });
    for (let top = 0; top < height; top += size.height) {
      for (let left = 0; left < width; left += size.width) {
        const tile = { ...size, left, top, picture };
        await checked(device, () => {
          stage().paint(tile, texture);
          const encoder = device.createCommandEncoder();
          encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, size);
          device.queue.submit([encoder.finish()]);
        });
        await buffer.mapAsync(GPUMapMode.READ).catch(fail);
        copyStraight(new Uint8Array(buffer.getMappedRange()), bytesPerRow, tile, picture);
        buffer.unmap();
      }
    }
    return picture;
  }
  return {
    render,
    *preparing(scene) {
      while (!stage().prepare(scene)) yield;
    },
    destroy() {
      kept?.release();
      tracker.freeAll();
    },
  };
}

/** The texture that a tile is drawn into, and the buffer through which it is read. */
interface TileTarget {
  readonly size: ImageSize;
  readonly bytesPerRow: number;
  readonly texture: GPUTexture;
  readonly buffer: GPUBuffer;
}

function createTileTarget(tracker: ResourceTracker, picture: ImageSize, most: number): TileTarget {
  const size = { width: tileSideFor(picture.width, most), height: tileSideFor(picture.height, most) };
  const bytesPerRow = Math.ceil(size.width / 64) * 256;
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  return {
    size,
    bytesPerRow,
    texture: tracker.texture({ size, format: 'rgba8unorm', usage }),
    buffer: tracker.buffer(bytesPerRow * size.height, GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ),
  };
}

/** Tiles start on even pixels, so that the 2 x 2 blocks which choose mipmaps are those of an untiled picture. */
function tileSideFor(side: number, most: number): number {
  return side <= most ? side : 2 * Math.ceil(side / Math.ceil(side / most) / 2);
}

/** WebGPU does not throw: without this, running out of memory would save a blank picture. */
async function checked<T>(device: GPUDevice, work: () => T): Promise<T> {
  device.pushErrorScope('validation');
  device.pushErrorScope('out-of-memory');
  let result: T;
  let errors: Promise<(GPUError | null)[]>;
  try {
    result = work();
  } finally {
    errors = Promise.all([device.popErrorScope(), device.popErrorScope()]);
  }
  for (const error of await errors.catch(fail)) if (error !== null) fail(error);
  return result;
}

function fail({ message }: { readonly message: string }): never {
  throw new InputError(say('gpu.stillFailed', { cause: message.split('\n')[0] }));
}

function copyStraight(pixels: Uint8Array, bytesPerRow: number, tile: Tile, { width, height, data }: Still): void {
  const rowBytes = Math.min(tile.width, width - tile.left) * 4;
  for (let row = 0; row < Math.min(tile.height, height - tile.top); row++) {
    const start = ((tile.top + row) * width + tile.left) * 4;
    data.set(pixels.subarray(row * bytesPerRow, row * bytesPerRow + rowBytes), start);
    for (let at = start; at < start + rowBytes; at += 4) {
      // Additive light has no alpha of its own, but straight RGBA needs enough alpha to hold its colour.
      const alpha = Math.max(data[at], data[at + 1], data[at + 2], data[at + 3]);
      data[at + 3] = alpha;
      if (alpha === 0 || alpha === 255) continue;
      for (let channel = at; channel < at + 3; channel++) data[channel] = (data[channel] * 255) / alpha;
    }
  }
}
