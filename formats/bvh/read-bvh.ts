import { quatn } from 'wgpu-matrix';
import { InputError, type Message } from '../base/message.ts';
import { checkFileSize, nonFiniteWarnings } from '../binary/checks.ts';
import type { Capture, CaptureNode, Channel } from '../capture/capture.ts';
import { ambiguityWarnings } from '../names/guess-code-page.ts';
import { readText } from '../text/decode-text.ts';
import { say } from './messages.ts';
import { type BvhJoint, readHierarchy } from './read-hierarchy.ts';
import { Words } from './words.ts';

/** Files round the frame time: 0.0333 means 30 frames a second, and would drift a frame in half a minute. */
function readFrameTime(words: Words): number {
  const place = words.place();
  const written = words.number();
  if (written <= 0) throw new InputError(say('bvh.frameTime', place));
  const decimals = /[.,](\d*[1-9])0*$/.exec(place.found)?.[1].length ?? 0;
  const exact = 1 / Math.round(1 / written);
  return decimals >= 3 && Math.abs(exact - written) < Math.max(10 ** -decimals, 1e-8) ? exact : written;
}

/** Rows may be wrapped or run together, but only if the total is as stated: a lost number would shift all the rest. */
function readRows(words: Words, columns: number, stated: number): Float32Array {
  let numbers = new Float32Array(1024);
  let total = 0;
  let odd: { line: number; count: number; isLast: boolean } | undefined;
  while (words.next !== '') {
    const [line, start] = [words.line, total];
    while (words.next !== '' && words.line === line) {
      if (total === numbers.length) {
        const larger = new Float32Array(total * 2);
        larger.set(numbers);
        numbers = larger;
      }
      numbers[total++] = words.number();
    }
    if (total - start !== columns) odd ??= { line, count: total - start, isLast: words.next === '' };
  }
  const isCutOff = odd?.isLast && odd.count < columns;
  if (odd && !isCutOff && total !== stated * columns) {
    throw new InputError(say('bvh.badRow', { line: odd.line, count: odd.count, expected: columns }));
  }
  return numbers.subarray(0, total - (total % columns));
}

/** Guesses whether position channels are relative to the joint's offset. Most tools write them absolute. */
function addsToOffset({ parent, offset, channels }: BvhJoint, rows: Float32Array): boolean {
  const translations = channels.filter(({ kind }) => kind === 'position');
  const distance = (offsetWeight: number): number =>
    translations.reduce((sum, { axis, column }) => sum + (rows[column] - offsetWeight * offset[axis]) ** 2, 0);
  return parent >= 0 && distance(0) < distance(1);
}

function channelsOf(joint: BvhJoint, node: number, rows: Float32Array, times: Float32Array): Channel[] {
  const columns = rows.length / times.length;
  const [translations, rotations] = ['position', 'rotation'].map((kind) =>
    joint.channels.filter((each) => each.kind === kind),
  );
  const channels: Channel[] = [];
  const add = (path: Channel['path'], size: number, valueAt: (row: number) => number[]): void => {
    const values = new Float32Array(times.length * size);
    for (let frame = 0; frame < times.length; frame++) values.set(valueAt(frame * columns), frame * size);
    channels.push({ node, path, interpolation: 'LINEAR', times, size, values });
  };
  if (translations.length > 0) {
    const offsetWeight = addsToOffset(joint, rows) ? 1 : 0;
    add('translation', 3, (row) => {
      const position = [...joint.offset];
      for (const { axis, column } of translations)
        position[axis] = rows[row + column] + offsetWeight * joint.offset[axis];
      return position;
    });
  }
  if (rotations.length > 0) {
    const about = [quatn.rotateX, quatn.rotateY, quatn.rotateZ];
    add('rotation', 4, (row) => {
      const rotation = [0, 0, 0, 1];
      for (const { axis, column } of rotations) about[axis](rotation, (rows[row + column] * Math.PI) / 180, rotation);
      return rotation;
    });
  }
  return channels;
}

/** Reads a BVH file as one animation. The format has no fixed unit or up axis. Scale channels are ignored. */
export function readBvh(bytes: Uint8Array): { capture: Capture; warnings: Message[] } {
  checkFileSize(bytes.length);
  const { text, encoding } = readText(bytes);
  const words = new Words(text);
  const { joints, columns } = readHierarchy(words);
  words.label('Frames');
  const stated = words.number();
  words.expect('Frame');
  words.label('Time');
  const frameTime = readFrameTime(words);
  const rows = readRows(words, columns, stated);
  if (rows.length === 0) throw new InputError(say('bvh.noFrames'));

  const count = rows.length / columns;
  const times = Float32Array.from({ length: count }, (_, frame) => Math.min(frame * frameTime, 1e30));
  const nodes = joints.map(
    ({ name, parent, offset }): CaptureNode => ({
      name,
      parent,
      translation: offset,
      rotation: [0, 0, 0, 1],
      scale: [1, 1, 1],
    }),
  );
  const channels = joints.flatMap((joint, node) => channelsOf(joint, node, rows, times));
  const warnings = [...ambiguityWarnings({ text, encoding }), ...nonFiniteWarnings(words.nonFinite)];
  if (count !== stated) warnings.push(say('bvh.frameCount', { stated, count }));
  return { capture: { nodes, animations: [{ name: '', channels }], isStandard: false }, warnings };
}
