import { create } from 'zustand';
import { type Block, type Face, type FaceRow, NO_FACE } from '../../../engine/document/face.ts';
import { type ActorId, findActor, type Project } from '../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../engine/document/selection.ts';
import { movedBlocks, tidyTime } from '../../../engine/tools/face/arrange-blocks.ts';
import type { Drag } from '../../ui/drag.ts';
import { beginEdit, history, useDocumentCount, useEditor } from './editor.ts';
import { switchSubject, useFocus } from './focus.ts';
import { enterWorkspace, useWorkspace } from './workspace.ts';

export interface RowAddress {
  readonly actor: ActorId;
  readonly row: FaceRow;
}

export interface PickedBlocks extends RowAddress {
  /** Indices into the row, in order. There is at least one. */
  readonly blocks: readonly number[];
}

/** The syllables or expression blocks that are selected. While there are any, no key is. It is not undoable. */
export const usePickedBlocks = create<{ readonly picked?: PickedBlocks }>(() => ({}));

export const FACE_TABS = ['morphs', 'syllables', 'expressions'] as const;

/** What the Face workspace's panel shows. */
export const useFaceTab = create<{ readonly tab: (typeof FACE_TABS)[number] }>(() => ({ tab: 'morphs' }));

export function blocksOf<Row extends FaceRow>(
  { actor, row }: RowAddress & { readonly row: Row },
  project: Project = useEditor.getState().project,
): Face[Row] {
  return (findActor(project, actor)?.face ?? NO_FACE)[row];
}

/** Goes to the Face workspace of this model, with the row's tab in front. */
export function showFaceRow({ actor, row }: RowAddress): void {
  switchSubject({ subject: 'actor', actor });
  enterWorkspace('face');
  useFaceTab.setState({ tab: row });
}

export function unpickBlocks(): void {
  if (usePickedBlocks.getState().picked) usePickedBlocks.setState({ picked: undefined });
}

export function pickBlocks({ actor, row }: RowAddress, blocks: Iterable<number>): void {
  const sorted = [...new Set(blocks)].sort((a, b) => a - b);
  if (history.committed.selection.size > 0) history.select(NO_SELECTION);
  showFaceRow({ actor, row });
  usePickedBlocks.setState({ picked: sorted.length > 0 ? { actor, row, blocks: sorted } : undefined });
}

/** Begins moving or copying the selected blocks by a number of frames. The selection goes with them. */
export function beginMovingBlocks(picked: PickedBlocks, copies = false): Drag<number> {
  const row: readonly Block[] = blocksOf(picked);
  const [moving, drag] = [picked.blocks.map((at) => row[at]), beginEdit(copies ? 'blocks.copy' : 'blocks.move')];
  return {
    preview(wanted) {
      drag.preview({ ...picked, by: wanted });
      const now = blocksOf(picked);
      const by = copies
        ? wanted * Number(now.length > row.length)
        : movedBlocks(row, moving, wanted, picked.row === 'syllables').by;
      const starts = new Set(moving.map(({ start }) => tidyTime(start + by)));
      const blocks = [...now.keys()].filter((at) => starts.has(tidyTime(now[at].start)));
      if (blocks.length > 0) usePickedBlocks.setState({ picked: { ...picked, blocks } });
    },
    commit: drag.commit,
    cancel() {
      drag.cancel();
      usePickedBlocks.setState({ picked });
    },
  };
}

/** When blocks come or go, those that still start where they did stay selected. */
function stillThere(blocks: readonly number[], was: readonly Block[], is: readonly Block[]): number[] {
  const starts = new Set(blocks.map((at) => was[at]?.start));
  return [...is.keys()].filter((at) => starts.has(is[at].start));
}

/** Blocks may have moved past others. Those that changed are in the same order among themselves before and after. */
function followed(blocks: readonly number[], was: readonly Block[], is: readonly Block[]): number[] {
  const [old, now] = [new Set(was), new Map(is.map((block, at) => [block, at]))];
  const changed = [...is.keys()].filter((at) => !old.has(is[at]));
  const moved = new Map(was.filter((block) => !now.has(block)).map((block, order) => [block, changed[order]]));
  return blocks.map((at) => now.get(was[at]) ?? moved.get(was[at]) ?? at).sort((a, b) => a - b);
}

useEditor.subscribe(({ project, selection }, before) => {
  const { picked } = usePickedBlocks.getState();
  if (!picked) return;
  if (selection !== before.selection && selection.size > 0) return unpickBlocks();
  const [was, is] = [blocksOf(picked, before.project), blocksOf(picked, project)];
  if (was === is) return;
  const blocks = was.length === is.length ? followed(picked.blocks, was, is) : stillThere(picked.blocks, was, is);
  if (blocks.length === picked.blocks.length && blocks.every((at, place) => at === picked.blocks[place])) return;
  usePickedBlocks.setState({ picked: blocks.length > 0 ? { ...picked, blocks } : undefined });
});

// Blocks that are out of sight must not be deleted unseen.
useFocus.subscribe(({ actor }) => actor !== usePickedBlocks.getState().picked?.actor && unpickBlocks());
useWorkspace.subscribe(({ workspace }) => workspace !== 'face' && unpickBlocks());
useDocumentCount.subscribe(unpickBlocks);
