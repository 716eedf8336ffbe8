import type { BeatGrid } from '../../document/project.ts';
import { median, quantile } from '../../math/numbers.ts';
import { alignBars } from './align-bars.ts';
import { type Drums, drumsOf } from './drums.ts';
import type { Envelope } from './envelope.ts';
import { beatsPerBarOf, findDownbeat } from './find-bars.ts';
import { periodOf } from './find-tempo.ts';
import { followTempo, usualPeriod } from './follow-tempo.ts';
import { holdSteady } from './hold-steady.ts';
import { accentNear, accentsOf, ONSET_DELAY } from './pulse.ts';
import { type Spectrogram, STEPS_PER_SECOND } from './spectrogram.ts';
import { type SteadyBeats, steadyBeats, stepsBetween } from './steady-beats.ts';
import { roundedTime, simplified, tempoMapOf, timeInMap } from './tempo-map.ts';

export interface FoundBeats {
  readonly grid: BeatGrid;
  /** The time of each beat in seconds, from the start of the music to its end, including rests. */
  readonly beats: readonly number[];
  /** Those of the beats that start a bar. */
  readonly bars: readonly number[];
  /** The strength of the hit on each step of the song, by which the beats follow a pin. */
  readonly accents: Float32Array;
}

/** Below this fraction of the loudness, onsets are only the ripple of a held tone. */
const MIN_ONSET_FRACTION = 0.05;
const SILENT = 1e-4;
/** A beat whose hit is weaker than this fraction of the strongest ones lies in silence. */
const FAINTEST = 0.01;
/** Seconds by which the tempo map may miss a beat, so that a steady passage needs only its ends. */
const MAP_TOLERANCE = 0.004;

/** Tells whether something is struck on a step, by the measure of the hits on these beats. */
function hearing({ both }: Drums, beats: readonly number[]): (step: number) => boolean {
  const [background, struck] = [median(both), beats.map((step) => accentNear(both, step, 2))];
  // Beats in silence are left out, since a short piece in a long file would otherwise be measured by them.
  const least = FAINTEST * quantile(struck, 0.99);
  const sounding = struck.filter((hit) => hit >= least);
  const threshold = background + 0.25 * (quantile(sounding, 0.75) - background);
  return (step) => accentNear(both, step, 2) >= threshold;
}

const timeOf = (step: number): number => roundedTime((step - ONSET_DELAY) / STEPS_PER_SECOND);

function changingGrid(steps: readonly number[], downbeat: number, beatsPerBar: number, steady?: SteadyBeats): BeatGrid {
  const every = steps.map((step, beat) => ({ beat: beat - downbeat, time: timeOf(step) }));
  const tempoMap = simplified(every, MAP_TOLERANCE);
  const usual = periodOf(usualPeriod(steps));
  const bpm = steady && Math.abs(steady.bpm - usual) < 0.05 ? steady.bpm : Math.round(10 * usual) / 10;
  return { bpm, first: timeInMap(tempoMap, 0), beatsPerBar, tempoMap };
}

/**
 * One exact tempo if the song keeps to it, and otherwise a tempo map. Undefined where nothing repeats, as in silence,
 * noise or speech.
 */
export function findBeats(spectrogram: Spectrogram, { loudness, onsets }: Envelope): FoundBeats | undefined {
  const loudest = quantile(loudness, 0.99);
  if (loudest < SILENT || quantile(onsets, 0.995) < MIN_ONSET_FRACTION * loudest) return undefined;
  const drums = drumsOf(spectrogram);
  const [steady, accents] = [
    steadyBeats(spectrogram, drums),
    accentsOf(drums.low.map((low, step) => low + drums.high[step])),
  ];
  const followed = followTempo(spectrogram, drums, accents);
  const changing = followed && steady ? holdSteady(accents, followed, steady) : followed;
  const all = changing ?? (steady ? stepsBetween(steady, -1, spectrogram.steps) : []);
  const isHeard = hearing(drums, all);
  const played = all.slice(all.findIndex(isHeard), all.findLastIndex(isHeard) + 1);
  if (played.length < 4) return undefined;

  const beatsPerBar = beatsPerBarOf(spectrogram, played);
  const steps = changing ? alignBars(spectrogram, played, beatsPerBar, isHeard) : played;
  const downbeat = findDownbeat(spectrogram, steps, beatsPerBar);
  const grid =
    steady && !changing
      ? { bpm: steady.bpm, first: timeOf(steps[downbeat]), beatsPerBar }
      : changingGrid(steps, downbeat, beatsPerBar, steady);
  const map = tempoMapOf(grid);
  const beats = steps.map((_, beat) => Math.max(0, roundedTime(timeInMap(map, beat - downbeat))));
  return { grid, beats, bars: beats.filter((_, beat) => beat % beatsPerBar === downbeat), accents };
}
