import { InputError } from '../base/message.ts';
import { Budget, checkDepth, checkVersion, MOTION_OBJECTS } from './budget.ts';
import { say } from './messages.ts';

const HEADER_BYTES = 27;
/** The sizes of values, and of the elements of arrays, by their type codes. */
const SIZES: Readonly<Record<string, number>> = { C: 1, Z: 1, Y: 2, I: 4, F: 4, D: 8, L: 8 };
const ELEMENT_SIZES: Readonly<Record<string, number>> = { b: 1, c: 1, i: 4, f: 4, d: 8, l: 8 };

/**
 * Returns a copy of a binary FBX in which only the objects of motion have contents. The parser unpacks whatever it
 * meets and has no limits of its own, so the sizes that the records state are checked here first.
 */
export function pruneBinary(file: Uint8Array): ArrayBuffer {
  if (file.length < HEADER_BYTES) throw new InputError(say('fbx.cutOff'));
  const bytes = new Uint8Array(file);
  const view = new DataView(bytes.buffer);
  const isLittleEndian = bytes[22] === 0;
  const u32 = (at: number): number => view.getUint32(at, isLittleEndian);
  const version = u32(23);
  checkVersion(version);
  // A record starts with its end, its number of values and their length. From 7.5 on, each has 64 bits.
  const width = version >= 7500 ? 8 : 4;
  const field = (at: number): number => (width === 8 ? Number(view.getBigUint64(at, isLittleEndian)) : u32(at));
  const damaged = (offset: number): InputError => new InputError(say('fbx.badRecord', { offset }));
  const budget = new Budget(bytes.length);

  function measureValues(start: number, end: number): void {
    for (let at = start; at < end; ) {
      budget.addItems(1);
      const type = String.fromCharCode(bytes[at++]);
      if (type in SIZES) at += SIZES[type];
      else if ((type === 'S' || type === 'R') && at + 4 <= end) at += 4 + u32(at);
      else if (type in ELEMENT_SIZES && at + 12 <= end) {
        budget.addNumbers(u32(at), ELEMENT_SIZES[type]);
        at += 12 + u32(at + 8);
      } else throw damaged(start);
    }
  }

  /** A list of records ends at `limit`, or at a record whose end is 0. The outermost list always has one. */
  function walk(start: number, limit: number, depth: number, parent: string): void {
    checkDepth(depth);
    const overrun = (at: number): InputError => (depth === 0 ? new InputError(say('fbx.cutOff')) : damaged(at));
    for (let at = start; at < limit || depth === 0; ) {
      const nameStart = at + 3 * width + 1;
      const end = nameStart > limit ? Infinity : field(at);
      if (end === 0) return;
      if (end > limit) throw overrun(at);
      const valuesStart = nameStart + bytes[nameStart - 1];
      const body = valuesStart + field(at + 2 * width);
      if (body > end) throw damaged(at);
      budget.addItems(1);
      measureValues(valuesStart, body);
      const name = depth < 2 ? String.fromCharCode(...bytes.subarray(nameStart, valuesStart)) : '';
      if (parent === 'Objects' && !MOTION_OBJECTS.has(name)) bytes.fill(0, body, Math.min(body + width, end));
      else walk(body, end, depth + 1, name);
      at = end;
    }
  }

  walk(HEADER_BYTES, bytes.length, 0, '');
  return bytes.buffer;
}
