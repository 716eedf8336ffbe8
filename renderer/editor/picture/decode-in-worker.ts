import type { ImageFile, TextureImage } from '../../../engine/gpu/scene.ts';
import { InputError } from '../../../formats/base/message.ts';
import { runInWorker } from '../../base/workers/run-in-worker.ts';
import { useAssets, withDamaged } from '../state/assets.ts';
import type { TextureWorker } from '../workers/texture.worker.ts';

/** Decodes a texture for a renderer. A damaged one is marked in the loaded assets, so that Problems lists it. */
export async function decodeInWorker(file: ImageFile): Promise<TextureImage | undefined> {
  const worker = new Worker(new URL('../workers/texture.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await runInWorker<TextureWorker, TextureImage>(worker, (api) => api.decode(file.bytes));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    useAssets.setState((assets) => withDamaged(assets, file, error.reason));
    return undefined;
  }
}
