import type { Message } from '../base/message.ts';

/** What a note's lyric means. */
export interface Sung {
  /**
   * `word` starts a word, and `syllable` continues one. `hold` is a new note on the previous vowel. `tie` lengthens the
   * previous note.
   */
  readonly role: 'word' | 'syllable' | 'hold' | 'tie' | 'rest';
  readonly lyric: string;
  /** True if the lyric was written with a hyphen after it, so that the next one continues its word. */
  readonly isOpen?: boolean;
}

export interface Span {
  readonly start: number;
  readonly end: number;
  /** A MIDI note number. */
  readonly pitch: number;
}

export interface DraftNote extends Span, Sung {}

export interface DraftTrack {
  readonly name: string;
  /** In any order. They may overlap. */
  readonly notes: readonly DraftNote[];
  readonly muted?: boolean;
  readonly solo?: boolean;
  /** Notes of chords that the reader has already left out. */
  readonly chordNotes?: number;
}

export interface Tempo {
  readonly beat: number;
  readonly bpm: number;
}

/** A score as a format's reader leaves it. Times are in beats, which are quarter notes. */
export interface Draft {
  /** In any order. Of several on one beat, the last counts. */
  readonly tempos: readonly Tempo[];
  readonly tracks: readonly DraftTrack[];
  /** The beat that becomes time 0, if there are measures before the song. */
  readonly firstBeat?: number;
  readonly warnings?: readonly Message[];
}

/** VOCALOID and UTAU count time in these. */
export const TICKS_PER_BEAT = 480;

/** The part of a note that lies in a range, as a list of one note or none. */
export function cropped<Note extends Span>(note: Note, from: number, to: number): Note[] {
  const [start, end] = [Math.max(note.start, from), Math.min(note.end, to)];
  return end > start ? [{ ...note, start, end }] : [];
}
