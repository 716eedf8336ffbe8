import * as z from 'zod/mini';
import { checkFields, checkList, FLAG, LENGTH, LIST, parseJson, TEXT } from './check-fields.ts';
import { counter } from './checks.ts';
import { cropped, type Draft, type DraftTrack, TICKS_PER_BEAT } from './draft.ts';
import { readLyric } from './lyric.ts';

/** Its value is in hundredths of a beat a minute. */
const TEMPO = z.object({ pos: z.number(), value: z.number() });
const NOTE = z.object({ pos: z.number(), duration: LENGTH, lyric: TEXT, number: z.nullish(z.number()) });
const PART = z.object({ pos: z.number(), duration: z.nullish(LENGTH), isMuted: FLAG, notes: LIST });
const TRACK = z.object({ name: TEXT, isMuted: FLAG, isSoloMode: FLAG, parts: LIST });
const FIXED_TEMPO = z.object({ isEnabled: FLAG, value: z.number() });
const SEQUENCE = z.object({
  masterTrack: z.object({ tempo: z.object({ global: z.nullish(FIXED_TEMPO), events: LIST }) }),
  tracks: LIST,
});

/** Reads the sequence.json of a VOCALOID 5 or 6 project. It has no pre-measures. */
export function readVpr(text: string): Draft {
  const sequence = checkFields(SEQUENCE, parseJson(text));
  const { global: fixed, events } = sequence.masterTrack.tempo;
  const tempos = fixed?.isEnabled ? [{ pos: 0, ...fixed }] : checkList(TEMPO, events, 'masterTrack.tempo.events');
  const [count, countParts] = [counter(), counter()];
  const tracks = checkList(TRACK, sequence.tracks, 'tracks').map((track, index): DraftTrack => {
    countParts(track.parts?.length ?? 0);
    const notes = checkList(PART, track.parts, `tracks.${index}.parts`).flatMap((part, at) => {
      if (part.isMuted) return [];
      count(part.notes?.length ?? 0);
      const beatOf = (ticks: number): number => (part.pos + ticks) / TICKS_PER_BEAT;
      return checkList(NOTE, part.notes, `tracks.${index}.parts.${at}.notes`).flatMap((note) => {
        const span = { start: beatOf(note.pos), end: beatOf(note.pos + note.duration), pitch: note.number ?? 0 };
        // A trimmed part keeps the notes beyond its edges, which are not sung.
        return cropped({ ...span, ...readLyric(note.lyric ?? '') }, beatOf(0), beatOf(part.duration || Infinity));
      });
    });
    return { name: track.name ?? '', notes, muted: track.isMuted ?? false, solo: track.isSoloMode ?? false };
  });
  return { tempos: tempos.map(({ pos, value }) => ({ beat: pos / TICKS_PER_BEAT, bpm: value / 100 })), tracks };
}
