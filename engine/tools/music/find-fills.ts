import type { SongSection } from '../../document/song-sections.ts';
import { mean, median } from '../../math/numbers.ts';
import { timbreDistance, timbresOf } from './bar-features.ts';
import type { FoundBeats } from './find-beats.ts';
import type { Spectrogram } from './spectrogram.ts';

/** A drum fill or a break that leads into a new phrase, in seconds of the song. It ends on a bar line. */
export interface Fill {
  readonly start: number;
  readonly end: number;
}

const PHRASE_BARS = 4;
/** A beat of a fill departs from the groove by this many times as much as the song's beats usually do. */
const STANDS_OUT = 1.6;
/** Fills are rarer within a section than at its end, so there they must stand out this many times more. */
const WITHIN_SECTION = 1.3;
const AUDIBLE = 0.25;

/** Finds the beats at the end of each phrase that sound unlike the same beats of the bars before them. */
export function findFills(spectrogram: Spectrogram, found: FoundBeats, sections: readonly SongSection[]): Fill[] {
  const { beats, bars, grid } = found;
  const timbres = timbresOf(spectrogram, beats);
  const departures = timbres.map((timbre, beat) => {
    const before = [1, 2, 3].flatMap((back) => timbres[beat - back * grid.beatsPerBar] ?? []);
    return before.length > 0 ? Math.min(...before.map((other) => timbreDistance(timbre, other))) : 0;
  });
  const usual = Math.max(AUDIBLE, STANDS_OUT * median(departures));
  const phraseEnds = sections.flatMap(({ start, end }) => {
    const lines = bars.filter((bar) => bar > start && bar <= end);
    return lines.filter((bar, i) => bar === end || ((i + 1) % PHRASE_BARS === 0 && i + 2 < lines.length));
  });
  return phraseEnds.flatMap((end) => {
    const last = beats.indexOf(end);
    const least = sections.some((section) => section.end === end) ? usual : WITHIN_SECTION * usual;
    for (let first = Math.max(0, last - grid.beatsPerBar); first < last; first++)
      if (departures[first] > least && mean(departures.slice(first, last)) > least) return { start: beats[first], end };
    return [];
  });
}
