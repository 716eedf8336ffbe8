import type { Model } from '../../formats/pmx/model.ts';
import type { Pose } from '../playback/skeleton/pose.ts';
import type { Mesh } from './mesh.ts';
import { BONE_WORDS, SKINNED_WORDS } from './pack-mesh.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import { createSender } from './send-if-new.ts';
import { SKIN_GROUP_SIZE } from './shaders/skin.ts';

/** One actor's posed vertices, which the surface, edge and shadow passes share. */
export interface Skinning {
  readonly vertices: GPUBuffer;
  /** True from a change of pose until `dispatch`. */
  isStale: boolean;
  setPose(pose: Pose): void;
  dispatch(pass: GPUComputePassEncoder): void;
  free(): void;
}

export function createSkinning(tracker: ResourceTracker, pipeline: GPUComputePipeline, mesh: Mesh): Skinning {
  const { device } = tracker;
  const { model } = mesh;
  const bones = new Float32Array((model.bones.length + 1) * BONE_WORDS);
  bones.set([0, 0, 0, 1, 0, 0, 0, 1]);
  // NaN equals nothing, so the first pose always counts as new.
  const sentBones = new Float32Array(bones.length).fill(Number.NaN);
  const sentWeights = new Float32Array(model.morphs.length);
  const boneBuffer = tracker.bufferOf(bones, GPUBufferUsage.STORAGE);
  const weightBuffer = tracker.bufferOf(sentWeights, GPUBufferUsage.STORAGE);
  const size = model.vertices.count * SKINNED_WORDS * 4;
  const vertices = tracker.buffer(size, GPUBufferUsage.STORAGE | GPUBufferUsage.VERTEX);
  const inputs = [mesh.rest, mesh.deltas, mesh.sdef, boneBuffer, weightBuffer];
  const group = device.createBindGroup({
    layout: pipeline.getBindGroupLayout(0),
    entries: [
      ...inputs.map((buffer, binding) => ({ binding, resource: { buffer } })),
      { binding: inputs.length, resource: { buffer: vertices, size } },
    ],
  });
  const groups = Math.ceil(model.vertices.count / SKIN_GROUP_SIZE);
  const rows = Math.ceil(groups / device.limits.maxComputeWorkgroupsPerDimension);

  const sendBones = createSender(device, boneBuffer, sentBones);
  const sendWeights = createSender(device, weightBuffer, sentWeights);

  return {
    vertices,
    isStale: false,
    setPose(pose) {
      packBones(model, pose, bones);
      const moved = sendBones(bones);
      if (sendWeights(pose.morphWeights) || moved) this.isStale = true;
    },
    dispatch(pass) {
      this.isStale = false;
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      pass.dispatchWorkgroups(Math.ceil(groups / rows), rows);
    },
    free: () => tracker.free(boneBuffer, weightBuffer, vertices),
  };
}

/** Packs each bone, from slot 1 on, as the rotation, translation and scale from rest space to world space. */
function packBones({ bones }: Model, { positions, rotations, scale }: Pose, out: Float32Array): void {
  for (let bone = 0; bone < bones.length; bone++) {
    const rest = bones[bone].position;
    const x = rotations[bone * 4];
    const y = rotations[bone * 4 + 1];
    const z = rotations[bone * 4 + 2];
    const w = rotations[bone * 4 + 3];
    const tx = 2 * (y * rest[2] - z * rest[1]);
    const ty = 2 * (z * rest[0] - x * rest[2]);
    const tz = 2 * (x * rest[1] - y * rest[0]);
    const at = (bone + 1) * BONE_WORDS;
    out[at] = x;
    out[at + 1] = y;
    out[at + 2] = z;
    out[at + 3] = w;
    out[at + 4] = positions[bone * 3] - scale * (rest[0] + w * tx + y * tz - z * ty);
    out[at + 5] = positions[bone * 3 + 1] - scale * (rest[1] + w * ty + z * tx - x * tz);
    out[at + 6] = positions[bone * 3 + 2] - scale * (rest[2] + w * tz + x * ty - y * tx);
    out[at + 7] = scale;
  }
}
