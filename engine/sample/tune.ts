import type { Sound } from '../../formats/sound/sound.ts';
import { type BeatGrid, FRAMES_PER_SECOND } from '../document/project.ts';
import type { MouthShape } from '../document/syllables.ts';
import { mix } from '../math/numbers.ts';
import { FRAMES_PER_BEAT, LAST_BEAT } from './dance/curves.ts';
import { NOTES, sampleSyllables } from './melody.ts';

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

/** The first two formants of each vowel, in hertz. */
const FORMANTS = { a: [900, 1400], i: [330, 2800], u: [370, 1350], e: [560, 2300], o: [520, 900], n: [280, 280] };
const WAVE_SAMPLES = 256;

const sine = (cycles: number): number => Math.sin(2 * Math.PI * cycles);
const hertzOf = (semitones: number): number => 440 * 2 ** ((semitones - 9) / 12);

/** One cycle of a voice that sings the vowel at this pitch, with a peak of 1. */
function vowelWave(vowel: MouthShape, hertz: number): Float32Array {
  const gains = Array.from({ length: Math.floor(4000 / hertz) }, (_, at) =>
    FORMANTS[vowel].reduce(
      (sum, formant) => sum + 1 / (1 + (((at + 1) * hertz - formant) / 110) ** 2),
      0.3 / (at + 1) ** 2,
    ),
  );
  const wave = Float32Array.from({ length: WAVE_SAMPLES + 1 }, (_, step) =>
    gains.reduce((sum, gain, at) => sum + gain * sine(((at + 1) * step) / WAVE_SAMPLES), 0),
  );
  const peak = Math.max(...wave);
  return wave.map((sample) => sample / peak);
}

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
  const syllables = sampleSyllables();
  NOTES.forEach(({ beat, beats, semitones }, at) => {
    const [hertz, length] = [hertzOf(semitones), 0.92 * beats * BEAT_SECONDS];
    const wave = vowelWave(syllables[at].vowel, hertz);
    note(beat, beats, 12 + semitones, 0.08, 2.4);
    play(beat, 0.92 * beats, (t) => {
      const place = ((hertz * t + 0.6 * Math.min(1, t) * sine(5.5 * t) + 1) % 1) * WAVE_SAMPLES;
      const sample = mix(wave[Math.floor(place)], wave[Math.floor(place) + 1], place % 1);
      return 0.15 * sample * Math.min(1, t / 0.03, (length - t) / 0.05);
    });
  });
  return { rate: RATE, channels: [samples] };
}
