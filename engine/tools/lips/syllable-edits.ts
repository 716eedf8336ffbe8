import * as z from 'zod/mini';
import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError, type Message } from '../../../formats/base/message.ts';
import { type Face, MAX_BLOCKS, MAX_SYLLABLE_TEXT, type SyllableBlock } from '../../document/face.ts';
import { shapeParam, strengthParam, syllableParam, vowelSettingParam } from '../../document/face-schemas.ts';
import { offsetParam } from '../../document/schemas.ts';
import { SHAPE_KANA, type Syllable, type TextSyllable } from '../../document/syllables.ts';
import { mouthMorphs, mouthSettingsOf } from '../../playback/face/mouth-shapes.ts';
import { faceModelOf } from '../../playback/face/stand-in-face.ts';
import { blocksIn, tidyTime, withBlocks } from '../face/arrange-blocks.ts';
import { blocksParam, freePassage } from '../face/block-edits.ts';
import { blocksAt, defineFaceEdit } from '../face/define-face-edit.ts';
import { say } from '../face/messages.ts';
import { phrased } from './phrase.ts';

const actor = z.string();
const textParam = z.extend(z.pick(syllableParam, { vowel: true, onset: true, coda: true }), { text: z.string() });
const time = z.number().check(z.minimum(-2 * LIMITS.frame), z.maximum(2 * LIMITS.frame));

function written({ text, vowel, onset, coda }: TextSyllable): TextSyllable {
  return { text: text.slice(0, MAX_SYLLABLE_TEXT), vowel, ...(onset && { onset }), ...(coda && { coda }) };
}

/** The syllables in order from frame 0 on, each ending where the next starts at the latest. */
function inRow(syllables: readonly Syllable[], offset: number): Syllable[] {
  const sorted = syllables.toSorted((a, b) => a.start - b.start);
  return sorted.flatMap((syllable, at) => {
    const start = tidyTime(Math.max(0, syllable.start + offset));
    const end = tidyTime(Math.min(syllable.end, sorted[at + 1]?.start ?? Infinity) + offset);
    return start < end ? { ...written(syllable), start, end, strength: syllable.strength } : [];
  });
}

/** The row with the syllables in place of those that it had in their frames. */
export function withSyllables(face: Face, syllables: readonly Syllable[]): SyllableBlock[] {
  const row = face.syllables;
  const [from, to] = blocksIn(row, { start: syllables[0].start, end: syllables[syllables.length - 1].end });
  // Syllables that land inside a passage join it, so that it does not come apart around them.
  const around = [row[from], row[from - 1]].find((each, side) =>
    side === 0 ? from < to : each !== undefined && each.passage === row[from]?.passage,
  );
  const passage = around?.passage ?? freePassage(face);
  return withBlocks(
    row,
    syllables.map((syllable) => ({ ...syllable, passage })),
  );
}

/** Syllables that are all of the usual strength, as from a score or lyrics, are given a singer's unevenness. */
export const fillSyllables = defineFaceEdit({
  id: 'syllables.fill',
  label: 'Make lips',
  params: z.object({
    actor,
    syllables: z.readonly(z.array(z.extend(textParam, { start: time, end: time, strength: strengthParam }))),
    /** The frame on which the syllables' own frame 0 falls. */
    offset: z._default(offsetParam, 0),
    /** Whether the row's other syllables go too, and not only those in the same frames. */
    replacesAll: z.optional(z.boolean()),
    lyrics: z.optional(z.string()),
  }),
  change(face, { syllables, offset, replacesAll, lyrics = face.lyrics }, { actor, models }) {
    if (syllables.length > MAX_BLOCKS) throw new InputError(say('blocks.tooMany', { limit: MAX_BLOCKS }));
    const isEven = syllables.length > 1 && syllables.every(({ strength }) => strength === 1);
    const placed = inRow(isEven ? phrased(syllables) : syllables, offset);
    if (placed.length === 0) throw new InputError(say('lips.noSyllables'));
    const count = syllables.filter(({ end }) => end + offset <= 0).length;
    const notes: Message[] = count > 0 ? [say('lips.beforeStart', { count })] : [];
    if (mouthMorphs(faceModelOf(models, actor), actor).length === 0) notes.push(say('lips.noMouth'));
    return { syllables: withSyllables(replacesAll ? { ...face, syllables: [] } : face, placed), lyrics, notes };
  },
});

/** Gives the blocks new syllables, in order, and keeps their times. The last block is divided among any that are left. */
export const retypeSyllables = defineFaceEdit({
  id: 'syllables.retype',
  label: 'Retype syllables',
  params: z.object({ actor, blocks: blocksParam, syllables: z.readonly(z.array(textParam).check(z.minLength(1))) }),
  change({ syllables: row }, { blocks, syllables }) {
    const chosen = blocksAt(row, blocks).slice(0, syllables.length);
    const retyped = new Map(
      chosen.map((block, at) => {
        const [{ start, end, strength, passage }, parts] = [
          block,
          syllables.slice(at, at < chosen.length - 1 ? at + 1 : undefined),
        ];
        if (parts.length > Math.max(1, end - start)) throw new InputError(say('blocks.tooShort'));
        const edge = (part: number): number =>
          part === parts.length ? end : tidyTime(start + ((end - start) * part) / parts.length);
        return [
          block,
          parts.map((each, part) => ({ ...written(each), start: edge(part), end: edge(part + 1), strength, passage })),
        ];
      }),
    );
    return { syllables: row.flatMap((block) => retyped.get(block) ?? block) };
  },
});

export const changeSyllables = defineFaceEdit({
  id: 'syllables.change',
  label: 'Change syllables',
  params: z.object({
    actor,
    blocks: blocksParam,
    vowel: z.optional(shapeParam),
    /** Whether the lips close before the vowel. */
    closes: z.optional(z.boolean()),
    /** One for each of `blocks`. */
    strengths: z.optional(z.readonly(z.array(strengthParam))),
  }),
  change({ syllables: row }, { blocks, vowel, closes, strengths }) {
    blocksAt(row, blocks);
    const places = new Map(blocks.map((index, place) => [index, place]));
    const changed = (block: SyllableBlock, place: number): SyllableBlock => {
      const { onset: old, ...rest } = block;
      const onset = closes ? 'n' : closes === false && old === 'n' ? undefined : old;
      // A block that was named after its vowel alone goes on being so.
      const text = vowel && block.text === SHAPE_KANA[block.vowel] ? SHAPE_KANA[vowel] : block.text;
      return {
        ...rest,
        ...(onset && { onset }),
        text,
        vowel: vowel ?? block.vowel,
        strength: strengths?.[place] ?? block.strength,
      };
    };
    return {
      syllables: row.map((block, index) => (places.has(index) ? changed(block, places.get(index) ?? 0) : block)),
    };
  },
});

/** Sets how the model forms one mouth shape. Without `setting`, the shape is guessed again. */
export const changeMouth = defineFaceEdit({
  id: 'mouth.change',
  label: 'Change a mouth shape',
  params: z.object({ actor, shape: shapeParam, setting: z.optional(vowelSettingParam) }),
  change(_, { shape, setting }, { actor }) {
    const { [shape]: __, ...others } = mouthSettingsOf(actor);
    const shapes = { ...others, ...(setting && { [shape]: setting }) };
    return { mouth: Object.keys(shapes).length > 0 ? { model: actor.asset?.hash ?? '', shapes } : undefined };
  },
});
