import { z } from 'zod';
import { holdsValues } from '../animation/sample-track.ts';
import { removeKeys } from '../document/change-keys.ts';
import { keysIn, rangesOfKeys } from '../document/find-keys.ts';
import { type FrameRanges, touches } from '../document/ranges.ts';
import { TRACK_LAYOUTS, type Track } from '../document/track.ts';
import { defineEdit } from './edit.ts';
import { countNote } from './messages.ts';
import { changeSelected } from './selected-keys.ts';

/** A track's first key always stays: loaded in MMD, it replaces whatever pose was there. */
function idleFrames(track: Track, ranges: FrameRanges): Uint32Array {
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
      if (Math.abs(from + (to - from) * t - values[at]) > 1e-12) return false;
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

/** Removes the selected keys that change nothing. */
export const cleanKeys = defineEdit(z.object({}), (state) => {
  let removed = 0;
  const result = changeSelected(state, (track, ranges) => {
    const idle = idleFrames(track, ranges);
    removed += idle.length;
    return { track: removeKeys(track, rangesOfKeys(track, idle)) };
  });
  return { ...result, notes: countNote('edit.keysRemoved', removed) };
});
