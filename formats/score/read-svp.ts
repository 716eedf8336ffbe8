import * as z from 'zod/mini';
import { checkFields, checkList, FLAG, LENGTH, LIST, parseJson, TEXT } from './check-fields.ts';
import { counter, missing } from './checks.ts';
import { cropped, type Draft, type DraftNote, type DraftTrack } from './draft.ts';
import { readLyric } from './lyric.ts';

const BLICKS_PER_BEAT = 705_600_000;

const BLICKS = z.nullish(z.number());
const TEMPO = z.object({ position: z.number(), bpm: z.number() });
const NOTE = z.object({ onset: z.number(), duration: LENGTH, lyrics: TEXT, pitch: z.nullish(z.number()) });
const GROUP = z.object({ uuid: TEXT, notes: LIST });
/** Places a group on a track. An end that is not after the beginning, usually -1, means that it is not cropped. */
const REFERENCE = z.object({
  groupID: TEXT,
  blickOffset: BLICKS,
  blickAbsoluteBegin: BLICKS,
  blickAbsoluteEnd: BLICKS,
  isInstrumental: FLAG,
  mute: FLAG,
});
const TRACK = z.object({
  name: TEXT,
  mixer: z.nullish(z.object({ mute: FLAG, solo: FLAG })),
  mainGroup: z.nullish(GROUP),
  mainRef: z.nullish(REFERENCE),
  groups: LIST,
});
const PROJECT = z.object({ time: z.object({ tempo: LIST }), library: LIST, tracks: LIST });
const VERSIONED = z.object({ version: z.number() });

/** Each JSON text ends with a NUL. Some files hold a second one for older editors, and the newest counts. */
function newestProject(text: string): unknown {
  const versionOf = (json: unknown): number => VERSIONED.safeParse(json).data?.version ?? 0;
  return text
    .split('\0', 4)
    .filter((part) => part.trim() !== '')
    .map(parseJson)
    .sort((a, b) => versionOf(b) - versionOf(a))[0];
}

function readNotes(list: z.infer<typeof LIST>, place: string): DraftNote[] {
  return checkList(NOTE, list, `${place}.notes`).map(({ onset, duration, lyrics, pitch }) => ({
    start: onset,
    end: onset + duration,
    pitch: pitch ?? 0,
    // A leading dot marks phonemes, as in ".k a".
    ...readLyric(lyrics?.startsWith('.') ? lyrics.slice(1).replaceAll(' ', '') : (lyrics ?? '')),
  }));
}

/** Moves a group's notes, which are timed in blicks from its own start, to their beats on the track. */
function placed(notes: readonly DraftNote[], reference: z.infer<typeof REFERENCE>): DraftNote[] {
  const beatOf = (blicks: number): number => (blicks + (reference.blickOffset ?? 0)) / BLICKS_PER_BEAT;
  const from = (reference.blickAbsoluteBegin ?? 0) / BLICKS_PER_BEAT;
  const to = (reference.blickAbsoluteEnd ?? 0) / BLICKS_PER_BEAT;
  const moved = notes.map((note) => ({ ...note, start: beatOf(note.start), end: beatOf(note.end) }));
  return to > Math.max(from, 0) ? moved.flatMap((note) => cropped(note, from, to)) : moved;
}

/** Reads the SVP of Synthesizer V Studio 1 and 2. */
export function readSvp(text: string): Draft {
  const project = checkFields(PROJECT, newestProject(text));
  const groups = checkList(GROUP, project.library, 'library');
  const library = new Map(groups.map(({ uuid, notes }, index) => [uuid, { notes, place: `library.${index}` }]));
  const [count, countReferences] = [counter(), counter()];
  const tracks = checkList(TRACK, project.tracks, 'tracks').map((track, index): DraftTrack => {
    const main = { notes: track.mainGroup?.notes, place: `tracks.${index}.mainGroup` };
    countReferences(track.groups?.length ?? 0);
    const references = [track.mainRef ?? {}, ...checkList(REFERENCE, track.groups, `tracks.${index}.groups`)];
    const notes = references.flatMap((reference, at) => {
      if (reference.isInstrumental || reference.mute) return [];
      const group = at === 0 ? main : library.get(reference.groupID);
      if (!group) throw missing(`library[tracks.${index}.groups.${at - 1}.groupID]`);
      count(group.notes?.length ?? 0);
      return placed(readNotes(group.notes, group.place), reference);
    });
    return { name: track.name ?? '', notes, muted: track.mixer?.mute ?? false, solo: track.mixer?.solo ?? false };
  });
  const tempos = checkList(TEMPO, project.time.tempo, 'time.tempo');
  return { tempos: tempos.map(({ position, bpm }) => ({ beat: position / BLICKS_PER_BEAT, bpm })), tracks };
}
