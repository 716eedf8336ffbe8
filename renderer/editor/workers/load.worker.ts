import { expose, transfer } from 'comlink';
import { memoryFiles } from '../../../engine/files/open/file-set.ts';
import { type InputFile, orInputError } from '../../../engine/files/open/input-file.ts';
import { loadFiles, type OpenOptions } from '../../../engine/files/open/load-files.ts';
import type { Media } from '../../../engine/files/open/load-model.ts';
import { imagesIn, mediaIn, modelsIn, type Opened } from '../../../engine/files/open/opened.ts';
import { decodeTexture, textureTransferables } from '../../../engine/gpu/decode-texture.ts';
import { sampleFiles } from '../../../engine/sample/sample-files.ts';
import { stageFiles } from '../../../engine/sample/stage/stage.ts';
import { sampleTune } from '../../../engine/sample/tune.ts';
import { InputError } from '../../../formats/base/message.ts';
import { writeWav } from '../../../formats/sound/write-wav.ts';
import { carryInputErrors, type PlainInputError } from '../../base/workers/input-errors.ts';
import type { DecodedImage, DecodedModel } from '../state/assets.ts';
import { decodeModel } from './decode-assets.ts';
import { type FileHandle, type FileService, remoteFile } from './remote-files.ts';

export interface PageServices extends FileService {
  choose: OpenOptions['choose'];
  identified: NonNullable<OpenOptions['identified']>;
  progress(name: string): void;
}

export interface LoadResult {
  readonly opened: readonly Opened[];
  readonly models: readonly DecodedModel[];
  readonly images: readonly DecodedImage[];
  readonly media: readonly Media[];
  readonly failures: readonly PlainInputError[];
}

/** The worker ends with its job, so it can give up every buffer that the result holds instead of copying it. */
function buffersIn(result: object): ArrayBuffer[] {
  const reached = new Set<object>([result]);
  for (const value of reached) {
    const parts = ArrayBuffer.isView(value)
      ? [value.buffer]
      : value instanceof Map
        ? value.values()
        : Object.values(value);
    for (const part of parts) if (typeof part === 'object' && part !== null) reached.add(part);
  }
  return [...reached].filter((value) => value instanceof ArrayBuffer);
}

async function decode(opened: readonly Opened[], failures: InputError[]): Promise<LoadResult> {
  const models = await Promise.all(modelsIn(opened).map(decodeModel));
  const images: DecodedImage[] = [];
  for (const loaded of imagesIn(opened)) {
    const image = await orInputError(() => decodeTexture(loaded.bytes));
    if (image instanceof InputError) failures.push(new InputError(image.reason, loaded.ref.name));
    else images.push({ ...loaded, image });
  }
  const result = {
    opened: opened.filter((item) => item.kind !== 'image' || images.some(({ ref }) => ref === item.image.ref)),
    models,
    images,
    media: mediaIn(opened),
    failures: failures.map(({ reason, file }) => ({ reason, file })),
  };
  const pictures = [...models.flatMap((model) => model.images), ...images.map(({ image }) => image)];
  return transfer(result, [...new Set([...textureTransferables(pictures), ...buffersIn(result)])]);
}

async function load(files: readonly InputFile[], page: PageServices): Promise<LoadResult> {
  const { opened, failures } = await loadFiles(files, {
    textures: true,
    choose: (container, candidates) => page.choose(container, candidates),
    identified: (path, content) => page.identified(path, content),
    progress: (name) => page.progress(name),
  });
  return decode(opened, failures);
}

const loader = {
  files: (handles: readonly FileHandle[], page: PageServices): Promise<LoadResult> =>
    load(
      handles.map((handle) => remoteFile(page, handle)),
      page,
    ),
  sample: (page: PageServices): Promise<LoadResult> =>
    load(memoryFiles({ ...sampleFiles(), 'tune.wav': writeWav(sampleTune()), ...stageFiles() }), page),
  stage: (page: PageServices): Promise<LoadResult> => load(memoryFiles(stageFiles()), page),
};

export type Loader = typeof loader;

carryInputErrors();
expose(loader);
