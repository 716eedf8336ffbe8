import { memoize, sameInputs } from '../../formats/base/memoize.ts';
import type { ImageSize } from '../../formats/images/pixels.ts';
import type { PassTimer, TimedPass } from './pass-timer.ts';
import { type Layer, SCREEN_INPUTS, type ScreenShader, type Steps } from './post/post-pass.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import { createSweptCache } from './swept-cache.ts';

const LAYER_FORMAT = 'rgba16float';

/** Records full-screen draws, and keeps their layers and bind groups from one frame to the next. */
export interface ScreenSteps extends Steps {
  /** Where the draws that follow are recorded, and under which name they are timed. */
  begin(encoder: GPUCommandEncoder, pass: TimedPass, timer: PassTimer | undefined): void;
  /** A render target that later steps can read. */
  layer(name: string, size: ImageSize, format: GPUTextureFormat, sampleCount?: number): Layer;
  /** Like `run`, into a texture of the caller's. */
  runInto(target: GPUTexture, shader: ScreenShader, inputs: readonly Layer[]): void;
  /** Frees the layers that have not been used since the last sweep. */
  sweep(): void;
}

const programsOf = memoize((device: GPUDevice) => {
  const kinds = [
    { buffer: {} },
    { sampler: {} },
    { buffer: { type: 'read-only-storage' } },
    ...Array.from({ length: SCREEN_INPUTS }, () => ({ texture: {} })),
  ] as const;
  const group = device.createBindGroupLayout({
    entries: kinds.map((kind, binding) => ({ ...kind, binding, visibility: GPUShaderStage.FRAGMENT })),
  });
  const layout = device.createPipelineLayout({ bindGroupLayouts: [group] });
  const pipelinesOf = memoize(({ code }: ScreenShader) => {
    const module = device.createShaderModule({ code });
    const made: Partial<Record<GPUTextureFormat, GPURenderPipeline>> = {};
    return (format: GPUTextureFormat): GPURenderPipeline => {
      made[format] ??= device.createRenderPipeline({
        layout,
        vertex: { module },
        fragment: { module, targets: [{ format }] },
      });
      return made[format];
    };
  });
  return { group, pipelinesOf, sampler: device.createSampler({ magFilter: 'linear', minFilter: 'linear' }) };
});

interface Slot {
  texture?: GPUTexture;
  layer?: Layer;
  bound?: { readonly table: GPUBuffer; readonly inputs: readonly Layer[]; readonly group: GPUBindGroup };
}

/** `table` gives the buffer that holds the current colour table. */
export function createScreenSteps(tracker: ResourceTracker, uniforms: GPUBuffer, table: () => GPUBuffer): ScreenSteps {
  const { device } = tracker;
  const programs = programsOf(device);
  const slots = createSweptCache<string, Slot>(
    () => ({}),
    ({ texture }) => texture && tracker.free(texture),
  );
  let current: { encoder: GPUCommandEncoder; pass: TimedPass; timer: PassTimer | undefined };

  const slotOf = (name: string, { width, height }: ImageSize): Slot => slots.use(`${name} ${width} ${height}`);

  function layerIn(slot: Slot, { width, height }: ImageSize, format: GPUTextureFormat, sampleCount = 1): Layer {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | (sampleCount > 1 ? 0 : GPUTextureUsage.TEXTURE_BINDING);
    slot.texture ??= tracker.texture({ size: [width, height], format, sampleCount, usage });
    slot.layer ??= { width, height, view: slot.texture.createView() };
    return slot.layer;
  }

  function groupIn(slot: Slot, inputs: readonly Layer[]): GPUBindGroup {
    const { bound } = slot;
    if (bound?.table === table() && sameInputs(inputs, bound.inputs)) return bound.group;
    const views = Array.from({ length: SCREEN_INPUTS }, (_, n) => (inputs[n] ?? inputs[0]).view);
    const resources = [{ buffer: uniforms }, programs.sampler, { buffer: table() }, ...views];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    slot.bound = { table: table(), inputs, group: device.createBindGroup({ layout: programs.group, entries }) };
    return slot.bound.group;
  }

  function draw(view: GPUTextureView, pipeline: GPURenderPipeline, group: GPUBindGroup, argument: number): void {
    const pass = current.encoder.beginRenderPass({
      colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
      timestampWrites: current.timer?.mark(current.pass),
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.draw(3, 1, 0, argument);
    pass.end();
  }

  return {
    begin(encoder, pass, timer) {
      current = { encoder, pass, timer };
    },
    layer: (name, size, format, sampleCount) => layerIn(slotOf(name, size), size, format, sampleCount),
    run(name, shader, size, inputs, argument = 0) {
      const slot = slotOf(name, size);
      const layer = layerIn(slot, size, LAYER_FORMAT);
      draw(layer.view, programs.pipelinesOf(shader)(LAYER_FORMAT), groupIn(slot, inputs), argument);
      return layer;
    },
    runInto(target, shader, inputs) {
      const group = groupIn(slotOf('target', target), inputs);
      draw(target.createView(), programs.pipelinesOf(shader)(target.format), group, 0);
    },
    sweep: slots.sweep,
  };
}
