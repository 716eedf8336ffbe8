import pLimit from 'p-limit';
import { orInputError } from '../../../engine/files/open/input-file.ts';
import { type LoadedModel, TEXTURES_AT_ONCE } from '../../../engine/files/open/load-model.ts';
import { decodeTexture } from '../../../engine/gpu/decode-texture.ts';
import type { TextureImage } from '../../../engine/gpu/scene.ts';
import { InputError } from '../../../formats/base/message.ts';
import type { DecodedModel } from '../state/assets.ts';

/** Decodes a model's textures. One that fails is marked with its error, and the model is drawn without it. */
export async function decodeModel(loaded: LoadedModel, progress: (name: string) => void): Promise<DecodedModel> {
  const decoded = new Map<Uint8Array, Promise<TextureImage | InputError>>();
  const results = await pLimit(TEXTURES_AT_ONCE).map(loaded.textures, async ({ bytes }, index) => {
    if (bytes && !decoded.has(bytes)) {
      progress(loaded.model.textures[index]);
      decoded.set(
        bytes,
        orInputError(() => decodeTexture(bytes)),
      );
    }
    return bytes && decoded.get(bytes);
  });
  return {
    ...loaded,
    textures: loaded.textures.map((texture, index) => {
      const result = results[index];
      return result instanceof InputError ? { ...texture, error: result.reason } : texture;
    }),
    images: results.map((result) => (result instanceof InputError ? undefined : result)),
  };
}
