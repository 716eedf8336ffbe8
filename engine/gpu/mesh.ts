import type { Message } from '../../formats/base/message.ts';
import type { Steps } from '../../formats/base/steps.ts';
import type { Material, Model, Scenery } from '../../formats/pmx/model.ts';
import { say } from './messages.ts';
import { BONE_WORDS, countDeltas, DELTA_WORDS, type PackedMesh, packingMesh, REST_WORDS } from './pack-mesh.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import { RestColumn } from './shaders/inputs.ts';

const MAX_MATERIALS = 16_384;

/** A material that has triangles. */
export interface MeshPart {
  readonly material: Material;
  readonly materialIndex: number;
  readonly firstIndex: number;
  readonly indexCount: number;
  readonly run?: Scenery['runs'][number];
}

/** The GPU buffers that all actors with the same model share. */
export interface Mesh {
  readonly model: Model;
  readonly parts: readonly MeshPart[];
  readonly indices: GPUBuffer;
  readonly rest: GPUBuffer;
  readonly deltas: GPUBuffer;
  readonly sdef: GPUBuffer;
  readonly colors?: GPUBuffer;
}

/** The reason why the renderer cannot draw this model, if there is one. */
export function whyNotDrawn(model: Model, limits: GPUSupportedLimits): Message | undefined {
  const count = model.materials.length;
  if (count > MAX_MATERIALS) return say('gpu.tooManyMaterials', { count, limit: MAX_MATERIALS });
  const words = Math.max(
    model.vertices.count * REST_WORDS,
    countDeltas(model.morphs) * DELTA_WORDS,
    (model.bones.length + 1) * BONE_WORDS,
    model.morphs.length,
    model.indices.length,
  );
  const fits = words * 4 <= Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize);
  return fits ? undefined : say('gpu.meshTooLarge');
}

function uploadColumns(tracker: ResourceTracker, columns: PackedMesh['rest'], vertices: number): GPUBuffer {
  const buffer = tracker.buffer(vertices * REST_WORDS * 4, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST);
  for (const name of Object.keys(RestColumn) as (keyof typeof RestColumn)[]) {
    const [column, start] = [columns[name], RestColumn[name] * vertices * 4];
    if (column) tracker.device.queue.writeBuffer(buffer, start, column.buffer, column.byteOffset, column.byteLength);
  }
  return buffer;
}

/** Returns undefined for a model that has no triangles or exceeds the device's limits. */
export function* uploadMesh(tracker: ResourceTracker, model: Model): Steps<Mesh | undefined> {
  if (model.vertices.count === 0 || whyNotDrawn(model, tracker.device.limits) !== undefined) return undefined;
  const parts = partsOf(model);
  if (parts.length === 0) return undefined;
  const { rest, deltas, sdef } = yield* packingMesh(model);
  yield;
  const columns = uploadColumns(tracker, rest, model.vertices.count);
  yield;
  return {
    model,
    parts,
    indices: tracker.bufferOf(model.indices, GPUBufferUsage.INDEX),
    rest: columns,
    deltas: tracker.bufferOf(deltas, GPUBufferUsage.STORAGE),
    sdef: tracker.bufferOf(sdef, GPUBufferUsage.STORAGE),
    colors: model.scenery && tracker.bufferOf(model.scenery.colors, GPUBufferUsage.VERTEX),
  };
}

function partsOf({ materials, indices, scenery }: Model): MeshPart[] {
  const parts: MeshPart[] = [];
  let firstIndex = 0;
  materials.forEach((material, materialIndex) => {
    const indexCount = Math.max(0, Math.min(material.indexCount, indices.length - firstIndex));
    if (indexCount >= 3)
      parts.push({ material, materialIndex, firstIndex, indexCount, run: scenery?.runs[materialIndex] });
    firstIndex += indexCount;
  });
  return parts;
}
