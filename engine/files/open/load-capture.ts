import { InputError, namingAsync } from '../../../formats/base/message.ts';
import { readBvh } from '../../../formats/bvh/read-bvh.ts';
import { say } from '../../../formats/fbx/messages.ts';
import { type InputFile, labelOfFile } from './input-file.ts';
import type { LoadOptions } from './load-model.ts';
import type { Opened } from './opened.ts';
import { captureFacts, openedCapture } from './opened-capture.ts';

type Bytes = Uint8Array<ArrayBuffer>;
type ForeignKind = 'gltf' | 'bvh' | 'fbx';

async function readMotionOnly(bytes: Bytes, kind: 'bvh' | 'fbx'): Promise<ReturnType<typeof readBvh>> {
  return kind === 'bvh' ? readBvh(bytes) : (await import('./load-fbx.ts')).loadFbx(bytes);
}

export function loadForeign(file: InputFile, bytes: Bytes, kind: ForeignKind, options: LoadOptions): Promise<Opened[]> {
  return namingAsync(labelOfFile(file), async () => {
    if (kind === 'gltf') return (await import('./load-gltf.ts')).loadGltf(file, bytes, options);
    const read = await readMotionOnly(bytes, kind);
    if (read.capture.animations.length === 0) throw new InputError(say('fbx.noMotion'));
    return [openedCapture(file, read)];
  });
}

/** Like `describeFile`, for glTF, BVH and FBX. */
export async function describeForeign(file: InputFile, bytes: Bytes, kind: ForeignKind) {
  if (kind === 'gltf')
    return { facts: { kind, ...(await (await import('./load-gltf.ts')).gltfFacts(file, bytes)) }, warnings: [] };
  const { capture, warnings } = await readMotionOnly(bytes, kind);
  return { facts: { kind, ...captureFacts(capture) }, warnings };
}
