import { type Block, type ExpressionBlock, NO_FACE, type SyllableBlock } from '../../../engine/document/face.ts';
import { findActor } from '../../../engine/document/project.ts';
import { MAX_STRENGTH, type MouthShape, SHAPE_KANA } from '../../../engine/document/syllables.ts';
import { fadesOfBlock } from '../../../engine/playback/face/expressions-player.ts';
import { passagesOf } from '../../../engine/playback/face/sung-ranges.ts';
import { blocksIn } from '../../../engine/tools/face/arrange-blocks.ts';
import { expressionName } from '../../editor/state/expression-names.ts';
import type { RowAddress } from '../../editor/state/picked-blocks.ts';
import { withPreview } from '../../editor/state/previewed.ts';
import { frameOfX, useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { paintPlayhead, paintTimeGrid } from '../../editor/view/time-grid.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS, type ColorName } from '../../ui/colors.ts';
import { pickedIn, useBlockBox } from './block-pointer.ts';
import { t } from './messages.ts';

type Context = CanvasRenderingContext2D;

const SHAPE_COLORS: Readonly<Record<MouthShape, ColorName>> = {
  a: 'x',
  i: 'yaw',
  u: 'y',
  e: 'z',
  o: 'violet',
  n: 'faint',
};

const xOf = (frame: number): number => xOfFrame(useTimeView.getState(), frame);

/** Writes as much of a text as the block has room for, kept in view while the block is. */
function paintText(context: Context, text: string, { start, end }: Block, height: number, padding: number): void {
  const [left, right] = [Math.max(0, xOf(start)), xOf(end) - 1];
  if (right - left < 10) return;
  context.save();
  context.beginPath();
  context.rect(left, 0, right - left, height);
  context.clip();
  context.fillStyle = COLORS.text;
  context.fillText(text, left + Math.min(padding, Math.max(0, (right - left - 11) / 2)), height / 2);
  context.restore();
}

/** The fill's colour is the vowel and its height the strength. A bar at the start means that the lips close first. */
function paintSyllable(context: Context, block: SyllableBlock, height: number): void {
  const [left, color] = [xOf(block.start), COLORS[SHAPE_COLORS[block.vowel]]];
  const width = Math.max(0.6, xOf(block.end) - left - 1);
  const filled = ((height - 4) * block.strength) / MAX_STRENGTH;
  context.fillStyle = `${color}26`;
  context.fillRect(left, 2, width, height - 4);
  context.fillStyle = `${color}${width < 6 ? 'c0' : '55'}`;
  context.fillRect(left, height - 2 - filled, width, filled);
  context.fillStyle = color;
  context.fillRect(left, height - 4, width, 2);
  if (block.onset === 'n' && width > 6) context.fillRect(left, 2, 2, height - 4);
  const kana = SHAPE_KANA[block.vowel];
  const text = block.text || kana;
  paintText(context, text, block, height, 4);
  if (text === kana || width < context.measureText(text).width + 24) return;
  context.fillStyle = COLORS.quiet;
  context.fillText(block.vowel, left + width - 10, height / 2);
}

function paintExpression(context: Context, row: readonly ExpressionBlock[], at: number, height: number): void {
  const [block, { start, full, fading, gone }] = [row[at], fadesOfBlock(row, at)];
  const top = height - 2 - (height - 4) * Math.min(1, block.strength);
  context.fillStyle = `${COLORS.accent}22`;
  context.fillRect(xOf(start), 2, Math.max(1, xOf(block.end) - xOf(start) - 1), height - 4);
  context.fillStyle = `${COLORS.accent}55`;
  context.beginPath();
  for (const [frame, y] of [
    [start, height - 2],
    [full, top],
    [fading, top],
    [gone, height - 2],
  ])
    context.lineTo(xOf(frame), y);
  context.fill();
  paintText(context, expressionName(block.expression), block, height, 8);
}

/** Paints the layer that does not change during playback. */
export function paintBlocks(address: RowAddress, context: Context, size: Size): void {
  const face = findActor(withPreview(), address.actor)?.face ?? NO_FACE;
  const [view, row, { height }] = [useTimeView.getState(), face[address.row], size];
  const inView = { start: frameOfX(view, 0), end: frameOfX(view, view.width) };
  context.fillStyle = COLORS.groupRow;
  for (const [first, last] of address.row === 'syllables' ? passagesOf(face.syllables) : [])
    context.fillRect(xOf(first), 0, xOf(last) - xOf(first), height);
  if (row.length > 0) paintTimeGrid(context, size);
  else {
    context.fillStyle = COLORS.quiet;
    context.fillText(t(`blocks.row.${address.row}.empty`), 24, height / 2);
  }
  const [from, to] = blocksIn(row, inView);
  for (let at = Math.max(0, from - 1); at < to; at++) {
    if (address.row === 'syllables') paintSyllable(context, face.syllables[at], height);
    else paintExpression(context, face.expressions, at, height);
  }
  context.strokeStyle = COLORS.selection;
  for (const at of pickedIn(address).filter((index) => index >= from && index < to))
    context.strokeRect(
      xOf(row[at].start) + 0.5,
      1.5,
      Math.max(0, xOf(row[at].end) - xOf(row[at].start) - 2),
      height - 3,
    );
}

/** Paints the playhead and the selection box. */
export function paintOverBlocks(address: RowAddress, context: Context, size: Size): void {
  const { box } = useBlockBox.getState();
  paintPlayhead(context, size);
  if (box?.actor !== address.actor || box.row !== address.row) return;
  context.fillStyle = `${COLORS.selection}28`;
  context.fillRect(xOf(box.start), 0, xOf(box.end) - xOf(box.start), size.height);
}
