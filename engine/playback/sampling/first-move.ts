import { memoize } from '../../../formats/base/memoize.ts';
import type { Track } from '../../document/track.ts';
import { hasOffKeys } from './physics-switches.ts';
import { REST_KEYS } from './sample-track.ts';

/** The frame of the first key that differs from the rest state. */
export const firstMove = memoize((track: Track): number | undefined => {
  const { values: rest, flags: restFlags = [0] } = REST_KEYS[track.kind];
  // A quaternion is at rest whenever its x, y and z are 0.
  const moves = (value: number, at: number): boolean =>
    !(track.kind === 'bone' && at % 7 === 6) && Math.abs(value - rest[at % rest.length]) > 1e-6;
  // A bone's flags only switch its physics, which moves nothing by itself.
  const switches = (flag: number, at: number): boolean =>
    track.kind !== 'bone' && flag !== restFlags[at % restFlags.length];
  for (const { frames, values, flags } of track.chunks) {
    const keys = [values.findIndex(moves) / rest.length, flags.findIndex(switches) / restFlags.length];
    const frame = frames[Math.floor(Math.min(...keys.filter((key) => key >= 0)))];
    if (frame !== undefined) return frame;
  }
  return undefined;
});

/** Whether the track plays as if it had no keys: it never leaves the rest state, and never switches physics off. */
export function staysAtRest(track: Track): boolean {
  return firstMove(track) === undefined && !hasOffKeys(track);
}
