import type { Draft, DraftNote, DraftTrack, Span } from './draft.ts';
import { HOLD, isOneCjkSyllable, NEXT_SYLLABLE, NO_LYRIC } from './lyric.ts';
import type { Midi } from './midi-events.ts';
import { type MidiLine, readMidiLines } from './midi-lines.ts';
import { type MidiLyric, readMidiLyrics } from './midi-lyrics.ts';
import { oneLine } from './one-line.ts';
import { lastAtMost } from './tempo-map.ts';

/** How many beats a lyric may lie from the start of its note. Karaoke lyrics often come a little early. */
const REACH = 0.25;
/** A note without a lyric belongs to the syllable before it, unless a rest of more beats than this parts them. */
const LONGEST_BREAK = 0.5;

/** The index of the note that starts nearest to a beat, or -1 if none is within reach. */
function noteAt(notes: readonly Span[], beat: number): number {
  const before = lastAtMost(notes, beat, ({ start }) => start);
  const distance = (index: number): number => Math.abs((notes[index]?.start ?? Infinity) - beat);
  const nearest = distance(before) <= distance(before + 1) ? before : before + 1;
  return distance(nearest) <= REACH ? nearest : -1;
}

/** The line that the lyrics fit best. `fit` is 1 if each note has a lyric and each lyric a note. */
function bestLine(lines: readonly MidiLine[], lyrics: readonly MidiLyric[]) {
  const fits = lines.map((line) => {
    const found = line.notes.filter(({ start }) => {
      const index = lastAtMost(lyrics, start + REACH, ({ beat }) => beat);
      return index >= 0 && lyrics[index].beat >= start - REACH;
    });
    const pairs = Math.min(found.length, lyrics.length);
    return { line, fit: pairs / (line.notes.length + lyrics.length - pairs), found: pairs / lyrics.length };
  });
  return fits.sort((a, b) => b.fit - a.fit).at(0);
}

/** Puts each lyric on its note. A lyric that has none gets a note of a beat, or the rest of the one that is sounding. */
function withLyrics(spans: readonly Span[], lyrics: readonly MidiLyric[]): DraftNote[] {
  const notes = spans.map((span): DraftNote => ({ ...span, ...NO_LYRIC }));
  for (const { beat, ...sung } of lyrics) {
    const index = noteAt(spans, beat);
    if (index >= 0 && notes[index].role === 'word' && notes[index].lyric === '') {
      notes[index] = { ...spans[index], ...sung };
      continue;
    }
    const under = spans[lastAtMost(spans, beat, ({ start }) => start)];
    notes.push({ start: beat, end: under?.end > beat ? under.end : beat + 1, pitch: 0, ...sung });
  }
  let follower = NO_LYRIC;
  return oneLine(notes, 0).map((note, index, line) => {
    if (note.role === 'word' && note.lyric === '') {
      if (note.start - line[index - 1]?.end > LONGEST_BREAK) follower = NO_LYRIC;
      return { ...note, ...follower };
    }
    // One event may hold a whole word or line, whose further syllables the following notes sing.
    const isPhrase = /[ ぁ-ヺ\p{sc=Han}\p{sc=Hangul}]/u.test(note.lyric) && !isOneCjkSyllable(note.lyric);
    follower = note.role === 'rest' ? NO_LYRIC : isPhrase ? NEXT_SYLLABLE : HOLD;
    return note;
  });
}

/** Reads a standard MIDI file. Lyrics go to a line of their own track or, if it has no notes, to the line they fit. */
export function readMidi(midi: Midi): Draft {
  const lines = readMidiLines(midi);
  const { tracks: lyricsByTrack, areCertain, warnings } = readMidiLyrics(midi);
  const linesByTrack = midi.tracks.map((): MidiLine[] => []);
  for (const line of lines) linesByTrack[line.track].push(line);

  const given = new Map<MidiLine, readonly MidiLyric[]>();
  const give = (lyrics: readonly MidiLyric[], candidates: readonly MidiLine[]): boolean => {
    const best = lyrics.length > 0 ? bestLine(candidates, lyrics) : undefined;
    const fits = best && (areCertain ? best.found >= 0.5 : best.fit >= 0.5 && lyrics.length >= 4);
    if (fits) given.set(best.line, lyrics);
    return fits === true;
  };
  const [homeless = []] = lyricsByTrack
    .filter((lyrics, track) => !give(lyrics, linesByTrack[track]))
    .sort((a, b) => b.length - a.length);
  const free = lines.filter((line) => !given.has(line));
  const standAlone = !give(homeless, free) && areCertain;

  const tracks = lines.map((line): DraftTrack => ({ ...line, notes: withLyrics(line.notes, given.get(line) ?? []) }));
  if (standAlone) tracks.push({ name: '', notes: withLyrics([], homeless) });
  return { tempos: midi.tempos, tracks, warnings };
}
