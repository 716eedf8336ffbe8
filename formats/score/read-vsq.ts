import { decodeText } from '../text/decode-text.ts';
import { excerpt } from '../text/numbers.ts';
import { badNumber, counter, missing, numberIn, toNumber } from './checks.ts';
import type { Draft, DraftNote, DraftTrack } from './draft.ts';
import { readLyric } from './lyric.ts';
import { bytesOf, type Midi, type TimedEvent } from './midi-events.ts';
import { type Meter, preMeasureBeats } from './pre-measures.ts';
import { readSections, type Section } from './sections.ts';

/** A track's INI text is cut into text events, even within a character, and each piece starts with its number. */
const PIECE = /^DM:\d+:/;

type Sections = ReadonlyMap<string, Section['fields']>;

const piecesOf = (track: readonly TimedEvent[]): string[] =>
  track.flatMap(({ event }) => (event.type === 'text' && PIECE.test(event.text) ? event.text.replace(PIECE, '') : []));

export const isVsq = (midi: Midi): boolean => midi.tracks.some((track) => piecesOf(track).length > 0);

function sectionsOf(pieces: readonly string[]): Sections {
  const text = decodeText(bytesOf(pieces.join('')));
  return new Map(readSections(text, (name) => !name.endsWith('BPList')).map(({ name, fields }) => [name, fields]));
}

function notesOf(sections: Sections, ticksPerBeat: number, count: (more: number) => void): DraftNote[] {
  const section = (name: string): Section['fields'] => {
    const fields = sections.get(name);
    if (!fields) throw missing(`[${excerpt(name)}]`);
    return fields;
  };
  const notes: DraftNote[] = [];
  for (const [tick, ids] of section('EventList')) {
    for (const id of ids.split(',')) {
      if (id === 'EOS' || section(id).get('Type') !== 'Anote') continue;
      count(1);
      const fields = section(id);
      const start = numberIn(tick, '[EventList]', 0);
      const end = start + numberIn(fields.get('Length'), `[${excerpt(id)}] Length`, 0);
      // The lyric comes first, before the phonemes: L0="ど","d o",1.000000,64,0,0
      const handle = section(fields.get('LyricHandle') ?? 'LyricHandle').get('L0') ?? '';
      const [, quoted, plain] = /^"(.*?)",|^([^,]*)/.exec(handle.slice(0, 1000)) ?? [];
      const pitch = toNumber(fields.get('Note#') ?? '') || 0;
      notes.push({ start: start / ticksPerBeat, end: end / ticksPerBeat, pitch, ...readLyric(quoted ?? plain) });
    }
  }
  return notes;
}

function metersOf(midi: Midi): Meter[] {
  return midi.tracks.flat().flatMap(({ beat, event }) => {
    if (event.type !== 'timeSignature') return [];
    const beatsPerMeasure = (4 * event.numerator) / event.denominator;
    if (!(beatsPerMeasure > 0)) throw badNumber('timeSignature', `${event.numerator}/${event.denominator}`);
    return { at: beat, beatsPerMeasure };
  });
}

/** Reads the VSQ of VOCALOID 2. The first singing track also holds the song's settings and the mixer. */
export function readVsq(midi: Midi): Draft {
  const texts = midi.tracks.map(piecesOf).filter((pieces) => pieces.length > 0);
  const count = counter();
  let first: Sections | undefined;
  const tracks = texts.map((pieces, index): DraftTrack => {
    const sections = sectionsOf(pieces);
    first ??= sections;
    const mixer = first.get('Mixer');
    return {
      name: sections.get('Common')?.get('Name') ?? '',
      notes: notesOf(sections, midi.ticksPerBeat, count),
      muted: mixer?.get(`Mute${index}`) === '1',
      solo: mixer?.get(`Solo${index}`) === '1',
    };
  });
  const preMeasures = numberIn(first?.get('Master')?.get('PreMeasure') ?? '0', '[Master] PreMeasure', 0);
  return { tempos: midi.tempos, tracks, firstBeat: preMeasureBeats(preMeasures, metersOf(midi), 'beat') };
}
