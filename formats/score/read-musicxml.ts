import { InputError } from '../base/message.ts';
import { checkCount, counter } from './checks.ts';
import type { Draft, DraftTrack, Tempo } from './draft.ts';
import { say } from './messages.ts';
import { type Measure, readMeasures } from './musicxml-measures.ts';
import type { WrittenNote } from './musicxml-notes.ts';
import { playOrder, type Visit } from './musicxml-repeats.ts';
import { type Passage, singVoice } from './musicxml-voice.ts';
import { DEFAULT_BPM } from './tempo-map.ts';
import { childOf, childrenOf, parseRoot, textOf } from './xml.ts';

/** Regroups the measures of all parts by their place in the score. */
function columnsOf<Item>(parts: readonly (readonly Item[])[]): Item[][] {
  const columns: Item[][] = [];
  for (const part of parts) {
    for (const [index, measure] of part.entries()) {
      columns[index] ??= [];
      columns[index].push(measure);
    }
  }
  return columns;
}

/** The beat on which each visit starts, and the tempos. A jump returns to the tempo that is written at its target. */
function layOut(columns: readonly (readonly Measure[])[], visits: readonly Visit[]) {
  let bpm = DEFAULT_BPM;
  const shapes = columns.map((column) => {
    const changes = column.flatMap(({ tempos }) => tempos).sort((a, b) => a.beat - b.beat);
    const length = column.reduce((most, measure) => Math.max(most, measure.length), 0) || column[0].fullLength;
    const shape = { length, changes, bpmBefore: bpm };
    bpm = changes.at(-1)?.bpm ?? bpm;
    return shape;
  });
  const tempos: Tempo[] = [];
  let next = 0;
  const beats = visits.map(({ measure }, index) => {
    const [beat, { length, changes, bpmBefore }] = [next, shapes[measure]];
    if (visits[index - 1]?.measure !== measure - 1) tempos.push({ beat, bpm: bpmBefore });
    for (const change of changes) tempos.push({ beat: beat + change.beat, bpm: change.bpm });
    checkCount(tempos.length);
    next += length;
    return beat;
  });
  return { beats, tempos };
}

/** The voices of a part that have lyrics or, if none has, its first voice. */
function voicesOf(measures: readonly Measure[]): Map<string, Passage[]> {
  const notes = measures.flatMap((measure) => measure.notes);
  const sung = notes.filter(({ lyrics }) => lyrics.size > 0);
  return new Map((sung.length > 0 ? sung : notes.slice(0, 1)).map(({ voice }) => [voice, []]));
}

/** Reads partwise MusicXML. Time starts with the first measure, even if that is a pickup. */
export function readMusicXml(text: string): Draft {
  const root = parseRoot(text);
  if (root.name === 'score-timewise') throw new InputError(say('score.timewise'));
  const elements = childrenOf(root, 'part');
  const visits = playOrder(columnsOf(elements.map((part) => childrenOf(part, 'measure'))));
  const parts = elements.map(readMeasures);
  const columns = columnsOf(parts.map((part, index) => part.map((measure) => ({ ...measure, part: index }))));
  const { beats, tempos } = layOut(columns, visits);

  const voices = parts.map(voicesOf);
  const filled = columns.map((column) => column.filter(({ notes }) => notes.length > 0));
  const chordNotes = parts.map(() => 0);
  const count = counter();
  for (const [index, visit] of visits.entries()) {
    for (const measure of filled[visit.measure]) {
      count(measure.notes.length);
      chordNotes[measure.part] += measure.chordNotes;
      const byVoice = new Map<string, WrittenNote[]>();
      for (const { voice } of measure.notes) byVoice.set(voice, []);
      for (const note of measure.notes) byVoice.get(note.voice)?.push(note);
      for (const [voice, notes] of byVoice)
        voices[measure.part].get(voice)?.push({ ...visit, beat: beats[index], notes });
    }
  }
  const listed = childrenOf(childOf(root, 'part-list'), 'score-part');
  const names = new Map(listed.map((part) => [part.attributes.id, textOf(part, 'part-name')]));
  const tracks = voices.flatMap((part, index) => {
    const name = names.get(elements[index].attributes.id) ?? '';
    return [...part].map(
      ([voice, passages]): DraftTrack => ({
        name: part.size > 1 ? `${name} #${voice}` : name,
        notes: singVoice(passages),
        chordNotes: chordNotes[index],
      }),
    );
  });
  return { tempos, tracks };
}
