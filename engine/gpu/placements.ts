import type { Scenery } from '../../formats/pmx/model.ts';
import { loadRigid, RIGID, rotateVector } from '../math/rigid.ts';
import type { Pose } from '../playback/skeleton/pose.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import { holdsAlready } from './send-if-new.ts';

export const PLACEMENT_BUFFERS: readonly GPUVertexBufferLayout[] = [
  {
    arrayStride: 64,
    stepMode: 'instance',
    attributes: [0, 1, 2, 3].map((column) => ({
      shaderLocation: 3 + column,
      offset: column * 16,
      format: 'float32x3',
    })),
  },
  { arrayStride: 4, attributes: [{ shaderLocation: 7, offset: 0, format: 'unorm8x4' }] },
];

/** The world matrices of one actor's instanced meshes. The vertices stay at rest; the matrices include the pose. */
export interface Placements {
  readonly buffer: GPUBuffer;
  setPose(pose: Pose): void;
}

export function createPlacements(tracker: ResourceTracker, { placements }: Scenery): Placements {
  const worlds = new Float32Array(placements.length);
  const buffer = tracker.bufferOf(worlds, GPUBufferUsage.VERTEX);
  // The actor's transform, then its scale.
  const [root, sent] = [new Float64Array(RIGID + 1), new Float64Array(RIGID + 1).fill(Number.NaN)];
  return {
    buffer,
    setPose(pose) {
      loadRigid(root, pose, 0);
      root[RIGID] = pose.scale;
      if (holdsAlready(sent, root)) return;
      worlds.set(placements);
      for (let column = 0; column < worlds.length; column += 4) {
        rotateVector(worlds, column, root, 3);
        for (let i = 0; i < 3; i++) worlds[column + i] = worlds[column + i] * pose.scale + root[i] * worlds[column + 3];
      }
      tracker.device.queue.writeBuffer(buffer, 0, worlds);
    },
  };
}
