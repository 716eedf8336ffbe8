import { create } from 'zustand';
import { type Face, type FaceRow, NO_FACE } from '../../../engine/document/face.ts';
import { blocksIn } from '../../../engine/tools/face/arrange-blocks.ts';
import { withoutPlace } from '../../../engine/tools/face/block-edits.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit } from '../../editor/state/editor.ts';
import { focusedActor } from '../../editor/state/focus.ts';
import { blocksOf, type PickedBlocks, pickBlocks, useFaceTab } from '../../editor/state/picked-blocks.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { indicesFrom } from './block-pointer.ts';

/** The blocks that were copied last. They stay in this window, and leave the system's clipboard alone. */
export const useCopiedBlocks = create<{ readonly row?: FaceRow; readonly copied: Pick<Face, FaceRow> }>(() => ({
  copied: NO_FACE,
}));

export function copyBlocks({ actor, row, blocks }: PickedBlocks): void {
  const all = blocksOf({ actor, row });
  useCopiedBlocks.setState({ row, copied: { ...NO_FACE, [row]: blocks.map((at) => withoutPlace(all[at])) } });
}

/** Blocks are pasted while their own tab is in front, and keys otherwise. */
export function canPasteBlocks(): boolean {
  return useWorkspace.getState().workspace === 'face' && useFaceTab.getState().tab === useCopiedBlocks.getState().row;
}

/** Pastes onto the chosen model, which may be another singer. */
export function pasteBlocks(): void {
  const [{ row, copied }, actor, frame] = [useCopiedBlocks.getState(), focusedActor()?.id, clock.pause()];
  if (!row || !actor) return;
  const blocks = copied[row];
  const by = frame - Math.floor(blocks[0].start);
  if (row === 'syllables') edit('syllables.fill', { actor, syllables: copied.syllables, offset: by });
  else edit('expressions.paste', { actor, copied: copied.expressions, frame });
  const span = { start: blocks[0].start + by + 0.01, end: blocks[blocks.length - 1].end + by - 0.01 };
  pickBlocks({ actor, row }, indicesFrom(...blocksIn(blocksOf({ actor, row }), span)));
}
