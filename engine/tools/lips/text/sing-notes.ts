import type { Message } from '../../../../formats/base/message.ts';
import type { ScoreNote } from '../../../../formats/score/score.ts';
import { excerpt } from '../../../../formats/text/numbers.ts';
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { Syllable, TextSyllable } from '../../../document/syllables.ts';
import { say } from '../../face/messages.ts';
import type { ReadKanjiDictionary } from './analyser.ts';
import type { LyricLanguage } from './language.ts';
import { onlyHolds, readNoteLyrics } from './note-lyrics.ts';
import { articulation } from './written-syllable.ts';

/** A vowel is held across a rest of up to this many frames. After a longer one it is sung anew. */
const SHORT_REST = 6;
/** The most frames that a closing ん or the silence of っ takes from the end of a note. */
const CLOSING = 4;
const STOP = /^(?:[っッｯ]|cl)$/;

/** The most lyrics that a warning quotes. */
const QUOTED = 10;

export interface SungNotes {
  /** In frames from the score's first beat. */
  readonly syllables: Syllable[];
  readonly warnings: readonly Message[];
}

/** The syllables of a score's notes. A lyric that cannot be read is sung as "a", with a warning. */
export async function singNotes(
  notes: readonly ScoreNote[],
  language?: LyricLanguage,
  readKanjiDictionary?: ReadKanjiDictionary,
): Promise<SungNotes> {
  const lyrics = await readNoteLyrics(notes, language, readKanjiDictionary);
  const sung: Syllable[] = [];
  const unread: string[] = [];
  for (const [index, note] of notes.entries()) {
    const [start, end] = [note.start * FRAMES_PER_SECOND, note.end * FRAMES_PER_SECOND];
    const previous = sung.at(-1);
    const follows = previous !== undefined && start - previous.end <= SHORT_REST;
    const holds = onlyHolds(note) || (note.continuesWord === true && lyrics[index].length === 0);
    if (STOP.test(note.lyric)) {
      if (follows) sung[sung.length - 1] = { ...previous, end: beforeClosing(start, end) };
    } else if (holds && follows) {
      sung[sung.length - 1] = { ...previous, end };
    } else if (holds && previous) {
      sung.push({ ...articulation(previous.vowel), text: '', start, end, strength: 1 });
    } else {
      const plain = { vowel: 'a', text: holds ? '' : note.lyric } as const;
      if (lyrics[index].length === 0 && plain.text !== '') unread.push(excerpt(plain.text));
      sung.push(...shareNote(lyrics[index].length > 0 ? lyrics[index] : [plain], start, end));
    }
  }
  const words = [...new Set(unread)].slice(0, QUOTED).join(', ');
  return {
    syllables: sung,
    warnings: unread.length > 0 ? [say('lips.unreadNotes', { count: unread.length, words })] : [],
  };
}

const beforeClosing = (start: number, end: number): number => end - Math.min(CLOSING, (end - start) * 0.4);

function shareNote(syllables: readonly TextSyllable[], start: number, end: number): Syllable[] {
  const last = syllables[syllables.length - 1];
  if (syllables.length > 1 && last.vowel === 'n') {
    const closing = beforeClosing(start, end);
    return [...shareEvenly(syllables.slice(0, -1), start, closing), ...shareEvenly([last], closing, end)];
  }
  return shareEvenly(syllables, start, /[っッ]$/.test(last.text) ? beforeClosing(start, end) : end);
}

function shareEvenly(syllables: readonly TextSyllable[], start: number, end: number): Syllable[] {
  const edge = (index: number): number =>
    index === syllables.length ? end : start + ((end - start) * index) / syllables.length;
  return syllables.map((syllable, index) => ({ ...syllable, start: edge(index), end: edge(index + 1), strength: 1 }));
}
