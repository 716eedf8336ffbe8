import type { Message } from '../../formats/base/message.ts';
import { say } from './messages.ts';

/** Requests a device with the adapter's own limits, usually far above WebGPU's defaults, or says why there is none. */
export async function requestStageDevice(
  gpu: GPU | undefined,
): Promise<{ device: GPUDevice; software: boolean } | { reason: Message }> {
  if (gpu === undefined) return { reason: say('gpu.noWebGpu') };
  try {
    const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
    if (adapter === null) return { reason: say('gpu.noAdapter') };
    const { maxTextureDimension2D, maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
    const device = await adapter.requestDevice({
      requiredFeatures: adapter.features.has('timestamp-query') ? ['timestamp-query'] : [],
      requiredLimits: { maxTextureDimension2D, maxBufferSize, maxStorageBufferBindingSize },
    });
    return { device, software: isSoftware(adapter.info) };
  } catch (error) {
    return { reason: say('gpu.noDevice', { cause: error instanceof Error ? error.message : String(error) }) };
  }
}

/** Older browsers give no `info`. */
export function isSoftware(info: GPUAdapterInfo | undefined): boolean {
  if (info === undefined) return false;
  return info.isFallbackAdapter || /swiftshader|llvmpipe|warp/i.test(`${info.architecture} ${info.description}`);
}
