import { orInputError, referTo } from '../../../engine/files/open/input-file.ts';
import type { LoadedModel } from '../../../engine/files/open/load-model.ts';
import { decodeTexture } from '../../../engine/gpu/decode-texture.ts';
import type { ImageFile, TextureImage } from '../../../engine/gpu/scene.ts';
import { InputError } from '../../../formats/base/message.ts';
import { readImage } from '../../../formats/images/read-image.ts';
import type { DecodedModel } from '../state/assets.ts';

/** A model's smallest textures, up to this many texels in all, take too little time to be worth a placeholder. */
const TEXELS_AT_ONCE = 2 ** 20;

/**
 * Decodes a model's small textures, and leaves the others for the renderer to stream. One that fails is marked with its
 * error, and the model is drawn without it.
 */
export async function decodeModel(loaded: LoadedModel): Promise<DecodedModel> {
  let texelsLeft = TEXELS_AT_ONCE;
  async function imageOf(bytes: Uint8Array): Promise<TextureImage | ImageFile> {
    // Reading the size of a BMP, TGA or DDS decodes it, so a long file is not even looked at.
    const { width, height } = bytes.length <= 4 * texelsLeft ? readImage(bytes) : { width: Infinity, height: 1 };
    if (width * height > texelsLeft) return { bytes, hash: (await referTo(loaded.ref, bytes)).hash };
    texelsLeft -= width * height;
    return decodeTexture(bytes);
  }
  const files = [...new Set(loaded.textures.flatMap(({ bytes }) => bytes ?? []))].sort((a, b) => a.length - b.length);
  const found = await Promise.all(files.map((bytes) => orInputError(() => imageOf(bytes))));
  const results = loaded.textures.map(({ bytes }) => bytes && found[files.indexOf(bytes)]);
  return {
    ...loaded,
    textures: loaded.textures.map((texture, index) => {
      const result = results[index];
      return result instanceof InputError ? { ...texture, error: result.reason } : texture;
    }),
    images: results.map((result) => (result instanceof InputError ? undefined : result)),
  };
}
