import { InputError } from '../../formats/base/message.ts';
import type { ImageSize } from '../../formats/images/pixels.ts';
import type { Tile } from './frame-uniforms.ts';
import { say } from './messages.ts';
import type { ResourceTracker } from './resource-tracker.ts';

/** The most memory for tiles that are on their way back. It holds two pictures of 4K. */
const BYTES_IN_FLIGHT = 2 ** 26;

/** Draws the tiles of pictures and reads them back, without making the GPU wait for the reading. */
export interface ReadBack {
  readonly size: ImageSize;
  /** Resolves once the tile is sent to the GPU. Its `copied` resolves once it is in `data`, as straight RGBA. */
  draw(tile: Tile, paint: (target: GPUTexture) => void, data: Uint8ClampedArray): Promise<{ copied: Promise<void> }>;
}

/** Tiles start on even pixels, so that the 2 x 2 blocks which choose mipmaps are those of an untiled picture. */
function tileSideFor(side: number, most: number): number {
  return side <= most ? side : 2 * Math.ceil(side / Math.ceil(side / most) / 2);
}

/** `most` is the longest side of a tile. */
export function createReadBack(tracker: ResourceTracker, picture: ImageSize, most: number): ReadBack {
  const { device } = tracker;
  const size = { width: tileSideFor(picture.width, most), height: tileSideFor(picture.height, most) };
  const bytesPerRow = Math.ceil(size.width / 64) * 256;
  const bytes = bytesPerRow * size.height;
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = tracker.texture({ size, format: 'rgba8unorm', usage });
  const spare: GPUBuffer[] = [];
  const inFlight: Promise<void>[] = [];

  async function read(buffer: GPUBuffer, tile: Tile, data: Uint8ClampedArray): Promise<void> {
    await buffer.mapAsync(GPUMapMode.READ).catch(fail);
    copyStraight(new Uint8Array(buffer.getMappedRange()), bytesPerRow, tile, data);
    buffer.unmap();
    spare.push(buffer);
  }
  return {
    size,
    async draw(tile, paint, data) {
      if (inFlight.length * bytes >= BYTES_IN_FLIGHT) await inFlight.shift();
      const used = await checked(device, () => {
        const buffer = spare.pop() ?? tracker.buffer(bytes, GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ);
        paint(texture);
        const encoder = device.createCommandEncoder();
        encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, size);
        device.queue.submit([encoder.finish()]);
        return buffer;
      });
      const copied = read(used, tile, data);
      // Only whoever waits for the picture hears of a failure. Nobody does once an export is cancelled.
      inFlight.push(copied.catch(() => undefined));
      return { copied };
    },
  };
}

/** WebGPU does not throw: without this, running out of memory would save a blank picture. */
export async function checked<T>(device: GPUDevice, work: () => T): Promise<T> {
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

function copyStraight(pixels: Uint8Array, bytesPerRow: number, tile: Tile, data: Uint8ClampedArray): void {
  const { width, height } = tile.picture;
  const rowBytes = Math.min(tile.width, width - tile.left) * 4;
  for (let row = 0; row < Math.min(tile.height, height - tile.top); row++) {
    const start = ((tile.top + row) * width + tile.left) * 4;
    data.set(pixels.subarray(row * bytesPerRow, row * bytesPerRow + rowBytes), start);
    for (let at = start; at < start + rowBytes; at += 4) {
      if (data[at + 3] === 255) continue;
      // Additive light has no alpha of its own, but straight RGBA needs enough alpha to hold its colour.
      const alpha = Math.max(data[at], data[at + 1], data[at + 2], data[at + 3]);
      data[at + 3] = alpha;
      if (alpha === 0) continue;
      for (let channel = at; channel < at + 3; channel++) data[channel] = (data[channel] * 255) / alpha;
    }
  }
}
