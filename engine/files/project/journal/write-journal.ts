// A journal is a sequence of containers. The first builds the document from nothing; each later one patches it.

import type { Steps } from '../../../../formats/base/steps.ts';
import { writingContainer } from '../../../../formats/container/write-container.ts';
import { diffProjects } from '../../../document/patch.ts';
import { assetKey, EMPTY_PROJECT, type Project } from '../../../document/project.ts';
import { packAssets } from '../packed-assets.ts';
import type { ProjectToWrite } from '../write-project.ts';
import { storePatch } from './stored-patch.ts';

/** Below this, compacting would cost more than it saves. */
const COMPACT_FROM_BYTES = 4 * 2 ** 20;

export type JournalContents = Pick<ProjectToWrite, 'project' | 'view' | 'assets' | 'extras' | 'blobs'>;

/** What a journal holds so far. */
export interface JournalState {
  readonly project: Project;
  readonly length: number;
  readonly baseLength: number;
  /** The `assetKey` of each asset whose bytes are in the journal. */
  readonly packed: ReadonlySet<string>;
}

export interface JournalRecord {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The journal's state after `bytes` are appended. */
  readonly state: JournalState;
}

/** Writes the record that brings a journal up to `contents`. Without `before`, it starts a new journal. */
export function* writingRecord(contents: JournalContents, before?: JournalState): Steps<JournalRecord> {
  const { project, view, assets = [], extras, blobs } = contents;
  const patch = storePatch(diffProjects(before?.project ?? EMPTY_PROJECT, project));
  const packed = packAssets(project, assets).filter(({ ref }) => !before?.packed.has(assetKey(ref)));
  const bytes = yield* writingContainer({
    data: { kind: 'journal', patch, view, packed },
    ...(!before && { extras, blobs }),
  });
  const state = {
    project,
    length: (before?.length ?? 0) + bytes.length,
    baseLength: before?.baseLength ?? bytes.length,
    packed: new Set([...(before?.packed ?? []), ...packed.map(({ ref }) => assetKey(ref))]),
  };
  return { bytes, state };
}

/** True once the changes outweigh the first record, so that compacting at most doubles the cost of the edits. */
export function needsCompacting({ length, baseLength }: JournalState): boolean {
  return length - baseLength > Math.max(baseLength, COMPACT_FROM_BYTES);
}
