import { type Accessor, Document, type GLTF, type Scene, type TypedArray } from '@gltf-transform/core';
import { LIMITS, MIB } from '../../../../formats/base/limits.ts';
import { InputError, type Message } from '../../../../formats/base/message.ts';
import { say } from './messages.ts';

/** The GLB under construction. */
export interface Writer {
  readonly document: Document;
  readonly scene: Scene;
  readonly warnings: Message[];
  accessor(type: GLTF.AccessorType, array: TypedArray): Accessor;
  /** Counts bytes before they are allocated, and throws if the file would be too large to open again. */
  reserve(bytes: number): void;
}

export function createWriter(): Writer {
  const document = new Document();
  const [scene, buffer] = [document.createScene('Scene'), document.createBuffer()];
  document.getRoot().setDefaultScene(scene).getAsset().generator = 'Butai';
  let reserved = 0;
  return {
    document,
    scene,
    warnings: [],
    accessor: (type, array) => document.createAccessor('', buffer).setType(type).setArray(array),
    reserve(bytes) {
      reserved += bytes;
      if (reserved > LIMITS.fileBytes) throw new InputError(say('glb.tooLarge', { limit: LIMITS.fileBytes / MIB }));
    },
  };
}
