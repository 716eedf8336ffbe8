import { InputError, type Message } from '../base/message.ts';
import type { ByteReader } from '../binary/byte-reader.ts';
import { type FilePart, partName } from '../binary/parts.ts';
import { say } from './messages.ts';
import { BodyMode, type Joint, type RigidBody } from './model.ts';

/** A count above this that the file cannot hold means that the file is damaged, not merely cut off. */
const MAX_BELIEVED_COUNT = 100_000;

/** Reads a physics section, which comes last in a model. If the file is cut off there, keeps the complete items. */
export function readPhysicsSection<T>(reader: ByteReader, part: FilePart, leastBytes: number, read: () => T): T[] {
  const items: T[] = [];
  if (reader.cutIn) return items;
  reader.part = part;
  const count = reader.left < 4 ? undefined : reader.u32();
  if (count === undefined) reader.cutIn = part;
  else if (count > MAX_BELIEVED_COUNT) reader.count(leastBytes, count);
  try {
    while (items.length < (count ?? 0)) items.push(read());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reader.cutIn = part;
  }
  return items;
}

export function cutWarnings({ cutIn: part, bytes }: ByteReader): Message[] {
  return part ? [say('pmx.cutOff', { part: partName(part), size: bytes.length })] : [];
}

/** For a cut-off file: a body that the remaining joints do not hold would fall, so it is made to follow its bone. */
export function withoutLooseBodies(bodies: readonly RigidBody[], joints: readonly Joint[]): RigidBody[] {
  const neighbours = bodies.map((): number[] => []);
  for (const { bodyA, bodyB } of joints) {
    neighbours[bodyA]?.push(bodyB);
    neighbours[bodyB]?.push(bodyA);
  }
  const held = new Set([...bodies.keys()].filter((index) => bodies[index].mode === BodyMode.follows));
  for (const body of held) for (const other of neighbours[body] ?? []) held.add(other);
  return bodies.map((body, index) => (held.has(index) ? body : { ...body, mode: BodyMode.follows, mask: 0 }));
}
