import { blockAt } from '../../../engine/tools/face/arrange-blocks.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit } from '../../editor/state/editor.ts';
import {
  beginMovingBlocks,
  blocksOf,
  type PickedBlocks,
  pickBlocks,
  type RowAddress,
  unpickBlocks,
  useFaceTab,
  usePickedBlocks,
} from '../../editor/state/picked-blocks.ts';
import { applyAtOnce } from '../../ui/drag.ts';
import { indicesFrom } from './block-pointer.ts';
import { canPasteBlocks, copyBlocks, pasteBlocks, useCopiedBlocks } from './clipboard.ts';

for (const store of [usePickedBlocks, useCopiedBlocks, useFaceTab]) commandsRead(store);

const onBlocks = commandsFor(() => usePickedBlocks.getState().picked);

function keyed(command: Command, ...keys: string[]): Command {
  return { ...command, keys };
}

function nudging(title: string, key: string, by: number): Command {
  const nudge = (picked: PickedBlocks): void => applyAtOnce(beginMovingBlocks(picked), by);
  return { ...keyed(onBlocks(title, nudge), key), repeats: true };
}

/** Selects the block beside the selection, and goes to it. With nothing selected, it starts from the playhead. */
export function stepToBlock(address: RowAddress, blocks: readonly number[], way: 1 | -1): void {
  const row = blocksOf(address);
  const near =
    way > 0 ? row.findIndex(({ end }) => end > clock.frame) : row.findLastIndex(({ start }) => start <= clock.frame);
  const at = blocks.length === 0 ? near : way > 0 ? blocks[blocks.length - 1] + 1 : blocks[0] - 1;
  if (!row[at]) return;
  pickBlocks(address, [at]);
  clock.seek(row[at].start);
}

function stepping(title: string, key: string, way: 1 | -1): Command {
  return {
    ...keyed(
      onBlocks(title, (picked) => stepToBlock(picked, picked.blocks, way)),
      key,
    ),
    repeats: true,
  };
}

export const blockCommands = defineCommands({
  'blocks.earlier': nudging('Move the blocks a frame earlier', 'Alt+ArrowLeft', -1),
  'blocks.later': nudging('Move the blocks a frame later', 'Alt+ArrowRight', 1),
  'blocks.split': keyed(
    onBlocks(
      'Split the block at the playhead',
      (picked) => edit('blocks.split', { ...picked, frame: clock.pause() }),
      (picked) => blockAt(blocksOf(picked), clock.frame) >= 0,
    ),
    'Mod+B',
  ),
  'blocks.remove': keyed(
    onBlocks('Delete the blocks', (picked) => edit('blocks.remove', picked)),
    'Delete',
    'Backspace',
  ),
  'blocks.cut': keyed(
    onBlocks('Cut the blocks', (picked) => {
      copyBlocks(picked);
      edit('blocks.remove', picked);
    }),
    'Mod+X',
  ),
  'blocks.copy': keyed(onBlocks('Copy the blocks', copyBlocks), 'Mod+C'),
  'blocks.paste': { title: 'Paste blocks at the playhead', keys: ['Mod+V'], enabled: canPasteBlocks, run: pasteBlocks },
  'blocks.previous': stepping('Select the previous block', 'Mod+ArrowLeft', -1),
  'blocks.next': stepping('Select the next block', 'Mod+ArrowRight', 1),
  'blocks.selectAll': keyed(
    onBlocks('Select the whole row', (picked) => pickBlocks(picked, blocksOf(picked).keys())),
    'Mod+A',
  ),
  'blocks.selectOnward': keyed(
    onBlocks('Select the later blocks too', (picked) =>
      pickBlocks(picked, indicesFrom(picked.blocks[0], blocksOf(picked).length)),
    ),
    'Shift+ArrowRight',
  ),
  'blocks.selectNone': keyed(onBlocks('Select no blocks', unpickBlocks), 'Escape'),
});

export const BLOCK_MENU = [
  ['blocks.cut', 'blocks.copy', 'blocks.paste', 'blocks.split', 'blocks.remove'],
  ['blocks.earlier', 'blocks.later'],
  ['blocks.previous', 'blocks.next', 'blocks.selectAll', 'blocks.selectOnward', 'blocks.selectNone'],
] as const;
