import { type Gltf, openGltf } from '../../../formats/gltf/container.ts';
import { readStage } from '../../../formats/gltf/read-stage.ts';
import type { InputFile } from './input-file.ts';
import type { ReadModel } from './load-model.ts';

export interface GltfFile {
  readonly gltf: Gltf;
  /** Reads the file's meshes as a stage or a prop, whatever else it holds. */
  stage(): Promise<ReadModel>;
}

/** Data files are looked up like any other asset, so a URI cannot reach anything else. */
export async function openGltfFile(file: InputFile, bytes: Uint8Array): Promise<GltfFile> {
  const buffers: { stored: string; bytes: Uint8Array<ArrayBuffer> }[] = [];
  const gltf = await openGltf(bytes, async (stored) => {
    const data = await (await file.findAsset(stored))?.read();
    if (data) buffers.push({ stored, bytes: data });
    return data;
  });
  return { gltf, stage: async () => ({ ...(await readStage(gltf)), buffers }) };
}
