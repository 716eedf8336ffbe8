import type { Sound } from '../../formats/sound/sound.ts';
import { type BeatGrid, FRAMES_PER_SECOND } from '../document/project.ts';
import { FRAMES_PER_BEAT, LAST_BEAT } from './dance/curves.ts';

const RATE = 22_050;
const BEAT_SECONDS = FRAMES_PER_BEAT / FRAMES_PER_SECOND;

export const TUNE_GRID: BeatGrid = { bpm: 60 / BEAT_SECONDS, first: 0, beatsPerBar: 4 };

/** One chord a bar, as semitones from middle C. */
const [C, F, G, EM, AM] = [
  [0, 4, 7],
  [-7, -3, 0],
  [-5, -1, 2],
  [-8, -5, -1],
  [-3, 0, 4],
];
const CHORDS = [C, G, F, G, EM, AM, F, G, F, C];

/** Eight half-beats a bar: a note of the scale from the C above middle C, `-` to hold it, or `.` for a rest. */
const MELODY = '3-5-8-5-2-5-7-5-4-6-8-654-2-5-..3-357-5-6---8-7-6-468-6-5-257-9-8-6-4-7-8-----..';
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14];

const sine = (cycles: number): number => Math.sin(2 * Math.PI * cycles);
const hertzOf = (semitones: number): number => 440 * 2 ** ((semitones - 9) / 12);

/** The sample's song, as long as its dance. Every call returns the same samples. */
export function sampleTune(): Sound {
  const samples = new Float32Array(LAST_BEAT * BEAT_SECONDS * RATE);
  let seed = 39;
  const hiss = (): number => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
    return seed / 2 ** 31;
  };
  const play = (beat: number, beats: number, wave: (seconds: number) => number): void => {
    const start = Math.round(beat * BEAT_SECONDS * RATE);
    const length = Math.min(samples.length - start, Math.round(beats * BEAT_SECONDS * RATE));
    for (let i = 0; i < length; i++) samples[start + i] += wave(i / RATE) * Math.min(1, i / 30, (length - i) / 400);
  };
  const note = (beat: number, beats: number, semitones: number, level: number, decay: number): void => {
    const hertz = hertzOf(semitones);
    play(
      beat,
      beats,
      (t) => level * Math.exp(-decay * t) * sine(hertz * t + 0.18 * Math.exp(-5 * t) * sine(hertz * t)),
    );
  };
  for (let beat = 0; beat < LAST_BEAT; beat++) {
    const [chord, isEnding] = [CHORDS[beat >> 2], beat >= LAST_BEAT - 4];
    if (beat % 4 === 0) for (const tone of chord) note(beat, 4, tone, 0.05, isEnding ? 1.5 : 0.6);
    if (beat > LAST_BEAT - 2) continue;
    play(beat, 0.5, (t) => 0.42 * Math.exp(-18 * t) * sine(52 * t + 2.6 * (1 - Math.exp(-38 * t))));
    if (beat % 2 === 1) play(beat, 0.4, (t) => Math.exp(-24 * t) * (0.16 * hiss() + 0.06 * sine(196 * t)));
    if (isEnding) continue;
    play(beat + 0.5, 0.12, (t) => 0.04 * Math.exp(-70 * t) * (hiss() - hiss()));
    note(beat + 0.5, 0.45, chord[0] - 12 - (chord[0] >= -3 ? 12 : 0), 0.14, 3);
  }
  for (const { 0: held, index } of MELODY.matchAll(/\d-*/g)) {
    note(index / 2, held.length / 2, 12 + SCALE[Number(held[0]) - 1], 0.15, 2.4);
  }
  return { rate: RATE, channels: [samples] };
}
