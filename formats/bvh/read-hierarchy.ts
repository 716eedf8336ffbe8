import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import type { Vec3 } from '../base/vectors.ts';
import { say } from './messages.ts';
import type { Words } from './words.ts';

export interface BvhChannel {
  readonly kind: 'position' | 'rotation' | 'scale';
  readonly axis: number;
  /** Its place in a frame's row. */
  readonly column: number;
}

export interface BvhJoint {
  readonly name: string;
  readonly parent: number;
  offset: Vec3;
  /** In the file's order, which lists the outermost rotation first. */
  readonly channels: BvhChannel[];
}

const MAX_NAME_WORDS = 16;

/** A name may hold spaces. */
function readName(words: Words): string {
  const parts: string[] = [];
  while (words.next !== '{' && words.next !== '' && parts.length < MAX_NAME_WORDS) parts.push(words.take());
  words.expect('{');
  return parts.join(' ');
}

function readChannels(words: Words, joint: BvhJoint, firstColumn: number): number {
  const count = words.number();
  let column = firstColumn;
  while (column - firstColumn < count) {
    const [, axis, kind] = /^([xyz])(position|rotation|scale)$/.exec(words.next.toLowerCase()) ?? [];
    if (!kind) throw words.next ? new InputError(say('bvh.badChannel', words.place())) : words.unexpected('a channel');
    words.take();
    joint.channels.push({ kind: kind as BvhChannel['kind'], axis: 'xyz'.indexOf(axis), column: column++ });
  }
  return column;
}

/** Reads up to and including the word MOTION. An end site becomes a joint without channels. */
export function readHierarchy(words: Words): { joints: BvhJoint[]; columns: number } {
  const joints: BvhJoint[] = [];
  const open: number[] = [];
  let columns = 0;
  const begin = (name: string): void => {
    const { line } = words;
    if (open.length >= LIMITS.nesting) throw new InputError(say('bvh.tooDeep', { line, limit: LIMITS.nesting }));
    if (joints.length >= LIMITS.nodes) throw new InputError(say('bvh.tooManyJoints', { limit: LIMITS.nodes }));
    open.push(joints.push({ name, parent: open.at(-1) ?? -1, offset: [0, 0, 0], channels: [] }) - 1);
  };
  words.expect('HIERARCHY');
  while (open.length > 0 || joints.length === 0 || !words.skip('MOTION')) {
    const joint = joints[open[open.length - 1]];
    if (words.skip('ROOT') || words.skip('JOINT')) begin(readName(words));
    else if (!joint) throw words.unexpected(joints.length === 0 ? 'ROOT' : 'MOTION');
    else if (words.skip('End') || words.skip('EndSite')) {
      readName(words);
      begin(`${joint.name} End`);
    } else if (words.skip('OFFSET')) joint.offset = [words.number(), words.number(), words.number()];
    else if (words.skip('CHANNELS')) columns = readChannels(words, joint, columns);
    else if (words.skip('}')) open.pop();
    else throw words.unexpected('OFFSET, CHANNELS, JOINT, End Site or }');
  }
  return { joints, columns };
}
