import { requestStageDevice } from '../../../engine/gpu/request-device.ts';
import { InputError } from '../../../formats/base/message.ts';

export interface Graphics {
  readonly device: GPUDevice;
  /** Resolves when the device is lost, or with the first error that no scope caught. */
  readonly failed: Promise<GPUError | undefined>;
}

let current: Promise<Graphics> | undefined;

/**
 * The page's one device. After a loss or an error, the next call asks for a new one, since a mesh or texture that could not be
 * made stays invalid for all who share it. The old device is not destroyed: an export may still be drawing on it.
 */
export function graphics(): Promise<Graphics> {
  current ??= requestStageDevice(navigator.gpu).then((result) => {
    if ('reason' in result) {
      current = undefined;
      throw new InputError(result.reason);
    }
    const { device } = result;
    const failed = new Promise<GPUError | undefined>((resolve) => {
      device.addEventListener('uncapturederror', ({ error }) => resolve(error));
      void device.lost.then(() => resolve(undefined));
    }).finally(() => {
      current = undefined;
    });
    return { device, failed };
  });
  return current;
}
