import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { allocateKeys, type KeyColumns } from '../../../formats/vmd/vmd.ts';
import { frameParam, kindParam, outsideParentParam } from '../../document/schemas.ts';
import { trackId } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { hexOf } from '../../document/track-names.ts';
import { say } from '../edit/messages.ts';
import type { CopiedKeys } from './copy-keys.ts';

const HEADING = 'Butai keys 1\n';
const COLUMNS = ['frames', 'values', 'curves', 'flags'] as const;

const hex = z.string().check(z.regex(/^[0-9a-f]*$/));
const storedTrack = z.object({
  clip: z.string(),
  id: z.string(),
  kind: kindParam,
  name: z.string(),
  nameBytes: z.optional(hex.check(z.maxLength(40))),
  /** The raw bytes of each of `COLUMNS` in hex, so that no bit is lost. */
  columns: z.tuple([hex.check(z.minLength(8)), hex, hex, hex]),
});
const stored = z.object({
  length: frameParam,
  outsideParents: z.array(outsideParentParam),
  tracks: z.array(storedTrack),
});

const bytesOf = ({ buffer, byteOffset, byteLength }: KeyColumns[keyof KeyColumns]): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Text for the system clipboard. */
export function encodeCopiedKeys({ length, outsideParents, tracks }: CopiedKeys): string {
  const parts = tracks.map(({ clip, id, track: { kind, name, nameBytes }, keys }) => ({
    clip,
    id,
    kind,
    name,
    nameBytes: nameBytes && hexOf(nameBytes),
    columns: COLUMNS.map((column) => hexOf(bytesOf(keys[column]))),
  }));
  return HEADING + JSON.stringify({ length, outsideParents, tracks: parts });
}

function insist(condition: boolean): asserts condition {
  if (!condition) throw new InputError(say('edit.damagedCopy'));
}

function fill(bytes: Uint8Array, text: string): Uint8Array {
  insist(text.length === bytes.length * 2);
  const digit = (at: number): number => (text.charCodeAt(at) & 15) + (text.charCodeAt(at) > 57 ? 9 : 0);
  for (let i = 0; i < bytes.length; i++) bytes[i] = digit(i * 2) * 16 + digit(i * 2 + 1);
  return bytes;
}

function readTrack(
  { clip, id, kind, name, nameBytes, columns }: z.infer<typeof storedTrack>,
  length: number,
): CopiedKeys['tracks'][number] {
  const keys = allocateKeys(TRACK_LAYOUTS[kind], columns[0].length >> 3);
  for (const [index, column] of COLUMNS.entries()) fill(bytesOf(keys[column]), columns[index]);
  insist(id.startsWith(trackId(kind, name)) && keys.values.every(Number.isFinite));
  insist(keys.frames.every((frame, key) => frame <= length && (key === 0 || frame > keys.frames[key - 1])));
  const spelled = nameBytes === undefined ? {} : { nameBytes: fill(new Uint8Array(nameBytes.length >> 1), nameBytes) };
  return { clip, id, track: { kind, name, ...spelled }, keys };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined for text that is not copied keys. Throws if it has the heading but is damaged. */
export function decodeCopiedKeys(text: string): CopiedKeys | undefined {
  // A system clipboard may change the line end.
  if (!/^Butai keys 1\r?\n/.test(text)) return undefined;
  const { data } = stored.safeParse(parseJson(text.slice(HEADING.length)));
  insist(data !== undefined);
  return { ...data, tracks: data.tracks.map((track) => readTrack(track, data.length)) };
}
