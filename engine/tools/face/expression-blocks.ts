import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { expressionBlockParam, rowParam } from '../../document/face-schemas.ts';
import { frameParam } from '../../document/schemas.ts';
import { faceModelOf } from '../../playback/face/stand-in-face.ts';
import { expressionOn } from '../../playback/face/starter-expressions.ts';
import { blockAt, shifted, withBlocks } from './arrange-blocks.ts';
import { blocksParam } from './block-edits.ts';
import { blocksAt, defineFaceEdit, keyedBeside } from './define-face-edit.ts';
import { say } from './messages.ts';

/** In frames: two seconds, with a quick rise and a slower fall. */
const USUAL_BLOCK = { length: 60, fadeIn: 4, fadeOut: 7 } as const;

const { expression, strength, fadeIn, fadeOut } = expressionBlockParam.shape;

/** Places a block from a frame on. It cuts a block that it starts in. Without `end`, it stops at the next block. */
export const placeExpression = defineFaceEdit({
  id: 'expressions.place',
  label: 'Place an expression',
  params: z.object({ actor: z.string(), expression, start: frameParam, end: z.optional(frameParam) }),
  change(face, { expression, start, end: given }, scene) {
    const [row, { actor, models }] = [face.expressions, scene];
    if (expressionOn(faceModelOf(models, actor), expression).size === 0) throw new InputError(say('blocks.notOnModel'));
    const next = row.find((block) => block.start > start)?.start ?? Infinity;
    const end = given ?? row[blockAt(row, start)]?.end ?? Math.min(next, start + USUAL_BLOCK.length);
    if (end <= start) throw new InputError(say('blocks.noRoom'));
    const { fadeIn, fadeOut } = USUAL_BLOCK;
    return {
      expressions: withBlocks(row, [{ start, end, expression, strength: 1, fadeIn, fadeOut }]),
      keyed: keyedBeside(face, { start, end }, 'rest', scene),
    };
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

/** Puts copied blocks from a frame on, in place of whatever lies there. */
export const pasteExpressions = defineFaceEdit({
  id: 'expressions.paste',
  label: 'Paste expressions',
  params: z.object({ actor: z.string(), copied: rowParam(expressionBlockParam), frame: frameParam }),
  change(face, { copied, frame }, scene) {
    if (copied.length === 0) return {};
    const by = frame - copied[0].start;
    const pasted = copied.map((block) => shifted(block, by));
    const keyed = keyedBeside(face, { start: frame, end: pasted[pasted.length - 1].end }, 'rest', scene);
    return { expressions: withBlocks(face.expressions, pasted), keyed };
  },
});
