import { type Sound, secondsOf } from '../../../formats/sound/sound.ts';
import { type BeatGrid, FRAMES_PER_SECOND, type Project } from '../../document/project.ts';
import type { SongSection } from '../../document/song-sections.ts';
import { barFeatures } from './bar-features.ts';
import { beatOfFrame, frameGrid, frameOfBeat } from './beat-grid.ts';
import { type Envelope, envelopeOf } from './envelope.ts';
import { type FoundBeats, findBeats, roundedTime } from './find-beats.ts';
import { type Fill, findFills } from './find-fills.ts';
import { findSections } from './find-sections.ts';
import { monoOf, spectrogramOf } from './spectrogram.ts';

export interface SongAnalysis {
  readonly seconds: number;
  readonly envelope: Envelope;
  /** Absent if the song has no beat. */
  readonly found?: FoundBeats;
  /** From the song's start to its end, divided on bar lines. Empty if the song has no beat. */
  readonly sections: readonly SongSection[];
  readonly fills: readonly Fill[];
}

/** Every bar line within the song, with the part of a bar before the first and after the last left out. */
function barLines(beats: BeatGrid, seconds: number): number[] {
  const grid = frameGrid(beats);
  const [first, last] = [-1, seconds * FRAMES_PER_SECOND].map((frame) => beatOfFrame(grid, frame) / grid.beatsPerBar);
  return Array.from({ length: Math.floor(last) - Math.ceil(first) + 1 }, (_, bar) =>
    Math.max(0, roundedTime(frameOfBeat(grid, (Math.ceil(first) + bar) * grid.beatsPerBar) / FRAMES_PER_SECOND)),
  );
}

export function analyseSong(sound: Sound): SongAnalysis {
  const [seconds, mono] = [secondsOf(sound), monoOf(sound)];
  const spectrogram = spectrogramOf(mono);
  const envelope = envelopeOf(spectrogram);
  const found = findBeats(spectrogram, envelope);
  const lines = found ? barLines(found.grid, seconds).filter((line) => line >= found.bars[0] - 0.01) : [];
  if (!found || lines.length < 2) return { seconds, envelope, found, sections: [], fills: [] };
  const sections = findSections(barFeatures(mono, spectrogram, lines), [
    0,
    ...lines.slice(1, -1),
    roundedTime(seconds),
  ]);
  return { seconds, envelope, found, sections, fills: findFills(spectrogram, found, sections) };
}

/** Gives the project the song's beats and sections, where it has none of its own. */
export function withAnalysis(project: Project, { found, sections }: SongAnalysis): Project {
  return {
    ...project,
    ...(found && !project.beats && { beats: found.grid }),
    ...(sections.length > 0 && !project.sections && { sections }),
  };
}
