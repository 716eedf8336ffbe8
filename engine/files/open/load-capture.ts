import { namingAsync } from '../../../formats/base/message.ts';
import { readBvh } from '../../../formats/bvh/read-bvh.ts';
import { type InputFile, labelOfFile } from './input-file.ts';
import type { LoadOptions } from './load-model.ts';
import type { Opened } from './opened.ts';
import { captureFacts, openedCapture } from './opened-capture.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export function loadForeign(
  file: InputFile,
  bytes: Bytes,
  kind: 'gltf' | 'bvh',
  options: LoadOptions,
): Promise<Opened[]> {
  return namingAsync(labelOfFile(file), async () =>
    kind === 'bvh'
      ? [openedCapture(file, readBvh(bytes))]
      : (await import('./load-gltf.ts')).loadGltf(file, bytes, options),
  );
}

/** Like `describeFile`, for glTF and BVH. */
export async function describeForeign(file: InputFile, bytes: Bytes, kind: 'gltf' | 'bvh') {
  if (kind === 'gltf')
    return { facts: { kind, ...(await (await import('./load-gltf.ts')).gltfFacts(file, bytes)) }, warnings: [] };
  const { capture, warnings } = readBvh(bytes);
  return { facts: { kind, ...captureFacts(capture) }, warnings };
}
