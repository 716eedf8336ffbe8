import * as z from 'zod/mini';
import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError, type Message } from '../../../formats/base/message.ts';
import { type Face, MAX_BLOCKS, MAX_SYLLABLE_TEXT, type SyllableBlock } from '../../document/face.ts';
import { shapeParam, strengthParam, syllableParam, vowelSettingParam } from '../../document/face-schemas.ts';
import { indexParam, offsetParam } from '../../document/schemas.ts';
import { hasWords, SHAPE_KANA, type TextSyllable } from '../../document/syllables.ts';
import { mouthMorphs, mouthSettingsOf } from '../../playback/face/mouth-shapes.ts';
import { faceModelOf } from '../../playback/face/stand-in-face.ts';
import { blocksIn, tidyTime, withBlocks } from '../face/arrange-blocks.ts';
import { blocksParam, freePassage, withoutPlace } from '../face/block-edits.ts';
import { blocksAt, defineFaceEdit, keyedBeside } from '../face/define-face-edit.ts';
import { say } from '../face/messages.ts';
import { phrased } from './phrase.ts';
import { writtenAs } from './text/as-written.ts';

const actor = z.string();
const textParam = z.extend(z.pick(syllableParam, { vowel: true, onset: true, coda: true }), {
  text: z.string(),
  written: z.optional(z.string()),
});
const time = z.number().check(z.minimum(-2 * LIMITS.frame), z.maximum(2 * LIMITS.frame));

type NewSyllable = Omit<SyllableBlock, 'passage'>;

function stored({ text, written = text, vowel, onset, coda }: TextSyllable): TextSyllable {
  const syllable = { text: text.slice(0, MAX_SYLLABLE_TEXT), vowel, ...(onset && { onset }), ...(coda && { coda }) };
  return writtenAs(syllable, written.slice(0, MAX_SYLLABLE_TEXT));
}

/** The new syllables of a block end their word or line as it did. Correcting the reading of a kanji keeps the kanji. */
function inPlaceOf(
  { text, written: old = text }: TextSyllable,
  parts: readonly TextSyllable[],
  isAlone: boolean,
): TextSyllable[] {
  const typed = parts.map(({ text, written = text }) => written.replace('\n', ''));
  const hasKanji = (written: string): boolean => /\p{sc=Han}/u.test(written);
  const isReading = isAlone && !hasKanji(text) && (hasKanji(old) || old.trim() === '') && !typed.some(hasKanji);
  const texts = isReading ? typed.map((_, at) => (at === 0 ? old.trimEnd() : '')) : typed;
  const ending = isAlone || old.endsWith('\n') ? old.slice(old.trimEnd().length) : '';
  return parts.map((part, at) => ({ ...part, written: texts[at] + (at === parts.length - 1 ? ending : '') }));
}

/** The syllables in order from frame 0 on, each ending where the next starts at the latest. */
function inRow(syllables: readonly NewSyllable[], offset: number): NewSyllable[] {
  const sorted = syllables.toSorted((a, b) => a.start - b.start);
  return sorted.flatMap((syllable, at) => {
    const start = tidyTime(Math.max(0, syllable.start + offset));
    const end = tidyTime(Math.min(syllable.end, sorted[at + 1]?.start ?? Infinity) + offset);
    const { strength, place } = syllable;
    return start < end ? { ...stored(syllable), start, end, strength, ...(place !== undefined && { place }) } : [];
  });
}

/** Which of the row's syllables are an earlier take of the new ones: the same places in the lyrics, or the same words there. */
function earlierTake(
  row: readonly SyllableBlock[],
  syllables: readonly NewSyllable[],
  overlapped?: SyllableBlock,
): Set<SyllableBlock> {
  const places = new Set(syllables.map(({ place }) => place));
  const passage = row.filter((each) => each.passage === overlapped?.passage);
  const isSame = passage.length === syllables.length && passage.every(({ text }, at) => text === syllables[at].text);
  return new Set([...row.filter(({ place }) => place !== undefined && places.has(place)), ...(isSame ? passage : [])]);
}

/** The row with the syllables in place of those that it had in their frames, and of an earlier take of them. */
export function withSyllables(face: Face, syllables: readonly NewSyllable[]): SyllableBlock[] {
  const last = syllables[syllables.length - 1];
  const [from, to] = blocksIn(face.syllables, { start: syllables[0].start, end: last.end });
  const [before, first] = [face.syllables[from - 1], face.syllables[from]];
  const earlier = earlierTake(face.syllables, syllables, from < to ? first : undefined);
  // Syllables that land inside a passage join it, so that it does not come apart around them.
  const around = from < to || before?.passage === first?.passage ? first : undefined;
  const passage = around?.passage ?? freePassage(face);
  const row = face.syllables.filter((each) => !earlier.has(each));
  // The end of a line of lyrics is only a guess, so it yields to the syllable that follows.
  const next = last.place === undefined ? undefined : row.find(({ start }) => start >= last.start + 1);
  const fitted = syllables.with(-1, { ...last, end: Math.min(last.end, next?.start ?? Infinity) });
  // Words may join this passage later, or be in it already. A single vowel is the user's own, or a tap.
  const wordless = syllables.length > 1 && !syllables.some((each) => hasWords(each) || each.place !== undefined);
  return withBlocks(
    row,
    fitted.map((syllable) => ({ ...syllable, passage, ...(wordless && { wordless }) })),
  );
}

/** Syllables that are all of the usual strength, as from a score or lyrics, are given a singer's unevenness. */
export const fillSyllables = defineFaceEdit({
  id: 'syllables.fill',
  label: 'Make lips',
  params: z.object({
    actor,
    syllables: z.readonly(
      z.array(z.extend(textParam, { start: time, end: time, strength: strengthParam, place: z.optional(indexParam) })),
    ),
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
    const count = syllables.filter(({ end }) => end + offset <= 0).length;
    if (placed.length === 0) throw new InputError(say(count > 0 ? 'lips.allBeforeStart' : 'lips.noSyllables'));
    const notes: Message[] = count > 0 ? [say('lips.beforeStart', { count })] : [];
    if (mouthMorphs(faceModelOf(models, actor), actor).length === 0) notes.push(say('lips.noMouth'));
    // Places count in the lyrics that they were made from.
    const row = replacesAll ? [] : lyrics === face.lyrics ? face.syllables : face.syllables.map(withoutPlace);
    const keyed = keyedBeside(face, { start: placed[0].start, end: placed[placed.length - 1].end }, 'mouth', {
      actor,
      models,
    });
    return { syllables: withSyllables({ ...face, syllables: row }, placed), keyed, lyrics, notes };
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
        const [{ start, end, strength, passage, place }, parts] = [
          block,
          inPlaceOf(block, syllables.slice(at, at < chosen.length - 1 ? at + 1 : undefined), chosen.length === 1),
        ];
        if (parts.length > Math.max(1, end - start)) throw new InputError(say('blocks.tooShort'));
        const edge = (part: number): number =>
          part === parts.length ? end : tidyTime(start + ((end - start) * part) / parts.length);
        return [
          block,
          parts.map((each, part) => ({
            ...stored(each),
            start: edge(part),
            end: edge(part + 1),
            strength,
            passage,
            ...(place !== undefined && { place }),
          })),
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
