import type { Steps } from '../../formats/base/steps.ts';
import type { Pixels } from '../../formats/images/pixels.ts';
import { shrinkPixels } from '../../formats/images/shrink-pixels.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import type { BitmapImage, TextureImage } from './scene.ts';

/** How many texels one upload step writes. */
const BAND_TEXELS = 2 ** 19;

export interface UploadedImage {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
  /** The bottom-left texel, which is the only part of a toon texture used when self shadow is on. */
  readonly corner: GPUBuffer;
}

/** Uploads with mipmaps, scaling down an image that is past the device's limit. */
export function* uploadImage(
  tracker: ResourceTracker,
  mipmap: GPURenderPipeline,
  image: TextureImage,
): Steps<UploadedImage> {
  const { device } = tracker;
  const limit = device.limits.maxTextureDimension2D;
  const source = 'bitmap' in image ? shrinkBitmap(image, limit) : shrinkPixels(image, limit);
  const size = { width: source.width, height: source.height };
  const { TEXTURE_BINDING, COPY_SRC, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
  const texture = tracker.texture({
    size,
    format: 'rgba8unorm',
    mipLevelCount: 32 - Math.clz32(Math.max(size.width, size.height)),
    usage: TEXTURE_BINDING | COPY_SRC | COPY_DST | RENDER_ATTACHMENT,
  });
  if ('data' in source) yield* writeBands(device, texture, source);
  else device.queue.copyExternalImageToTexture({ source }, { texture, premultipliedAlpha: false }, size);

  const encoder = device.createCommandEncoder();
  for (let level = 1; level < texture.mipLevelCount; level++) drawLevel(device, encoder, mipmap, texture, level);
  const corner = tracker.buffer(4, GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST);
  encoder.copyTextureToBuffer({ texture, origin: [0, size.height - 1] }, { buffer: corner }, [1, 1]);
  device.queue.submit([encoder.finish()]);
  return { texture, view: texture.createView(), corner };
}

function* writeBands(device: GPUDevice, texture: GPUTexture, { width, height, data }: Pixels): Steps<void> {
  const rows = Math.ceil(BAND_TEXELS / width);
  for (let top = 0; top < height; top += rows) {
    const layout = { offset: top * width * 4, bytesPerRow: width * 4 };
    device.queue.writeTexture({ texture, origin: [0, top] }, data, layout, [width, Math.min(rows, height - top)]);
    yield;
  }
}

function drawLevel(
  device: GPUDevice,
  encoder: GPUCommandEncoder,
  pipeline: GPURenderPipeline,
  texture: GPUTexture,
  level: number,
): void {
  const viewOf = (baseMipLevel: number): GPUTextureView => texture.createView({ baseMipLevel, mipLevelCount: 1 });
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view: viewOf(level), loadOp: 'clear', storeOp: 'store' }],
  });
  const entries = [
    { binding: 0, resource: viewOf(level - 1) },
    { binding: 1, resource: device.createSampler({ magFilter: 'linear', minFilter: 'linear' }) },
  ];
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.draw(3);
  pass.end();
}

function shrinkBitmap({ bitmap, width, height }: BitmapImage, limit: number): ImageBitmap | OffscreenCanvas {
  if (width <= limit && height <= limit) return bitmap;
  const canvas = new OffscreenCanvas(Math.min(width, limit), Math.min(height, limit));
  // `willReadFrequently` keeps the canvas off the GPU, where it would hit the same limit.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas;
}
