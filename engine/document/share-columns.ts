import type { KeyColumns } from '../../formats/vmd/vmd.ts';

/** Only short columns are worth sharing: a typed array has about a hundred bytes of overhead. */
const MAX_KEYS = 16;
const MAX_REMEMBERED = 1024;

type Column = KeyColumns[keyof KeyColumns];

/** Columns by content. A column seen only once is not retained, since it may be a view into a whole file. */
const remembered = new Map<string, Column | undefined>();

function shared<Kind extends Column>(name: keyof KeyColumns, column: Kind): Kind {
  const bytes = new Uint8Array(column.buffer, column.byteOffset, column.byteLength);
  const contents = name + Reflect.apply(String.fromCharCode, undefined, bytes);
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const known = remembered.has(contents) ? (remembered.get(contents) ?? column.slice()) : undefined;
  remembered.set(contents, known);
  return (known ?? column) as Kind;
}

/** Returns equal keys that share memory with identical short tracks, which are common. Never write into them. */
export function shareColumns({ frames, values, curves, flags }: KeyColumns): KeyColumns {
  if (frames.length > MAX_KEYS) return { frames, values, curves, flags };
  return {
    frames: shared('frames', frames),
    values: shared('values', values),
    curves: shared('curves', curves),
    flags: shared('flags', flags),
  };
}
