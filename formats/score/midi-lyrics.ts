import type { Message } from '../base/message.ts';
import { checkCount } from './checks.ts';
import type { Sung } from './draft.ts';
import { readLyric } from './lyric.ts';
import { decodeEventTexts, type Midi } from './midi-events.ts';

export interface MidiLyric extends Sung {
  readonly beat: number;
}

export interface MidiLyrics {
  /** For each track of the file, its lyrics in order. */
  readonly tracks: readonly (readonly MidiLyric[])[];
  /** False if they are text events of a file that does not say it is karaoke, and so may be mere comments. */
  readonly areCertain: boolean;
  readonly warnings: readonly Message[];
}

/** Karaoke players start a line or a page at these marks, and show ^ as a space. */
const BREAKS = /\\[rn]|[/\\<>^]/g;
/** A reading in brackets after kanji replaces them. It may go on in the next event. */
const RUBY = /\p{sc=Han}{1,20}[([（]([ぁ-ヺー]+)[)\]）]?/gu;

function lyricsOf(events: readonly { beat: number; text: string }[]): MidiLyric[] {
  const texts = events.map(({ text }) => text.replace(BREAKS, ' ').replace(RUBY, '$1'));
  // Karaoke files put spaces between words, so a syllable without one continues its word. Editors write no spaces.
  const marksWords = events.some(({ text }, index) => /^ \p{L}|[\p{L},.] $/u.test(text) && index > 0);
  return events.flatMap(({ beat }, index) => {
    const sung = readLyric(texts[index]);
    if (sung.role === 'word' && sung.lyric === '') return [];
    const isJoined = /[\p{sc=Latin}']$/u.test(texts[index - 1] ?? '') && /^[\p{sc=Latin}']/u.test(texts[index]);
    return { beat, ...sung, ...(marksWords && isJoined && sung.role === 'word' && { role: 'syllable' as const }) };
  });
}

/** Reads the lyric events or, in a file that has none, the text events in which .kar files keep their words. */
export function readMidiLyrics(midi: Midi): MidiLyrics {
  const textsOf = (type: 'lyrics' | 'text') =>
    midi.tracks.map((events) =>
      events.flatMap(({ beat, event }) => (event.type === type ? { beat, text: event.text } : [])),
    );
  const [lyrics, texts] = [textsOf('lyrics'), textsOf('text')];
  const hasLyrics = lyrics.flat().some(({ text }) => text.trim() !== '');
  const isKaraoke = texts.flat().some(({ text }) => /^@[KLT]/.test(text));
  // Titles and other headers start with @ in a .kar file, and with {@ or {# among lyric events.
  const chosen = (hasLyrics ? lyrics : texts).map((events) => events.filter(({ text }) => !/^(@|\{[@#])/.test(text)));
  const raws = chosen.flat().map(({ text }) => text);
  checkCount(raws.length);
  const { texts: decoded, warnings } = decodeEventTexts(raws);
  let next = 0;
  const tracks = chosen.map((events) => lyricsOf(events.map(({ beat }) => ({ beat, text: decoded[next++] }))));
  const areCertain = hasLyrics || isKaraoke;
  return { tracks, areCertain, warnings: areCertain ? warnings : [] };
}
