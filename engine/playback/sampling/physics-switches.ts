import { PHYSICS_OFF } from '../../../formats/vmd/vmd.ts';
import { createSegment, findSegment } from '../../document/find-keys.ts';
import type { Track } from '../../document/track.ts';

/** A simulated bone's state between two keys. `leaving` blends from the simulated pose to an "off" key. */
export const Switch = { off: 0, on: 1, leaving: 2 } as const;

/** `flags` holds two bytes a key. */
function isPhysicsOff(flags: ArrayLike<number>, key = 0): boolean {
  return flags[key * 2] === PHYSICS_OFF[0] && flags[key * 2 + 1] === PHYSICS_OFF[1];
}

export function hasOffKeys({ chunks }: Pick<Track, 'chunks'>): boolean {
  return chunks.some(({ frames, flags }) => frames.some((_, key) => isPhysicsOff(flags, key)));
}

const segment = createSegment();

export function switchAt(track: Track, frame: number): number {
  const { before, beforeIndex, after, afterIndex } = findSegment(track, frame, segment);
  if (before && isPhysicsOff(before.flags, beforeIndex)) return Switch.off;
  return after && isPhysicsOff(after.flags, afterIndex) ? Switch.leaving : Switch.on;
}
