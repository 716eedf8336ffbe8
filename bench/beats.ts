import { analyseSong } from '../engine/tools/music/analyse-song.ts';
import { makeMusic, type Piece, randomFrom } from '../tests/support/music.ts';

const PIECES = 100;
/** The beat finder was tuned on seeds below this, so they are not measured. */
const FIRST_SEED = 1000;
const GOAL = 0.95;

export function pieceOf(seed: number): Piece {
  const random = randomFrom(seed * 77 + 5);
  const between = (least: number, most: number): number => Math.round(100 * (least + (most - least) * random())) / 100;
  const oneOf = <T>(...choices: T[]): T => choices[Math.floor(random() * choices.length)];
  const perhaps = (least: number, most: number): number => oneOf(0, between(least, most), between(least, most));
  return {
    seed,
    rate: oneOf(22_050, 44_100, 48_000),
    drums: oneOf('floor', 'floor', 'backbeat', 'backbeat', 'kick', 'waltz', 'syncopated'),
    bpm: between(70, 200),
    start: perhaps(0, 8),
    swing: oneOf(0.5, 0.5, 0.5, 0.6, 2 / 3),
    kick: between(0.6, 0.9),
    snare: between(0.3, 0.6),
    hats: perhaps(0.05, 0.3),
    offBeatBass: perhaps(0.2, 0.6),
    chords: perhaps(0.03, 0.1),
    melody: perhaps(0.1, 0.25),
    noise: perhaps(0.01, 0.12),
    rests: oneOf(false, true),
    looseness: oneOf(0, 0, 0.008),
  };
}

/** How often the beats of four minutes of music are found: the tempo within 0.1 %, and every beat within a frame. */
export async function benchBeats(): Promise<boolean> {
  let [right, bars, worst, seconds] = [0, 0, 0, 0];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + PIECES; seed++) {
    const piece = pieceOf(seed);
    const [sound, before] = [makeMusic(piece), process.cpuUsage()];
    const { found } = analyseSong(sound);
    seconds += process.cpuUsage(before).user / 1e6;
    const place = (time: number): number => ((time - (piece.start ?? 0)) * piece.bpm) / 60;
    const astray = (time: number): number => (Math.abs(place(time) - Math.round(place(time))) * 60) / piece.bpm;
    const error = Math.max(...(found?.beats.map(astray) ?? []));
    if (!found || Math.abs(found.grid.bpm / piece.bpm - 1) > 0.001 || error > 1 / 30) {
      console.log(`       found ${found?.grid.bpm} for ${JSON.stringify(piece)}`);
      continue;
    }
    const perBar = piece.drums === 'waltz' ? 3 : 4;
    right++;
    if (found.grid.beatsPerBar === perBar && Math.round(place(found.grid.first)) % perBar === 0) bars++;
    worst = Math.max(worst, error);
  }
  const isMet = right >= GOAL * PIECES;
  const figures = `at most ${(worst * 1000).toFixed(0)} ms out; bars of ${bars}; ${(seconds / PIECES).toFixed(1)} s a song`;
  console.log(`${isMet ? 'met   ' : 'MISSED'} beats of ${right} in ${PIECES} pieces, ${figures}`);
  return isMet;
}
