import type { SyllableBlock } from '../../../engine/document/face.ts';
import { SHAPE_KANA, type TextSyllable } from '../../../engine/document/syllables.ts';
import { say } from '../../../engine/tools/face/messages.ts';
import { guessLanguage } from '../../../engine/tools/lips/text/language.ts';
import { InputError } from '../../../formats/base/message.ts';
import { useDraftLyrics } from '../../editor/state/draft-lyrics.ts';
import { editAll, editing } from '../../editor/state/editor.ts';
import { blocksOf, type PickedBlocks } from '../../editor/state/picked-blocks.ts';
import { askReader } from './reader.ts';

/** How many of the selected syllables the text field shows. */
export const MOST_SHOWN = 60;

export const shownText = ({ text, vowel }: SyllableBlock): string => text.replace(/\s/g, '') || SHAPE_KANA[vowel];

/**
 * Gives the selected syllables what was typed over their text. Where only some words were changed, the others
 * keep their vowels, which their letters alone may not give.
 */
export async function retype({ actor, blocks }: PickedBlocks, typed: string): Promise<void> {
  const rowNow = (): readonly SyllableBlock[] => blocksOf({ actor, row: 'syllables' });
  const [row, words] = [rowNow(), typed.trim().split(/\s+/)];
  const shown = blocks.slice(0, MOST_SHOWN).map((at) => row[at]);
  const language =
    useDraftLyrics.getState()[actor]?.language ?? guessLanguage([...row.map(({ text }) => text), typed].join(' '));
  const read = async (text: string): Promise<TextSyllable[]> => {
    const { lines, unread } = await askReader((api) => api.singLyrics(text, language));
    if (unread.length > 0) throw new InputError(say('lips.unread', { words: unread.join(', ') }));
    if (lines.length === 0) throw new InputError(say('lips.noSyllables'));
    return lines.flat();
  };
  const isEdited = words.length === shown.length && words.some((word, at) => word === shownText(shown[at]));
  const changes = isEdited
    ? words.flatMap((word, at) => (word === shownText(shown[at]) ? [] : { text: word, targets: [shown[at]] }))
    : [{ text: typed, targets: blocks.map((at) => row[at]) }];
  const parts = await Promise.all(changes.map(async ({ text, targets }) => ({ targets, syllables: await read(text) })));
  // The row may have been edited while a dictionary loaded. Later blocks go first, since a block may become several.
  const runs = parts.toReversed().map(({ targets, syllables }) => {
    const indices = targets.map((block) => rowNow().indexOf(block));
    if (indices.includes(-1)) throw new InputError(say('blocks.gone'));
    return editing('syllables.retype', { actor, blocks: indices, syllables });
  });
  if (runs.length > 0) editAll('syllables.retype', runs);
}
