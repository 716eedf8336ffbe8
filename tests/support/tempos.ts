import type { Sound } from '../../formats/sound/sound.ts';
import { randomFrom } from './music.ts';

/** How long each beat lasts, as a multiple of a steady beat. `beat` counts from 0, in a piece of `beats` beats. */
export type Course = (beat: number, beats: number) => number;

const barAt = (share: number, beats: number): number => 12 * Math.round((share * beats) / 12);

/** Ways in which a tempo changes, each drawn from a seed. */
export const COURSES = {
  steady: () => () => 1,
  steps(seed) {
    const random = randomFrom(seed);
    const [second, third] = [0, 1].map(() => (1.05 + 0.25 * random()) ** (random() < 0.5 ? 1 : -1));
    return (beat, beats) => (beat < barAt(0.35, beats) ? 1 : beat < barAt(0.7, beats) ? second : third ** 0.5);
  },
  ramp(seed) {
    const by = (1.1 + 0.25 * randomFrom(seed)()) ** (seed % 2 ? 1 : -1);
    return (beat, beats) => by ** (Math.min(1, Math.max(0, (2 * beat) / beats - 0.5)) - 0.5);
  },
  drift(seed) {
    const random = randomFrom(seed);
    const waves = [23, 61, 170].map((length) => [length * (0.7 + 0.6 * random()), random(), 0.02 * random()]);
    return (beat) =>
      1 + waves.reduce((sum, [length, at, size]) => sum + size * Math.sin(2 * Math.PI * (beat / length + at)), 0);
  },
  freeEnds(seed) {
    const at = randomFrom(seed)();
    return (beat, beats) =>
      beat < 24 ? 1.15 + 0.12 * Math.sin(2 * Math.PI * (beat / 11 + at)) : 1 + 0.025 * Math.max(0, beat - beats + 16);
  },
  pause(seed) {
    const length = 1.3 + 5 * randomFrom(seed)();
    return (beat, beats) => (beat === barAt(0.55, beats) - 1 ? length : 1);
  },
} satisfies Record<string, (seed: number) => Course>;

/** A beat longer than this is played at the steady tempo, and followed by silence. */
const PAUSE = 1.29;

const isPause = (course: Course, beat: number, beats: number): boolean =>
  course(beat, beats) > PAUSE && course(beat - 1, beats) === 1 && course(beat + 1, beats) === 1;

/** The time of any beat from 0 on, which may be fractional, in steady beats. */
export function timing(course: Course, beats: number): (beat: number) => number {
  const starts = [0];
  return (beat) => {
    const whole = Math.floor(beat);
    while (starts.length <= whole) starts.push(starts[starts.length - 1] + course(starts.length - 1, beats));
    return starts[whole] + (beat - whole) * (isPause(course, whole, beats) ? 1 : course(whole, beats));
  };
}

/** Plays a steady recording along a course, as a tape whose speed is varied. Its beat 0 is at `first` seconds. */
export function warped({ rate, channels }: Sound, bpm: number, first: number, timeOf: (beat: number) => number): Sound {
  const [start, period] = [first * rate, (60 * rate) / bpm];
  const beats = Math.floor((channels[0].length - start) / period);
  const warp = (samples: Float32Array): Float32Array<ArrayBuffer> => {
    const played = new Float32Array(Math.ceil(start + timeOf(beats) * period));
    played.set(samples.subarray(0, Math.ceil(start)));
    for (let beat = 0; beat < beats; beat++) {
      const [from, length] = [start + timeOf(beat) * period, 2 * (timeOf(beat + 0.5) - timeOf(beat)) * period];
      for (let i = Math.ceil(from); i < from + length; i++) {
        const at = start + (beat + (i - from) / length) * period;
        played[i] = samples[Math.floor(at)] * (1 - (at % 1)) + (samples[Math.floor(at) + 1] ?? 0) * (at % 1);
      }
    }
    return played;
  };
  return { rate, channels: channels.map(warp) };
}
