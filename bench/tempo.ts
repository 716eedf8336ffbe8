import { mean } from '../engine/math/numbers.ts';
import { analyseSong } from '../engine/tools/music/analyse-song.ts';
import type { Sound } from '../formats/sound/sound.ts';
import { makeMusic } from '../tests/support/music.ts';
import { COURSES, timing, warped } from '../tests/support/tempos.ts';
import { pieceOf } from './beats.ts';
import { percent, SHOWS, songAt } from './shows.ts';

/** The follower was tuned on seeds below this. */
const FIRST_SEED = 2000;
const [PIECES, WARPS] = [20, 3];
const GOAL = 0.9;

/** The F-measure: what share of the true and the found times have a partner within a frame. */
function agreement(truth: readonly number[], found: readonly number[]): number {
  const within = found.filter((time) => time > truth[0] - 0.1 && time < truth[truth.length - 1] + 0.1);
  const met = truth.filter((time) => within.some((other) => Math.abs(other - time) < 1 / 30));
  return (2 * met.length) / (truth.length + within.length);
}

function measure(sound: Sound, truth: readonly number[], isDownbeat: (beat: number) => boolean) {
  const { found } = analyseSong(sound);
  const bars = truth.filter((_, beat) => isDownbeat(beat));
  return {
    beats: agreement(truth, found?.beats ?? []),
    bars: agreement(bars, found?.bars ?? []),
    isSteady: !found?.grid.tempoMap,
  };
}

function report(name: string, results: readonly ReturnType<typeof measure>[]): boolean {
  const [beats, bars] = [results.map((each) => each.beats), results.map((each) => each.bars)];
  const steady = results.filter(({ isSteady }) => isSteady).length;
  const figures = `beats ${percent(mean(beats))}, worst ${percent(Math.min(...beats))}; bars ${percent(mean(bars))}`;
  console.log(
    `${mean(beats) >= GOAL ? 'met   ' : 'MISSED'} ${name}: ${figures}; ${steady} of ${results.length} held steady`,
  );
  return mean(beats) >= GOAL;
}

/** Follows each kind of changing tempo in made pieces, and in the real songs played at a varying speed. */
export function benchTempo(corpus: string): boolean {
  const songs = SHOWS.map(({ song }) => songAt(corpus, song));
  const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => FIRST_SEED + index);
  const met = Object.entries(COURSES).flatMap(([name, courseOf]) => {
    const made = seeds(PIECES).map((seed) => {
      // This tempo stays within the searched range wherever the course takes it.
      const { start = 0, ...piece } = pieceOf(seed);
      const bpm = Math.round(40 + 0.65 * piece.bpm);
      const [beats, course] = [2 * bpm, timing(courseOf(seed), 2 * bpm)];
      const timeOf = (beat: number): number => (course(beat) * 60) / bpm;
      const sound = makeMusic({ ...piece, bpm, start, timeOf, rate: 22_050, seconds: start + timeOf(beats) });
      const truth = Array.from({ length: beats }, (_, beat) => start + timeOf(beat));
      return measure(sound, truth, (beat) => beat % (piece.drums === 'waltz' ? 3 : 4) === 0);
    });
    const real = SHOWS.flatMap(({ bpm, first, beats, downbeat }, show) =>
      seeds(name === 'steady' ? 1 : WARPS).map((seed) => {
        const course = timing(courseOf(seed), beats);
        const truth = Array.from({ length: beats }, (_, beat) => first + (course(beat) * 60) / bpm);
        return measure(warped(songs[show], bpm, first, course), truth, (beat) => beat % 4 === downbeat);
      }),
    );
    return [report(`${name}, made`, made), report(`${name}, real`, real)];
  });
  return met.every(Boolean);
}
