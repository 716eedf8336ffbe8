import type { Cast } from './draw-list.ts';
import { drawCast, drawCasters } from './encode-draws.ts';
import { DEPTH_FORMAT, SAMPLE_COUNT } from './pipelines.ts';
import { type Programs, SHADOW_FORMAT } from './programs.ts';

/** A cast's draws, recorded once. Poses, colours and the camera reach them through buffers, so playing only replays. */
export interface Recordings {
  readonly cast: Cast;
  readonly frameGroup: GPUBindGroup;
  shadow(): readonly GPURenderBundle[];
  picture(format: GPUTextureFormat, grid: boolean): readonly GPURenderBundle[];
}

export function createRecordings(
  device: GPUDevice,
  programs: Programs,
  cast: Cast,
  frameGroup: GPUBindGroup,
  casterGroup: GPUBindGroup,
): Recordings {
  const record = (
    targets: GPURenderBundleEncoderDescriptor,
    group: GPUBindGroup,
    draw: (encoder: GPURenderBundleEncoder) => void,
  ): GPURenderBundle[] => {
    const encoder = device.createRenderBundleEncoder(targets);
    encoder.setBindGroup(0, group);
    draw(encoder);
    return [encoder.finish()];
  };
  let shadow: GPURenderBundle[] | undefined;
  const pictures: Partial<Record<GPUTextureFormat, GPURenderBundle[]>>[] = [{}, {}];
  return {
    cast,
    frameGroup,
    shadow() {
      shadow ??= record({ colorFormats: [], depthStencilFormat: SHADOW_FORMAT }, casterGroup, (encoder) =>
        drawCasters(encoder, programs, cast),
      );
      return shadow;
    },
    picture(format, grid) {
      const made = pictures[Number(grid)];
      made[format] ??= record(
        { colorFormats: [format], depthStencilFormat: DEPTH_FORMAT, sampleCount: SAMPLE_COUNT },
        frameGroup,
        (encoder) => drawCast(encoder, programs.painting(format), cast, grid),
      );
      return made[format];
    },
  };
}
