import { sameInputs } from '../../formats/base/memoize.ts';
import type { DrawList } from './draw-list.ts';
import { drawCasters, drawMask, encodeDraws, type Surroundings } from './encode-draws.ts';
import { DEPTH_FORMAT, LOOK_FORMATS, MASK_FORMAT, SAMPLE_COUNT } from './pipelines.ts';
import { type Programs, SHADOW_FORMAT } from './programs.ts';
import { record } from './recordings.ts';
import { createSweptCache } from './swept-cache.ts';

/** The shadow map, and then the textures of `shaders/look-scene.ts` in the order of their bindings. */
export type LookViews = readonly GPUTextureView[];

/** The render bundles of a look. Each is recorded again only when its draw list or a texture that it reads is new. */
export interface LookRecordings {
  mask(drawList: DrawList, views: LookViews): readonly GPURenderBundle[];
  /** The self shadow of the stages alone. */
  stageShadow(drawList: DrawList): readonly GPURenderBundle[];
  picture(name: string, drawList: DrawList, views: LookViews, surroundings: Surroundings): readonly GPURenderBundle[];
  sweep(): void;
}

interface Recorded {
  inputs: readonly unknown[];
  bundles: readonly GPURenderBundle[];
}

export function createLookRecordings(
  device: GPUDevice,
  programs: Programs,
  frame: GPUBuffer,
  look: GPUBuffer,
): LookRecordings {
  const kept = createSweptCache<string, Recorded>(
    () => ({ inputs: [], bundles: [] }),
    () => undefined,
  );
  function use(name: string, inputs: readonly unknown[], make: () => GPURenderBundle[]): readonly GPURenderBundle[] {
    const recorded = kept.use(name);
    if (!sameInputs(inputs, recorded.inputs)) Object.assign(recorded, { inputs, bundles: make() });
    return recorded.bundles;
  }
  const groupOf = ([shadowMap, ...rest]: LookViews): GPUBindGroup =>
    programs.bindings.lookFrame(frame, shadowMap, look, rest);

  return {
    mask: (drawList, views) =>
      use('mask', [drawList, ...views], () =>
        record(device, { colorFormats: [MASK_FORMAT] }, groupOf(views), (encoder) =>
          drawMask(encoder, programs.look(), drawList),
        ),
      ),
    stageShadow: (drawList) =>
      use('stage shadow', [drawList], () =>
        record(
          device,
          { colorFormats: [], depthStencilFormat: SHADOW_FORMAT },
          programs.bindings.casterFrame(frame),
          (encoder) => drawCasters(encoder, programs, drawList.stages),
        ),
      ),
    picture: (name, drawList, views, surroundings) =>
      use(name, [drawList, ...views, ...Object.values(surroundings)], () =>
        record(
          device,
          { colorFormats: [...LOOK_FORMATS], depthStencilFormat: DEPTH_FORMAT, sampleCount: SAMPLE_COUNT },
          groupOf(views),
          (encoder) => encodeDraws(encoder, programs.look(), drawList, surroundings),
        ),
      ),
    sweep: kept.sweep,
  };
}
