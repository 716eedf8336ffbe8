import { InputError } from '../base/message.ts';
import { excerpt } from '../text/numbers.ts';
import { counter, missing, numberIn, toNumber } from './checks.ts';
import { type Draft, type Span, type Tempo, TICKS_PER_BEAT } from './draft.ts';
import { say } from './messages.ts';
import { readSections } from './sections.ts';
import { DEFAULT_BPM, tempoIn } from './tempo-map.ts';
import { readAliases } from './utau-alias.ts';

/** [#PREV] and [#NEXT] are the neighbours of a plugin's selection, and [#DELETE] is a note that it removed. */
const NOTE = /^#(\d+|INSERT)$/i;

/** Reads UTAU's UST 1.2, and the UST 2.0 of UTAU-Synth. */
export function readUst(text: string): Draft {
  const count = counter();
  const sections = readSections(text, (name) => {
    if (NOTE.test(name)) count(1);
    return NOTE.test(name) || /^#(SETTING|TRACKEND|NEXT)$/i.test(name);
  });
  const sectionNamed = (pattern: RegExp) => sections.find(({ name }) => pattern.test(name))?.fields;
  const setting = sectionNamed(/^#SETTING$/i);
  const notes = sections.filter(({ name }) => NOTE.test(name));
  const hasEnd = sectionNamed(/^#(TRACKEND|NEXT)$/i) !== undefined;
  if (!hasEnd && !notes.at(-1)?.fields.has('Lyric')) throw new InputError(say('score.cutOff'));

  const firstTempo = setting?.get('Tempo');
  const tempos: Tempo[] = [{ beat: 0, bpm: firstTempo ? tempoIn(firstTempo) : DEFAULT_BPM }];
  let [start, end] = [0, 0];
  const spans = notes.map(({ name, fields }): Span => {
    const place = `[${excerpt(name)}]`;
    const ticks = (key: string): number => numberIn(fields.get(key), `${place} ${key}`, 0);
    // UST 2.0 may leave out rests: Delta counts from the previous note's start, and Length reaches to the next one's.
    const isPlaced = fields.get('Delta') && fields.get('Duration');
    start = isPlaced ? start + ticks('Delta') : end;
    end = start + ticks(isPlaced ? 'Duration' : 'Length');
    const tempo = fields.get('Tempo');
    if (tempo) tempos.push({ beat: start / TICKS_PER_BEAT, bpm: tempoIn(tempo) });
    if (!fields.has('Lyric') && !fields.has('NoteNum')) throw missing(`${place} Lyric`);
    const pitch = toNumber(fields.get('NoteNum') ?? '') || 0;
    return { start: start / TICKS_PER_BEAT, end: end / TICKS_PER_BEAT, pitch };
  });
  const sung = readAliases(notes.map(({ fields }) => fields.get('Lyric') ?? ''));
  const track = { name: setting?.get('ProjectName') ?? '', notes: spans.map((span, at) => ({ ...span, ...sung[at] })) };
  return { tempos, tracks: [track], warnings: hasEnd ? [] : [say('score.noTrackEnd')] };
}
