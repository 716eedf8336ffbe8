import { mat4d } from 'wgpu-matrix';
import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError } from '../../../formats/base/message.ts';
import { type Animation, type Capture, type Channel, durationOf } from '../../../formats/capture/capture.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import type { Transform } from '../../math/transform.ts';
import { cross, dot, scaled, vec3At } from '../../math/vectors.ts';
import { rotationOfAxes } from './aim-rotations.ts';
import { say } from './messages.ts';
import { sampleChannel } from './sample-channel.ts';

export const NO_ANIMATION: Animation = { name: '', channels: [] };

/** The number of frames at 30 a second, from time 0 to the frame nearest the last key. */
export function frameCountOf(animation: Animation): number {
  return Math.round(durationOf(animation) * FRAMES_PER_SECOND) + 1;
}

/** The node's parent first, and the root last. */
export function ancestorsOfNode({ nodes }: Pick<Capture, 'nodes'>, node: number): number[] {
  const line: number[] = [];
  for (let above = nodes[node].parent; above >= 0; above = nodes[above].parent) line.push(above);
  return line;
}

/** These nodes and all their ancestors, parents first. */
export function withAncestors({ nodes }: Pick<Capture, 'nodes'>, wanted: Iterable<number>): number[] {
  const reached = new Set(wanted);
  for (const node of reached) if (nodes[node].parent >= 0) reached.add(nodes[node].parent);
  return [...reached].sort((a, b) => a - b);
}

/** Column-major world matrices, by node. They belong to the player, and its next call overwrites them. */
export type Worlds = ReadonlyMap<number, Float64Array>;

/** Returns a function that gives the world matrices of the `wanted` nodes on a frame, with `root` applied last. */
export function nodePlayer(
  capture: Capture,
  animation: Animation,
  wanted: Iterable<number>,
  root: Float64Array = mat4d.identity(),
): (frame: number) => Worlds {
  const worlds = new Map<number, Float64Array>(withAncestors(capture, wanted).map((node) => [node, mat4d.identity()]));
  if (worlds.size * frameCountOf(animation) > LIMITS.capturedPoses) {
    throw new InputError(say('retarget.tooMuch', { joints: worlds.size, frames: frameCountOf(animation) }));
  }
  const channels = new Map<string, Channel>();
  for (const channel of animation.channels)
    if (worlds.has(channel.node)) channels.set(channel.node + channel.path, channel);
  const steps = Array.from(worlds, ([index, world]) => {
    const node = capture.nodes[index];
    const parts = (['translation', 'rotation', 'scale'] as const).map((path) => ({
      value: Float64Array.from(node[path]),
      channel: channels.get(index + path),
    }));
    return { world, parent: worlds.get(node.parent) ?? root, parts };
  });
  const local = mat4d.create();
  return (frame) => {
    for (const { world, parent, parts } of steps) {
      for (const { value, channel } of parts) if (channel) sampleChannel(channel, frame / FRAMES_PER_SECOND, value);
      mat4d.setTranslation(mat4d.fromQuat(parts[1].value, local), parts[0].value, local);
      mat4d.multiply(parent, mat4d.scale(local, parts[2].value, local), world);
    }
    return worlds;
  };
}

/** Drops the scale. A mirroring matrix has all three axes negated, which preserves the rotation between two such. */
export function transformOfMatrix(matrix: ArrayLike<number>): Transform {
  const [x, y, z] = [vec3At(matrix, 0), vec3At(matrix, 4), vec3At(matrix, 8)];
  const sign = dot(cross(x, y), z) < 0 ? -1 : 1;
  return { position: vec3At(matrix, 12), rotation: rotationOfAxes(scaled(x, sign), scaled(y, sign)) };
}
