import type { Track } from '../../document/track.ts';
import { REST_KEYS } from './sample-track.ts';

const firstMoves = new WeakMap<Track, number | undefined>();

/** The frame of the first key that differs from the rest state. */
export function firstMove(track: Track): number | undefined {
  if (firstMoves.has(track)) return firstMoves.get(track);
  const { values: rest, flags } = REST_KEYS[track.kind];
  // A quaternion is at rest whenever its x, y and z are 0.
  const moves = (value: number, at: number): boolean =>
    !(track.kind === 'bone' && at % 7 === 6) && Math.abs(value - rest[at % rest.length]) > 1e-6;
  let frame: number | undefined;
  for (const chunk of track.chunks) {
    const key = rest.length > 0 ? chunk.values.findIndex(moves) / rest.length : chunk.flags.indexOf(flags?.[0] ? 0 : 1);
    frame = key < 0 ? undefined : chunk.frames[Math.floor(key)];
    if (frame !== undefined) break;
  }
  firstMoves.set(track, frame);
  return frame;
}
