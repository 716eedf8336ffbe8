import pLimit from 'p-limit';
import { InputError, type Message, naming, namingAsync } from '../../../formats/base/message.ts';
import type { CubeTable } from '../../../formats/cube/color-table.ts';
import { detectKind } from '../../../formats/detect/detect-kind.ts';
import { readImage } from '../../../formats/images/read-image.ts';
import { trimName } from '../../../formats/names/match-name.ts';
import { isBufferName, isImageName } from '../../../formats/paths/asset-types.ts';
import { readPmd } from '../../../formats/pmd/read-pmd.ts';
import { type Model, SphereMode } from '../../../formats/pmx/model.ts';
import { readPmx } from '../../../formats/pmx/read-pmx.ts';
import { decodeText } from '../../../formats/text/decode-text.ts';
import { readX } from '../../../formats/x/read-x.ts';
import type { Actor, AssetRef } from '../../document/project.ts';
import { baseName, type InputFile, labelOfFile, orInputError, referTo } from './input-file.ts';
import { say } from './messages.ts';

/** Enough to keep a disk busy. */
const TEXTURES_AT_ONCE = 4;
const MAX_README_BYTES = 2 ** 20;

export interface LoadedTexture {
  /** The image file. Entries that name the same file share one array. */
  readonly bytes?: Uint8Array<ArrayBuffer>;
  /** True if the texture is needed and was not found. */
  readonly missing?: boolean;
  /** Why the texture cannot be used, although it was found. */
  readonly error?: Message;
  /** True if the texture is stored inside the model's own file. */
  readonly held?: boolean;
}

export interface LoadedModel {
  readonly ref: AssetRef;
  readonly kind: Actor['kind'];
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly model: Model;
  readonly warnings: readonly Message[];
  /** One for each of `model.textures`. */
  readonly textures: readonly LoadedTexture[];
  readonly readmes: readonly { readonly name: string; readonly text: string }[];
  /** The data files of a .gltf, by the paths that it stores. */
  readonly buffers?: readonly { readonly stored: string; readonly bytes: Uint8Array<ArrayBuffer> }[];
  /** True if the model was read out of a project or a journal. */
  readonly embedded?: boolean;
  /** Set if this file merely has the name of a missing asset: that asset's `assetKey`. The project does not use it. */
  readonly offeredFor?: string;
}

export interface Media {
  /** What a .cube file holds. */
  readonly table?: CubeTable;
  readonly ref: AssetRef;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly embedded?: boolean;
  readonly offeredFor?: string;
}

export interface LoadOptions {
  /** False leaves textures and readmes unread, for work that draws nothing. */
  readonly textures: boolean;
  /** Called with each file's name before it is read. */
  progress?(name: string): void;
}

function usedTextures({ materials }: Model): Set<number> {
  return new Set(
    materials.flatMap(({ texture, sphereTexture, sphereMode, toon, sharedToon }) => [
      texture,
      sphereMode === SphereMode.off ? -1 : sphereTexture,
      sharedToon ? -1 : toon,
    ]),
  );
}

/** Paths that name no file, or one that MMD itself supplies. */
function isOptional(path: string): boolean {
  return /^(toon(0\d|10)\.bmp|screen\.bmp|\s*)$/i.test(trimName(baseName(path)));
}

/** A reader's result. `held` has the bytes of the textures that are stored in the file itself. */
export interface ReadModel extends Pick<LoadedModel, 'buffers'> {
  readonly model: Model;
  readonly warnings: readonly Message[];
  readonly held?: readonly (Uint8Array<ArrayBuffer> | undefined)[];
}

async function loadTextures(
  owner: InputFile,
  { model, held }: ReadModel,
  options: LoadOptions,
): Promise<LoadedTexture[]> {
  const used = usedTextures(model);
  const byFile = new Map<string, Promise<LoadedTexture>>();
  const read = async (file: InputFile): Promise<LoadedTexture> => {
    options.progress?.(file.name);
    const bytes = await orInputError(async () => {
      const content = await file.read();
      // A file without an image extension is kept, and so packed into projects, only if it really is an image.
      if (!isImageName(file.name)) readImage(content);
      return content;
    });
    return bytes instanceof InputError ? { error: bytes.reason } : { bytes };
  };
  return pLimit(TEXTURES_AT_ONCE).map(model.textures, async (path, index) => {
    const wanted = options.textures && used.has(index);
    if (held?.[index]) return wanted ? { bytes: held[index], held: true } : {};
    const file =
      wanted && !(model.scenery && isBufferName(path)) ? await orInputError(() => owner.findAsset(path)) : undefined;
    if (file instanceof InputError) return { error: file.reason };
    if (!file) return wanted && !isOptional(path) ? { missing: true } : {};
    const place = `${file.path ?? path}|${file.entry ?? ''}`;
    const texture = byFile.get(place) ?? read(file);
    byFile.set(place, texture);
    return texture;
  });
}

export async function loadReadmes(owner: InputFile): Promise<LoadedModel['readmes']> {
  const files = await orInputError(() => owner.readmes());
  const readmes: { name: string; text: string }[] = [];
  for (const file of files instanceof InputError ? [] : files) {
    const bytes = await orInputError(() => file.read());
    if (bytes instanceof InputError || bytes.length > MAX_README_BYTES) continue;
    readmes.push({ name: file.name, text: decodeText(bytes) });
  }
  return readmes;
}

/** Loads the textures and readmes of a parsed model. A missing or damaged texture never stops it from opening. */
export async function finishModel(
  file: InputFile,
  bytes: Uint8Array<ArrayBuffer>,
  kind: Actor['kind'],
  read: ReadModel,
  options: LoadOptions,
): Promise<LoadedModel> {
  return {
    ref: await referTo(file, bytes),
    kind,
    bytes,
    model: read.model,
    warnings: read.warnings,
    ...(read.buffers && { buffers: read.buffers }),
    textures: await loadTextures(file, read, options),
    readmes: options.textures ? await loadReadmes(file) : [],
  };
}

/** Loads a PMX or PMD as a model, or a .x or glTF as an accessory. */
export async function loadModel(
  file: InputFile,
  bytes: Uint8Array<ArrayBuffer>,
  options: LoadOptions,
): Promise<LoadedModel> {
  const kind = detectKind(bytes, file.name);
  if (kind === 'gltf') {
    const { openGltfFile } = await import('./gltf-file.ts');
    const stage = await namingAsync(labelOfFile(file), async () => (await openGltfFile(file, bytes)).stage());
    return finishModel(file, bytes, 'accessory', stage, options);
  }
  const read = kind === 'pmx' ? readPmx : kind === 'pmd' ? readPmd : kind === 'x' ? readX : undefined;
  if (!read) throw new InputError(say('open.notAsset'), labelOfFile(file));
  const parsed = naming(labelOfFile(file), () => read(bytes));
  return finishModel(file, bytes, kind === 'x' ? 'accessory' : 'model', parsed, options);
}

export async function loadMedia(file: InputFile, bytes: Uint8Array<ArrayBuffer>): Promise<Media> {
  naming(labelOfFile(file), () => readImage(bytes));
  return { ref: await referTo(file, bytes), bytes };
}

/** Marks the textures that are invalid images, as far as that can be told without a browser's decoders. */
export function withCheckedTextures(loaded: LoadedModel): LoadedModel {
  const textures = loaded.textures.map((texture) => {
    try {
      if (texture.bytes) readImage(texture.bytes);
      return texture;
    } catch (error) {
      if (error instanceof InputError) return { error: error.reason };
      throw error;
    }
  });
  return { ...loaded, textures };
}
