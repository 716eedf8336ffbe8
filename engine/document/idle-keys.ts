import { mix } from '../math/numbers.ts';
import { keysIn } from './find-keys.ts';
import { type FrameRanges, touches } from './ranges.ts';
import type { Track } from './track.ts';
import { holdsValues, TRACK_KINDS, TRACK_LAYOUTS } from './track-kinds.ts';

/** The frames of redundant keys. A track's first key never counts: loaded in MMD, it replaces the pose there. */
export function idleFrames(track: Track, ranges: FrameRanges): Uint32Array {
  if (TRACK_KINDS[track.kind].endsWithShot) return new Uint32Array();
  const { frames, values, flags } = keysIn(track);
  const layout = TRACK_LAYOUTS[track.kind];
  const same = (column: ArrayLike<number>, stride: number, a: number, b: number): boolean => {
    for (let i = 0; i < stride; i++) if (column[a * stride + i] !== column[b * stride + i]) return false;
    return true;
  };
  const liesOnLine = (key: number): boolean => {
    const t = (frames[key] - frames[key - 1]) / (frames[key + 1] - frames[key - 1]);
    for (let at = key * layout.values; at < (key + 1) * layout.values; at++) {
      const [from, to] = [values[at - layout.values], values[at + layout.values]];
      if (Math.abs(mix(from, to, t) - values[at]) > 1e-12) return false;
    }
    return true;
  };
  return frames.filter((frame, key) => {
    if (key === 0 || !touches(ranges, frame) || !same(flags, layout.flags, key - 1, key)) return false;
    const repeats = same(values, layout.values, key - 1, key);
    if (holdsValues(track.kind) || key === frames.length - 1) return repeats;
    return layout.curves === 0 ? liesOnLine(key) : repeats && same(values, layout.values, key, key + 1);
  });
}
