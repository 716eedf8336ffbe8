import { counter } from './checks.ts';
import type { Span } from './draft.ts';
import { decodeEventTexts, type Midi, type TimedEvent } from './midi-events.ts';
import { oneLine } from './one-line.ts';

/** The notes of one channel of one track, reduced to a single line. */
export interface MidiLine {
  readonly track: number;
  readonly name: string;
  readonly notes: readonly Span[];
  readonly chordNotes: number;
}

/** A key's latest note. It may be struck again before its release, and the later release then ends the new note. */
interface Key {
  readonly note: { end: number };
  isHeld: boolean;
  releasesDue: number;
}

const DRUM_CHANNEL = 9;
const UNRELEASED_BEATS = 1;
/** The notes of a chord that was played by hand start within this many beats. */
const CHORD_SPREAD = 1 / 16;

function notesByChannel(events: readonly TimedEvent[], count: (more: number) => void): Map<number, Span[]> {
  const channels = new Map<number, Span[]>();
  const keys = new Map<number, Key>();
  for (const { beat, event } of events) {
    if ((event.type !== 'noteOn' && event.type !== 'noteOff') || event.channel === DRUM_CHANNEL) continue;
    const id = event.channel * 256 + event.noteNumber;
    const key = keys.get(id);
    if (event.type === 'noteOff') {
      if (!key || key.releasesDue === 0) continue;
      key.note.end = beat;
      key.isHeld = false;
      key.releasesDue--;
      continue;
    }
    count(1);
    if (key?.isHeld) key.note.end = beat;
    const note = { start: beat, end: beat + UNRELEASED_BEATS, pitch: event.noteNumber };
    keys.set(id, { note, isHeld: true, releasesDue: (key?.releasesDue ?? 0) + 1 });
    const notes = channels.get(event.channel) ?? [];
    channels.set(event.channel, notes);
    notes.push(note);
  }
  return channels;
}

/** Keeps the top of each chord, and leaves out lower notes that lie mostly under a held one. */
function topLine(notes: readonly Span[]): Span[] {
  const kept: Span[] = [];
  let top: Span | undefined;
  for (const note of notes) {
    if (!(note.end > note.start)) continue;
    if (top && note.pitch < top.pitch && top.end - note.start > (note.end - note.start) / 2) continue;
    kept.push(note);
    top = note;
  }
  return oneLine(kept, CHORD_SPREAD);
}

/** Splits every track by channel, in the file's order. Drums are left out. */
export function readMidiLines(midi: Midi): MidiLine[] {
  const { texts: names } = decodeEventTexts(
    midi.tracks.map((events) => events.flatMap(({ event }) => (event.type === 'trackName' ? event.text : []))[0] ?? ''),
  );
  const count = counter();
  return midi.tracks.flatMap((events, track) => {
    const channels = [...notesByChannel(events, count)].sort(([a], [b]) => a - b);
    return channels.map(([channel, all]) => {
      const notes = topLine(all);
      const name = channels.length > 1 ? `${names[track]} #${channel + 1}` : names[track];
      return { track, name, notes, chordNotes: all.length - notes.length };
    });
  });
}
