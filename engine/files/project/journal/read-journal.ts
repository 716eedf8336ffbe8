import * as z from 'zod/mini';
import type { Message } from '../../../../formats/base/message.ts';
import type { Container } from '../../../../formats/container/container.ts';
import { PREFIX_BYTES, readPrefix } from '../../../../formats/container/prefix.ts';
import { applyPatch } from '../../../document/patch.ts';
import { EMPTY_PROJECT, type Project } from '../../../document/project.ts';
import { lastFrameOfChunk } from '../../../document/track.ts';
import { checkProject } from '../check-project.ts';
import { migrate, withKeyedGravity } from '../migrations.ts';
import { PACKED_ASSET } from '../packed-assets.ts';
import type { StoredProject } from '../read-project.ts';
import { invalid, parse } from '../schema.ts';
import { checkKeys } from '../stored-keys.ts';
import { VIEW } from '../view.ts';
import { say } from './messages.ts';
import { splitJournal } from './split-journal.ts';
import { restorePatch, STORED_PATCH } from './stored-patch.ts';

const RECORD = z.object({ kind: z.literal('journal'), patch: STORED_PATCH, view: VIEW, packed: z.array(PACKED_ASSET) });

/** Whether these are a journal's bytes rather than a project's. It does not validate them. */
export function isJournal(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(PREFIX_BYTES, PREFIX_BYTES + readPrefix(bytes).headerLength));
  return start.includes('},"data":{"kind":"journal"');
}

const MAX_NAMES = 5;

const recordOf = ({ data, version }: Container): z.infer<typeof RECORD> => parse(RECORD, migrate(data, version));

/** The patches of the records that change the document, and not only the view. */
function changesIn(containers: readonly Container[]): z.infer<typeof STORED_PATCH>[] {
  const patches = containers.map((container) => recordOf(container).patch);
  return patches.filter(({ head, clips }) => head || clips.ids || clips.changed.length > 0);
}

/** Describes what `readJournal` cannot restore, if the journal is damaged. Throws if nothing can be restored. */
export function journalLoss(bytes: Uint8Array): Message | undefined {
  const { whole, unusable, damaged } = splitJournal(bytes);
  if (damaged === 0) return undefined;
  const patches = changesIn(unusable);
  const counts = { restored: changesIn(whole.slice(1)).length, lost: damaged + patches.length };
  const tracks = patches.flatMap(({ clips }) => clips.changed.flatMap(([, clip]) => clip.tracks.changed));
  const names = [...new Set(tracks.flatMap(([, { name }]) => name || []))];
  if (names.length === 0) return say('journal.lost', counts);
  const more = names.length > MAX_NAMES ? ' …' : '';
  return say('journal.lostKeys', { ...counts, names: names.slice(0, MAX_NAMES).join(', ') + more });
}

/** Patches could refer to clips or tracks that do not exist, or put chunks out of order. */
function checkPatched(project: Project): Project {
  for (const [clipId, clip] of project.clips) {
    if (!clip) throw invalid('clip', clipId);
    for (const [id, track] of clip.tracks) {
      const rises = track?.chunks.every((chunk, i, all) => i === 0 || lastFrameOfChunk(all[i - 1]) < chunk.frames[0]);
      if (!rises) throw invalid('track', id);
      for (const chunk of track.chunks) checkKeys(id, track.kind, chunk);
    }
  }
  return checkProject(project);
}

/** The project as of the last record before any damage. */
export function readJournal(bytes: Uint8Array): StoredProject {
  const containers = splitJournal(bytes).whole;
  const records = containers.map(recordOf);
  const project = records.reduce((from, { patch }) => applyPatch(from, restorePatch(patch)), EMPTY_PROJECT);
  const { extras, blobs } = containers[0];
  const packed = records.flatMap((record) => record.packed);
  return {
    project: withKeyedGravity(checkPatched(project)),
    view: records[records.length - 1].view,
    extras,
    blobs,
    packed,
  };
}
