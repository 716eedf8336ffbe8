import type { ResourceTracker } from './resource-tracker.ts';

/** Returns a render target, which is recreated whenever a different size or format is requested. */
export type Attachment = (width: number, height: number, format: GPUTextureFormat) => GPUTextureView;

export function createAttachment(tracker: ResourceTracker, sampleCount: number, extraUsage = 0): Attachment {
  let held: { texture: GPUTexture; view: GPUTextureView } | undefined;
  return (width, height, format) => {
    if (held?.texture.width !== width || held.texture.height !== height || held.texture.format !== format) {
      if (held !== undefined) tracker.free(held.texture);
      const usage = GPUTextureUsage.RENDER_ATTACHMENT | extraUsage;
      const texture = tracker.texture({ size: [width, height], format, sampleCount, usage });
      held = { texture, view: texture.createView() };
    }
    return held.view;
  };
}
