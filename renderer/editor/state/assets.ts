import { create } from 'zustand';
import { assetKey } from '../../../engine/document/project.ts';
import type { LoadedModel, Media } from '../../../engine/files/open/load-model.ts';
import type { TextureImage } from '../../../engine/gpu/scene.ts';

export interface DecodedModel extends LoadedModel {
  /** One for each of `model.textures`. */
  readonly images: readonly (TextureImage | undefined)[];
}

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

/** Adds assets. A reopened model replaces the old entry, so that changed textures show, but keeps its GPU mesh. */
export function withAssets(assets: Assets, { models = [], images = [], media = [] }: NewAssets): Assets {
  const nextModels = new Map(assets.models);
  for (const loaded of models) {
    const key = assetKey(loaded.ref);
    nextModels.set(key, { ...loaded, model: nextModels.get(key)?.model ?? loaded.model });
  }
  const nextImages = new Map(assets.images);
  for (const image of images) nextImages.set(assetKey(image.ref), image);
  const nextMedia = new Map(assets.media);
  for (const file of media) nextMedia.set(assetKey(file.ref), file);
  return { models: nextModels, images: nextImages, media: nextMedia };
}
