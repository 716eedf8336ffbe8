import type { KeyColumns } from '../../formats/vmd/vmd.ts';

/** An array costs about a hundred bytes before its contents, which matters only when it is short. */
const MOST_KEYS = 16;
const MOST_REMEMBERED = 1024;

type Column = KeyColumns[keyof KeyColumns];

/** By contents. A column that was seen only once is not held, since it may be a view of a whole file. */
const remembered = new Map<string, Column | undefined>();

function shared<Kind extends Column>(name: keyof KeyColumns, column: Kind): Kind {
  const bytes = new Uint8Array(column.buffer, column.byteOffset, column.byteLength);
  const contents = name + Reflect.apply(String.fromCharCode, undefined, bytes);
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const known = remembered.has(contents) ? (remembered.get(contents) ?? column.slice()) : undefined;
  remembered.set(contents, known);
  return (known ?? column) as Kind;
}

/** The same keys, never to be written into. Motions have many short tracks that are alike, and these share memory. */
export function shareColumns({ frames, values, curves, flags }: KeyColumns): KeyColumns {
  if (frames.length > MOST_KEYS) return { frames, values, curves, flags };
  return {
    frames: shared('frames', frames),
    values: shared('values', values),
    curves: shared('curves', curves),
    flags: shared('flags', flags),
  };
}
