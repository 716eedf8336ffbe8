import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import type { Block } from '../../document/face.ts';
import { frameParam, indexParam } from '../../document/schemas.ts';
import { spanOfEveryone } from '../../document/singers.ts';
import { dancerOf } from '../edit/strip-address.ts';
import { blockAt, movedBlocks, trimmedBlock, withBlocks } from '../face/arrange-blocks.ts';
import { blocksAt } from '../face/define-face-edit.ts';
import { say } from '../face/messages.ts';
import { defineSingersEdit } from './define-singers-edit.ts';

const spanParams = z.object({ start: frameParam, end: frameParam });

function checkLength({ start, end }: Block): void {
  if (end <= start) throw new InputError(say('blocks.tooShort'));
}

/** Puts one span in place of whatever lay on its frames. Without `actors`, everyone sings. */
export const setSingers = defineSingersEdit({
  id: 'singers.set',
  label: 'Say who sings',
  params: z.extend(spanParams, { actors: z.optional(z.readonly(z.array(z.string()).check(z.minLength(1)))) }),
  change(row, { start, end, actors: given }, { project }) {
    checkLength({ start, end });
    const named = given?.map((id) => dancerOf(project, id));
    const actors = named && project.actors.filter((actor) => named.includes(actor)).map(({ id }) => id);
    return { singers: withBlocks(row, [actors ? { start, end, actors } : spanOfEveryone(project, { start, end })]) };
  },
});

/** Leaves the row blank on these frames, so that everyone's lips play there. */
export const clearSingers = defineSingersEdit({
  id: 'singers.clear',
  label: 'Clear who sings',
  params: spanParams,
  change(row, span) {
    checkLength(span);
    return { singers: withBlocks(row, [{ ...span, actors: [] }]).filter(({ actors }) => actors.length > 0) };
  },
});

export const splitSingers = defineSingersEdit({
  id: 'singers.split',
  label: 'Split who sings',
  params: z.object({ frame: frameParam }),
  change(row, { frame }) {
    const span = row[blockAt(row, frame)];
    return { singers: span ? withBlocks(row, [{ ...span, start: frame }]) : row };
  },
});

export const moveSingers = defineSingersEdit({
  id: 'singers.move',
  label: 'Move who sings',
  params: z.object({ span: indexParam, by: z.int() }),
  change: (row, { span, by }) => ({ singers: movedBlocks(row, blocksAt(row, [span]), by, true).row }),
});

/** A span that touches the edge goes with it, so that one singer hands over to the next. */
export const trimSingers = defineSingersEdit({
  id: 'singers.trim',
  label: 'Trim who sings',
  params: z.object({ span: indexParam, edge: z.enum(['start', 'end']), frame: frameParam }),
  change(row, { span, edge, frame }) {
    const handsOver = blocksAt(row, [span])[0].end === row[span + 1]?.start && edge === 'end';
    return { singers: trimmedBlock(row, handsOver ? span + 1 : span, handsOver ? 'start' : edge, frame, true) };
  },
});
