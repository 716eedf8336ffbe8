import { expose, transfer } from 'comlink';
import { decodeTexture, textureTransferables } from '../../../engine/gpu/decode-texture.ts';
import type { TextureImage } from '../../../engine/gpu/scene.ts';
import { carryInputErrors } from '../../base/workers/input-errors.ts';

const decoder = {
  async decode(bytes: Uint8Array): Promise<TextureImage> {
    const image = await decodeTexture(bytes);
    return transfer(image, textureTransferables([image]));
  },
};

export type TextureWorker = typeof decoder;

carryInputErrors();
expose(decoder);
