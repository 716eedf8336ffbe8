import { LIMITS } from '../../../formats/base/limits.ts';
import { JoinedBlock } from '../../../formats/container/container.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { type Chunk, trackId } from '../../document/track.ts';
import { TRACK_LAYOUTS, type TrackKind } from '../../document/track-kinds.ts';
import { invalid } from './schema.ts';

export type StoredKeys = Record<keyof KeyColumns, JoinedBlock>;

/** Joins the chunks into whole columns, so that the file does not depend on where the chunks end. */
export function storeKeys(chunks: readonly Chunk[]): StoredKeys {
  const column = (type: JoinedBlock['type'], name: keyof KeyColumns): JoinedBlock =>
    new JoinedBlock(
      type,
      chunks.map((chunk) => chunk[name]),
    );
  return {
    frames: column('u32', 'frames'),
    values: column('f32', 'values'),
    curves: column('u8', 'curves'),
    flags: column('u8', 'flags'),
  };
}

export function checkKeys(id: string, kind: TrackKind, keys: KeyColumns): void {
  const { frames } = keys;
  const fits = (column: 'values' | 'curves' | 'flags'): boolean =>
    keys[column].length === frames.length * TRACK_LAYOUTS[kind][column];
  const isValid = fits('values') && fits('curves') && fits('flags') && (frames.at(-1) ?? 0) <= LIMITS.frame;
  if (!isValid) throw invalid('track', id);
  for (let i = 1; i < frames.length; i++)
    if (frames[i - 1] >= frames[i]) throw invalid('order', id.replace(trackId(kind), '') || kind);
}
