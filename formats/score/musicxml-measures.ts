import { badNumber, numberIn, toNumber } from './checks.ts';
import type { Sung, Tempo } from './draft.ts';
import { lyricsOf, readNote, type WrittenNote } from './musicxml-notes.ts';
import { tempoIn } from './tempo-map.ts';
import { childOf, childrenOf, textOf, type XmlElement } from './xml.ts';

/** One measure of one part. Times are in beats from its start. */
export interface Measure {
  /** The length of what it holds, which for a pickup is less than the time signature's. 0 if it is empty. */
  readonly length: number;
  readonly fullLength: number;
  readonly notes: readonly WrittenNote[];
  /** The notes of chords beyond the first, which `notes` leaves out. */
  readonly chordNotes: number;
  readonly tempos: readonly Tempo[];
}

/** Each is half as long as the one before. */
const BEAT_UNITS = ['breve', 'whole', 'half', 'quarter', 'eighth', '16th', '32nd'];

/** The tempo that is played or, failing that, the printed metronome mark, which may read "ca. 60" or "60-66". */
function tempoOf(element: XmlElement): number | undefined {
  const played = (element.name === 'sound' ? element : childOf(element, 'sound'))?.attributes.tempo;
  if (played !== undefined) return tempoIn(played);
  const [mark] = childrenOf(element, 'direction-type').flatMap((type) => childrenOf(type, 'metronome'));
  const perMinute = /\d+([.,]\d+)?/.exec(textOf(mark, 'per-minute')?.normalize('NFKC') ?? '');
  const unit = BEAT_UNITS.indexOf(textOf(mark, 'beat-unit') ?? '');
  if (!perMinute || unit < 0) return undefined;
  return toNumber(perMinute[0]) * 2 ** (3 - unit) * (2 - 0.5 ** childrenOf(mark, 'beat-unit-dot').length);
}

/** The beats of a full measure. The upper number may be a sum, as in 3+2. */
function meterOf(time: XmlElement | undefined): number | undefined {
  const count = (textOf(time, 'beats') ?? '').split('+', 16).reduce((sum, term) => sum + toNumber(term), 0);
  const beats = (4 * count) / toNumber(textOf(time, 'beat-type') ?? '');
  return beats > 0 && beats < Infinity ? beats : undefined;
}

export function readMeasures(part: XmlElement): Measure[] {
  let [divisions, fullLength] = [1, 4];
  /** The lyrics of a grace note, which takes no time, so that its main note sings them. */
  let waiting: ReadonlyMap<number, Sung> | undefined;
  const durationOf = (element: XmlElement): number =>
    numberIn(textOf(element, 'duration'), `<${element.name}> <duration>`, 0) / divisions;

  return childrenOf(part, 'measure').map((measure) => {
    const notes: WrittenNote[] = [];
    const tempos: Tempo[] = [];
    let [at, length, chordStart, chordNotes] = [0, 0, 0, 0];
    for (const element of childrenOf(measure)) {
      const { name } = element;
      if (name === 'attributes') {
        const written = textOf(element, 'divisions');
        if (written !== undefined) divisions = toNumber(written);
        if (!(divisions > 0)) throw badNumber('<divisions>', written ?? '');
        fullLength = meterOf(childOf(element, 'time')) ?? fullLength;
      } else if (name === 'direction' || name === 'sound') {
        const bpm = tempoOf(element);
        if (bpm !== undefined) tempos.push({ beat: at, bpm });
      } else if (name === 'backup') at = Math.max(at - durationOf(element), 0);
      else if (name === 'forward') at += durationOf(element);
      else if (name === 'note' && childOf(element, 'grace')) waiting = waiting?.size ? waiting : lyricsOf(element);
      else if (name === 'note') {
        const inChord = childOf(element, 'chord') !== undefined;
        if (!inChord) [chordStart, at] = [at, at + durationOf(element)];
        const [note, first] = [readNote(element, chordStart, at), notes.at(-1)];
        if (note && inChord && first?.start === chordStart) {
          const lyrics = first.lyrics.size > 0 ? first.lyrics : note.lyrics;
          notes[notes.length - 1] = { ...(note.pitch > first.pitch ? note : first), voice: first.voice, lyrics };
          chordNotes++;
        } else if (note) notes.push(waiting && note.lyrics.size === 0 ? { ...note, lyrics: waiting } : note);
        waiting = undefined;
      }
      length = Math.max(length, at);
    }
    return { length, fullLength, notes, chordNotes, tempos };
  });
}
