import { RECORD_BYTES } from './records.ts';
import type { KeyColumns } from './vmd.ts';
import { nameWords, writeBoneRecords } from './write-keys.ts';

/** One bone's keys, in chunks that are in order of frame, with no frame twice. */
export interface BoneTrack {
  readonly name: Uint8Array;
  readonly chunks: readonly KeyColumns[];
}

/** A part holds at most this many records, unless one frame has more. */
const PART_RECORDS = 32_768;

/** For each frame, and for one past the last: how many keys come before it. */
function keysBefore(tracks: readonly BoneTrack[]): Uint32Array {
  const chunks = tracks.flatMap((track) => track.chunks);
  const last = chunks.reduce((frame, { frames }) => Math.max(frame, frames.at(-1) ?? 0), 0);
  const counts = new Uint32Array(last + 2);
  for (const { frames } of chunks) for (const frame of frames) counts[frame + 1]++;
  for (let frame = 0; frame <= last; frame++) counts[frame + 1] += counts[frame];
  return counts;
}

/** The tracks' records in order of frame, some frames at a time. Each key goes straight to its place, so none is copied to be sorted. */
export function* boneParts(tracks: readonly BoneTrack[]): Generator<Uint8Array> {
  const nextRecords = keysBefore(tracks);
  const frameCount = nextRecords.length - 1;
  const room = Math.min(nextRecords[frameCount], Math.max(PART_RECORDS, tracks.length));
  const view = new DataView(new ArrayBuffer(room * RECORD_BYTES.bone));
  const names = nameWords(tracks.map(({ name }) => name));
  const cursors = tracks.map(() => ({ chunk: 0, key: 0 }));
  for (let end = 0; end < frameCount; ) {
    const first = nextRecords[end];
    do end++;
    while (end < frameCount && nextRecords[end + 1] - first <= room);
    cursors.forEach((cursor, track) => {
      for (const { chunks } = tracks[track]; cursor.chunk < chunks.length; cursor.chunk++, cursor.key = 0) {
        const [keys, start] = [chunks[cursor.chunk], cursor.key];
        while (keys.frames[cursor.key] < end) cursor.key++;
        const recordOf = (key: number): number => nextRecords[keys.frames[key]]++ - first;
        writeBoneRecords(view, names, keys, () => track, recordOf, [start, cursor.key]);
        if (cursor.key < keys.frames.length) break;
      }
    });
    yield new Uint8Array(view.buffer, 0, (nextRecords[end] - first) * RECORD_BYTES.bone);
  }
}
