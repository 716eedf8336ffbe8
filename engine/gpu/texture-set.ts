import { stepless } from '../../formats/base/steps.ts';
import type { Pixels } from '../../formats/images/pixels.ts';
import { type Material, SphereMode } from '../../formats/pmx/model.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import { type ImageFile, isImageFile, type ModelAsset, type TextureImage } from './scene.ts';
import { type DecodeImage, streamImage } from './stream-image.ts';
import { type UploadedImage, uploadImage } from './textures.ts';
import { sharedToon } from './toon-ramps.ts';
import { createUploads } from './uploads.ts';

/** What one material samples. An image that it lacks is undefined. */
export type MaterialImages = Record<'main' | 'sphere' | 'toon', UploadedImage | undefined>;

/**
 * One model's textures on the GPU. Its image files are streamed, and take the place of their placeholders all at once, so
 * that the model is never a patchwork.
 */
export interface TextureSet {
  /** What is bound in place of an image that a material lacks. */
  white(): UploadedImage;
  imagesOf(material: Material): MaterialImages;
  /** False while `imagesOf` gives placeholders. */
  isComplete(): boolean;
  /** Streams the files that have not arrived. */
  load(): Promise<unknown>;
  /** Takes one step of uploading the images that are decoded already. Returns true if none were left. */
  advance(): boolean;
  trackers(): ResourceTracker[];
  release(): void;
}

const flat = (level: number): Pixels => ({ width: 1, height: 1, data: Uint8Array.of(level, level, level, 255) });
/** Grey stands out least against the colours that follow it, on a dark stage as on a light one. */
const [BLACK, GREY, WHITE] = [0, 168, 255].map(flat);

export function createTextureSet(
  device: GPUDevice,
  mipmap: GPURenderPipeline,
  decode: DecodeImage,
  { model, kind, images }: ModelAsset,
): TextureSet {
  const decoded = createUploads(device, (tracker, image: TextureImage) => uploadImage(tracker, mipmap, image));
  const files = createUploads(device, (tracker, file: ImageFile, freed) =>
    stepless(streamImage(tracker, mipmap, () => decode(file), freed)),
  );
  const streams = images.filter(isImageFile).map(files.use);
  let hasArrived = false;
  function isComplete(): boolean {
    hasArrived ||= streams.every(({ arrived }) => arrived);
    return hasArrived;
  }
  function imageAt(index: number, placeholder: Pixels): UploadedImage | undefined {
    const image = images[index];
    if (!isImageFile(image)) return image && decoded.use(image);
    return isComplete() ? files.use(image).arrived?.image : decoded.use(placeholder);
  }
  function toonOf(material: Material): UploadedImage | undefined {
    const [own, shared] = [
      material.sharedToon ? undefined : imageAt(material.toon, WHITE),
      sharedToon(model, material),
    ];
    return own ?? (shared && decoded.use(shared));
  }
  return {
    white: () => decoded.use(WHITE),
    imagesOf(material) {
      const { texture, sphereTexture, sphereMode } = material;
      const hasSphere = sphereMode > SphereMode.off && sphereMode <= SphereMode.subTexture;
      return {
        main: imageAt(texture, GREY),
        sphere: hasSphere ? imageAt(sphereTexture, sphereMode === SphereMode.add ? BLACK : WHITE) : undefined,
        toon: kind === 'model' ? toonOf(material) : undefined,
      };
    },
    isComplete,
    load: () => Promise.all(streams.map((stream) => stream.load())),
    advance: () => images.every((image) => !image || isImageFile(image) || decoded.advance(image)),
    trackers: () => [...decoded.trackers(), ...files.trackers()],
    release() {
      decoded.release();
      files.release();
    },
  };
}
