import { allocateKeys, type KeyColumns, type KeyLayout, STRAIGHT_CURVE } from '../../formats/vmd/vmd.ts';
import { TRACK_LAYOUTS, type TrackKind } from './track-kinds.ts';

/** A single key as an object. Code that handles many keys uses `KeyColumns` instead. */
export interface Key {
  readonly frame: number;
  readonly values: ArrayLike<number>;
  /** Interpolation curves. Linear when absent. */
  readonly curves?: ArrayLike<number>;
  /** Zero when absent. */
  readonly flags?: ArrayLike<number>;
}

/** Keys `start` to `end - 1`, sharing the source's memory. */
export function viewKeys(layout: KeyLayout, keys: KeyColumns, start: number, end: number): KeyColumns {
  return {
    frames: keys.frames.subarray(start, end),
    values: keys.values.subarray(start * layout.values, end * layout.values),
    curves: keys.curves.subarray(start * layout.curves, end * layout.curves),
    flags: keys.flags.subarray(start * layout.flags, end * layout.flags),
  };
}

export function copyKey(layout: KeyLayout, source: KeyColumns, from: number, target: KeyColumns, to: number): void {
  const { values, curves, flags } = layout;
  target.frames[to] = source.frames[from];
  for (let i = 0; i < values; i++) target.values[to * values + i] = source.values[from * values + i];
  for (let i = 0; i < curves; i++) target.curves[to * curves + i] = source.curves[from * curves + i];
  for (let i = 0; i < flags; i++) target.flags[to * flags + i] = source.flags[from * flags + i];
}

/** Concatenates keys into new columns, which the caller may write into. */
export function joinKeys(layout: KeyLayout, parts: readonly KeyColumns[]): KeyColumns {
  const joined = allocateKeys(
    layout,
    parts.reduce((count, part) => count + part.frames.length, 0),
  );
  let at = 0;
  for (const part of parts) {
    joined.frames.set(part.frames, at);
    joined.values.set(part.values, at * layout.values);
    joined.curves.set(part.curves, at * layout.curves);
    joined.flags.set(part.flags, at * layout.flags);
    at += part.frames.length;
  }
  return joined;
}

/** The keys at these indices, in this order. */
export function gatherKeys(layout: KeyLayout, keys: KeyColumns, indices: Uint32Array): KeyColumns {
  const gathered = allocateKeys(layout, indices.length);
  for (let i = 0; i < indices.length; i++) copyKey(layout, keys, indices[i], gathered, i);
  return gathered;
}

export function columnsOf(kind: TrackKind, keys: readonly Key[]): KeyColumns {
  const layout = TRACK_LAYOUTS[kind];
  const columns = allocateKeys(layout, keys.length);
  keys.forEach((key, index) => {
    columns.frames[index] = key.frame;
    columns.values.set(key.values, index * layout.values);
    if (key.flags) columns.flags.set(key.flags, index * layout.flags);
    for (let i = 0; i < layout.curves; i++) {
      columns.curves[index * layout.curves + i] = key.curves?.[i] ?? STRAIGHT_CURVE[i % 4];
    }
  });
  return columns;
}

export function keyOf(layout: KeyLayout, keys: KeyColumns, index: number): Required<Key> {
  const { frames, values, curves, flags } = viewKeys(layout, keys, index, index + 1);
  return { frame: frames[0], values, curves, flags };
}

/** The same keys, `by` frames later. The caller keeps the result at or after frame 0. */
export function shiftColumns(keys: KeyColumns, by: number): KeyColumns {
  if (by === 0) return keys;
  const frames = new Uint32Array(keys.frames.length);
  for (let i = 0; i < frames.length; i++) frames[i] = keys.frames[i] + by;
  return { frames, values: keys.values, curves: keys.curves, flags: keys.flags };
}

/** How many of the sorted `frames` are at or before `frame`. */
export function countUpTo(frames: ArrayLike<number>, frame: number): number {
  let low = 0;
  let high = frames.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (frames[middle] <= frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function sameColumns(a: KeyColumns, b: KeyColumns): boolean {
  const same = (x: ArrayLike<number>, y: ArrayLike<number>): boolean => {
    for (let i = 0; i < x.length; i++) if (!Object.is(x[i], y[i])) return false;
    return x.length === y.length;
  };
  return same(a.frames, b.frames) && same(a.values, b.values) && same(a.curves, b.curves) && same(a.flags, b.flags);
}
