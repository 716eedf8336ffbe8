import { type Sound, secondsOf } from '../../../formats/sound/sound.ts';
import type { BeatGrid, Project } from '../../document/project.ts';
import type { SongSection } from '../../document/song-sections.ts';
import { barFeatures } from './bar-features.ts';
import { type Envelope, envelopeOf } from './envelope.ts';
import { type FoundBeats, findBeats } from './find-beats.ts';
import { type Fill, findFills } from './find-fills.ts';
import { findSections } from './find-sections.ts';
import { frameBands } from './frame-bands.ts';
import { sectionsOnBars } from './scene-sections.ts';
import { monoOf, spectrogramOf } from './spectrogram.ts';
import { beatInMap, roundedTime, tempoMapOf, timeInMap } from './tempo-map.ts';

export interface SongAnalysis {
  readonly seconds: number;
  readonly envelope: Envelope;
  /** The amplitude of each of ten bands on each frame of the song, by which it is lined up with a dance. */
  readonly bands: readonly Float32Array[];
  /** Absent if the song has no beat. */
  readonly found?: FoundBeats;
  /** From the song's start to its end, divided on bar lines. Empty if the song has no beat. */
  readonly sections: readonly SongSection[];
  readonly fills: readonly Fill[];
}

/** The bar lines from the first bar to the end of the song, or just past it. */
function barLines(grid: BeatGrid, seconds: number): number[] {
  const map = tempoMapOf(grid);
  return Array.from({ length: Math.floor(beatInMap(map, seconds) / grid.beatsPerBar + 0.25) + 1 }, (_, bar) =>
    Math.max(0, roundedTime(timeInMap(map, bar * grid.beatsPerBar))),
  );
}

export function analyseSong(sound: Sound): SongAnalysis {
  const [seconds, mono] = [secondsOf(sound), monoOf(sound)];
  const spectrogram = spectrogramOf(mono);
  const envelope = envelopeOf(spectrogram);
  const found = findBeats(spectrogram, envelope);
  const heard = { seconds, envelope, bands: frameBands(spectrogram), found };
  const lines = found ? barLines(found.grid, seconds) : [];
  if (!found || lines.length < 2) return { ...heard, sections: [], fills: [] };
  const sections = findSections(barFeatures(mono, spectrogram, lines), [
    0,
    ...lines.slice(1, -1),
    roundedTime(seconds),
  ]);
  return { ...heard, sections, fills: findFills(spectrogram, found, sections) };
}

/** Gives the project the song's beats and sections, where it has none of its own. */
export function withAnalysis(project: Project, { found, sections }: SongAnalysis): Project {
  return {
    ...project,
    ...(found && !project.beats && { beats: found.grid }),
    ...(sections.length > 0 && !project.sections && { sections: sectionsOnBars(sections, project.beats) }),
  };
}
