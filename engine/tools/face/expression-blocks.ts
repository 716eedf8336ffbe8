import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { expressionBlockParam } from '../../document/face-schemas.ts';
import { frameParam } from '../../document/schemas.ts';
import { faceModelOf } from '../../playback/face/stand-in-face.ts';
import { expressionOn } from '../../playback/face/starter-expressions.ts';
import { blockAt, withBlocks } from './arrange-blocks.ts';
import { blocksParam } from './block-edits.ts';
import { blocksAt, defineFaceEdit } from './define-face-edit.ts';
import { say } from './messages.ts';

/** In frames: two seconds, with a quick rise and a slower fall. */
export const USUAL_BLOCK = { length: 60, fadeIn: 4, fadeOut: 7 } as const;

const { expression, strength, fadeIn, fadeOut } = expressionBlockParam.shape;

/** Places a block from a frame on. It cuts a block that it starts in. Without `end`, it stops at the next block. */
export const placeExpression = defineFaceEdit({
  id: 'expressions.place',
  label: 'Place an expression',
  params: z.object({ actor: z.string(), expression, start: frameParam, end: z.optional(frameParam) }),
  change({ expressions: row }, { expression, start, end: given }, { actor, models }) {
    if (expressionOn(faceModelOf(models, actor), expression).size === 0) throw new InputError(say('blocks.notOnModel'));
    const next = row.find((block) => block.start > start)?.start ?? Infinity;
    const end = given ?? row[blockAt(row, start)]?.end ?? Math.min(next, start + USUAL_BLOCK.length);
    if (end <= start) throw new InputError(say('blocks.noRoom'));
    const { fadeIn, fadeOut } = USUAL_BLOCK;
    return { expressions: withBlocks(row, [{ start, end, expression, strength: 1, fadeIn, fadeOut }]) };
  },
});

export const changeExpressions = defineFaceEdit({
  id: 'expressions.change',
  label: 'Change an expression',
  params: z.object({
    actor: z.string(),
    blocks: blocksParam,
    change: z.partial(z.object({ expression, strength, fadeIn, fadeOut })),
  }),
  change({ expressions: row }, { blocks, change }) {
    const chosen = new Set(blocksAt(row, blocks));
    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    return { expressions: row.map((block) => (chosen.has(block) ? { ...block, ...given } : block)) };
  },
});
