import type { Accessor, Animation, Node } from '@gltf-transform/core';
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { Writer } from './writer.ts';
import { ZOOM, ZoomExtension } from './zoom-extension.ts';

/** A smaller change than this is rounding noise, in metres or in a quaternion's components. */
const STILL = 2e-7;
/** How long a jump takes, in seconds. */
const JUMP = 1e-4;

const TYPES = { translation: 'VEC3', rotation: 'VEC4', scale: 'VEC3', weights: 'SCALAR', yfov: 'SCALAR' } as const;

/** The nearest 32-bit time that is strictly earlier. */
const justBefore = (seconds: number): number => Math.fround(seconds * (1 - 2 ** -23));

export interface Recorder {
  /** Returns a function to call with each frame's value in order. A value that never leaves `rest` gets no channel. */
  channel(node: Node, path: keyof typeof TYPES, rest: readonly number[]): (value: readonly number[]) => void;
  /** The node's channels hold their values right up to these frames, counted from the first, and then jump. */
  jumpAt(node: Node, frames: Iterable<number>): void;
  finish(name: string): void;
}

interface Recording {
  readonly node: Node;
  readonly path: keyof typeof TYPES;
  readonly size: number;
  values?: Float32Array;
}

/** Each key's time, and the frame whose value it takes. Frames in the middle of a hold get no key. */
function planKeys(values: Float32Array, size: number, jumps: ReadonlySet<number>): [number, number][] {
  const count = values.length / size;
  const changes = (frame: number): boolean => {
    for (let at = frame * size; at < frame * size + size; at++) if (values[at] !== values[at - size]) return true;
    return false;
  };
  const keys: [number, number][] = [];
  for (let frame = 0; frame < count; frame++) {
    const time = frame / FRAMES_PER_SECOND;
    if (frame > 0 && jumps.has(frame))
      keys.push([justBefore(justBefore(time) - JUMP), frame - 1], [justBefore(time), frame]);
    else if (frame === 0 || frame === count - 1 || changes(frame) || changes(frame + 1)) keys.push([time, frame]);
  }
  return keys;
}

/** Records one animation of `count` frames, with linear interpolation. */
export function createRecorder(writer: Writer, count: number): Recorder {
  const recordings: Recording[] = [];
  const jumps = new Map<Node, Set<number>>();
  let everyFrame: Accessor | undefined;

  function write(animation: Animation, { node, path, size }: Recording, values: Float32Array): void {
    const keys = planKeys(values, size, jumps.get(node) ?? new Set());
    const times = (): Accessor =>
      writer.accessor(
        'SCALAR',
        Float32Array.from(keys, ([time]) => time),
      );
    const isDense = keys.length === count && !jumps.has(node);
    if (isDense) everyFrame ??= times();
    const output = new Float32Array(keys.length * size);
    for (const [key, [, frame]] of keys.entries())
      output.set(values.subarray(frame * size, frame * size + size), key * size);
    const sampler = writer.document
      .createAnimationSampler()
      .setInput((isDense && everyFrame) || times())
      .setOutput(writer.accessor(TYPES[path], output));
    animation.addSampler(sampler);
    const channel = writer.document.createAnimationChannel().setSampler(sampler);
    if (path === 'yfov') writer.document.createExtension(ZoomExtension);
    animation.addChannel(
      path === 'yfov' ? channel.setTargetPath(ZOOM) : channel.setTargetNode(node).setTargetPath(path),
    );
  }

  return {
    channel(node, path, rest) {
      const size = rest.length;
      const recording: Recording = { node, path, size };
      recordings.push(recording);
      let [last, frame] = [rest, 0];
      return (given) => {
        // Not every player takes the shorter arc by itself.
        const isFar = path === 'rotation' && given.reduce((sum, part, at) => sum + part * last[at], 0) < 0;
        const value = isFar ? given.map((part) => -part) : given;
        if (value.some((part, at) => Math.abs(part - last[at]) > STILL)) {
          last = value;
          if (!recording.values) {
            writer.reserve(count * size * 4);
            recording.values = new Float32Array(count * size).map((_, at) => rest[at % size]);
          }
        }
        recording.values?.set(last, frame * size);
        frame++;
      };
    },
    jumpAt(node, frames) {
      const known = jumps.get(node) ?? new Set();
      for (const frame of frames) known.add(frame);
      jumps.set(node, known);
    },
    finish(name) {
      if (!recordings.some(({ values }) => values)) return;
      const animation = writer.document.createAnimation(name);
      for (const recording of recordings) if (recording.values) write(animation, recording, recording.values);
    },
  };
}
