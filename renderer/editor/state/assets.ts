import { create } from 'zustand';
import { assetKey } from '../../../engine/document/project.ts';
import type { LoadedModel, Media } from '../../../engine/files/open/load-model.ts';
import { type ImageFile, isImageFile, type ModelAsset, type TextureImage } from '../../../engine/gpu/scene.ts';
import type { Message } from '../../../formats/base/message.ts';

export type DecodedModel = LoadedModel & Pick<ModelAsset, 'images'>;

export interface DecodedImage extends Media {
  readonly image: TextureImage;
}

/** The loaded files that the document and its history refer to, by `assetKey`. */
export interface Assets {
  readonly models: ReadonlyMap<string, DecodedModel>;
  readonly images: ReadonlyMap<string, DecodedImage>;
  /** Songs and reference videos, as their files' bytes. */
  readonly media: ReadonlyMap<string, Media>;
}

export interface NewAssets {
  readonly models?: readonly DecodedModel[];
  readonly images?: readonly DecodedImage[];
  readonly media?: readonly Media[];
}

export const NO_ASSETS: Assets = { models: new Map(), images: new Map(), media: new Map() };

export const useAssets = create<Assets>(() => NO_ASSETS);

/**
 * Adds assets. A reopened model replaces the old entry, so that changed textures show, but keeps its GPU mesh. Image files
 * with the same contents become one object, so that they are uploaded once.
 */
export function withAssets(assets: Assets, { models = [], images = [], media = [] }: NewAssets): Assets {
  const nextModels = new Map(assets.models);
  const files = new Map<string, ImageFile>();
  function known(image: DecodedModel['images'][number]): typeof image {
    if (!isImageFile(image)) return image;
    if (!files.has(image.hash)) files.set(image.hash, image);
    return files.get(image.hash);
  }
  for (const held of assets.models.values()) held.images.forEach(known);
  for (const loaded of models) {
    const key = assetKey(loaded.ref);
    nextModels.set(key, {
      ...loaded,
      model: nextModels.get(key)?.model ?? loaded.model,
      images: loaded.images.map(known),
    });
  }
  const nextImages = new Map(assets.images);
  for (const image of images) nextImages.set(assetKey(image.ref), image);
  const nextMedia = new Map(assets.media);
  for (const file of media) nextMedia.set(assetKey(file.ref), file);
  return { models: nextModels, images: nextImages, media: nextMedia };
}

/** Marks the textures that are this file, which could not be decoded. */
export function withDamaged(assets: Assets, file: ImageFile, error: Message): Assets {
  const marked = (loaded: DecodedModel): DecodedModel => ({
    ...loaded,
    textures: loaded.textures.map((texture, at) => (loaded.images[at] === file ? { ...texture, error } : texture)),
    images: loaded.images.map((image) => (image === file ? undefined : image)),
  });
  const users = [...assets.models.values()].filter(({ images }) => images.includes(file));
  return users.length > 0 ? withAssets(assets, { models: users.map(marked) }) : assets;
}
