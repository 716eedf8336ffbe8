import * as z from 'zod/mini';
import { checkFields, checkList, LENGTH, LIST, TEXT } from './check-fields.ts';
import { missing, toNumber } from './checks.ts';
import { type Draft, type DraftTrack, type Span, TICKS_PER_BEAT } from './draft.ts';
import { DEFAULT_BPM, tempoIn } from './tempo-map.ts';
import { readAliases } from './utau-alias.ts';
import { parseYaml } from './yaml.ts';

const written = (schema: z.ZodMiniType<number, number>) => z.pipe(z.pipe(z.string(), z.transform(toNumber)), schema);
const NUMBER = written(z.number());
/** A key with nothing after it is an empty list. */
const ITEMS = z.union([
  LIST,
  z.pipe(
    z.literal(''),
    z.transform((): unknown[] => []),
  ),
]);

const PROJECT = z.object({ ustx_version: TEXT, bpm: TEXT, tempos: ITEMS, tracks: ITEMS, voice_parts: ITEMS });
const TEMPO = z.object({ position: NUMBER, bpm: z.string() });
const TRACK = z.object({ track_name: TEXT, mute: TEXT, solo: TEXT });
const PART = z.object({ name: TEXT, track_no: written(LENGTH), position: NUMBER, notes: ITEMS });
const NOTE = z.object({ position: NUMBER, duration: written(LENGTH), tone: z.optional(NUMBER), lyric: z.string() });
const KEYS = new Set([PROJECT, TEMPO, TRACK, PART, NOTE].flatMap(({ shape }) => Object.keys(shape)));

const isTrue = (flag: string | null | undefined): boolean => flag?.toLowerCase() === 'true';

/** Reads OpenUtau's USTX. OpenUtau ignores the file's `resolution`, and so does this. */
export function readUstx(text: string): Draft {
  const project = checkFields(PROJECT, parseYaml(text, KEYS));
  // Version 0.6 brought `tempos`, and still writes a `bpm` that it does not use.
  const tempos = checkList(TEMPO, project.tempos, 'tempos').map(({ position, bpm }) => ({
    beat: position / TICKS_PER_BEAT,
    bpm: tempoIn(bpm),
  }));
  if (tempos.length === 0) tempos.push({ beat: 0, bpm: project.bpm ? tempoIn(project.bpm) : DEFAULT_BPM });

  const drafts = checkList(TRACK, project.tracks, 'tracks').map((track) => ({
    name: track.track_name,
    muted: isTrue(track.mute),
    solo: isTrue(track.solo),
    notes: [] as (Span & { lyric: string })[],
  }));
  for (const [index, part] of checkList(PART, project.voice_parts, 'voice_parts').entries()) {
    const track = drafts[part.track_no];
    if (!track) throw missing(`tracks.${part.track_no}`);
    track.name ||= part.name;
    for (const { position, duration, tone = 0, lyric } of checkList(NOTE, part.notes, `voice_parts.${index}.notes`)) {
      const start = part.position + position;
      track.notes.push({ start: start / TICKS_PER_BEAT, end: (start + duration) / TICKS_PER_BEAT, pitch: tone, lyric });
    }
  }
  const tracks = drafts.map((track): DraftTrack => {
    const notes = track.notes.toSorted((a, b) => a.start - b.start);
    const sung = readAliases(notes.map(({ lyric }) => lyric));
    return { ...track, name: track.name ?? '', notes: notes.map((note, index) => ({ ...note, ...sung[index] })) };
  });
  return { tempos, tracks };
}
