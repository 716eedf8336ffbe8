import { counter, missing, numberIn, toNumber } from './checks.ts';
import { type Draft, type DraftNote, type DraftTrack, TICKS_PER_BEAT } from './draft.ts';
import { readLyric } from './lyric.ts';
import { preMeasureBeats } from './pre-measures.ts';
import { tempoIn } from './tempo-map.ts';
import { childOf, childrenOf, parseRoot, textOf, type XmlElement } from './xml.ts';

/** One point of a control curve. These are most of a tuned song, so they are cut out before parsing. */
const CURVE_POINT = /<(cc|mCtrl)>(?:[^<]*<(?:t|p|v|posTick|attr)\b[^<]*<\/\w+>){1,3}\s*<\/\1>/g;

/** `names` are the tag's in vsq4 and in vsq3. */
function numberOf(parent: XmlElement, names: readonly string[], least?: number): number {
  return numberIn(textOf(parent, ...names), `<${parent.name}> <${names.join('|')}>`, least);
}

/** Reads the VSQX of VOCALOID 3 and 4. */
export function readVsqx(text: string): Draft {
  // Line ends are kept, for the line number in an error.
  const root = parseRoot(text.replace(CURVE_POINT, (point) => point.replace(/[^\n]+/g, '')));
  const master = childOf(root, 'masterTrack');
  if (!master) throw missing('<masterTrack>');
  const resolution = childOf(master, 'resolution') ? numberOf(master, ['resolution'], 1) : TICKS_PER_BEAT;
  const tickOf = (element: XmlElement): number => numberOf(element, ['t', 'posTick']);
  const tempos = childrenOf(master, 'tempo').map((tempo) => ({
    beat: tickOf(tempo) / resolution,
    bpm: tempoIn(textOf(tempo, 'v', 'bpm') ?? '') / 100,
  }));
  const meters = childrenOf(master, 'timeSig').map((meter) => ({
    at: numberOf(meter, ['m', 'posMes'], 0),
    beatsPerMeasure: (4 * numberOf(meter, ['nu', 'nume'], 1)) / numberOf(meter, ['de', 'denomi'], 1),
  }));
  const preMeasures = childOf(master, 'preMeasure') ? numberOf(master, ['preMeasure'], 0) : 0;

  const count = counter();
  const notesOf = (part: XmlElement): DraftNote[] => {
    const [offset, notes] = [tickOf(part), childrenOf(part, 'note')];
    count(notes.length);
    return notes.map((note) => {
      const start = offset + tickOf(note);
      const end = start + numberOf(note, ['dur', 'durTick'], 0);
      const pitch = toNumber(textOf(note, 'n', 'noteNum') ?? '') || 0;
      return {
        start: start / resolution,
        end: end / resolution,
        pitch,
        ...readLyric(textOf(note, 'y', 'lyric') ?? ''),
      };
    });
  };
  const trackNumber = (element: XmlElement): string | undefined => textOf(element, 'tNo', 'vsTrackNo');
  const units = childrenOf(childOf(root, 'mixer'), 'vsUnit');
  const switches = new Map(
    units.map((unit) => [
      trackNumber(unit),
      { muted: textOf(unit, 'm', 'mute') === '1', solo: textOf(unit, 's', 'solo') === '1' },
    ]),
  );
  const tracks = childrenOf(root, 'vsTrack').map(
    (track): DraftTrack => ({
      name: textOf(track, 'name', 'trackName') ?? '',
      notes: childrenOf(track, 'vsPart', 'musicalPart').flatMap(notesOf),
      ...switches.get(trackNumber(track)),
    }),
  );
  return { tempos, tracks, firstBeat: preMeasureBeats(preMeasures, meters, 'measure') };
}
