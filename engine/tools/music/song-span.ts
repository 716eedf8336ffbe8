import { LIMITS } from '../../../formats/base/limits.ts';
import { checkSoundLength, type Sound, secondsOf } from '../../../formats/sound/sound.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { clamp } from '../../math/numbers.ts';

/** The last whole frame of a song or a video that starts on frame `offset`. */
export function lastFrameOfMedia(seconds: number, offset = 0): number {
  return clamp(Math.floor(offset + seconds * FRAMES_PER_SECOND), 0, LIMITS.frame);
}

/** `length` samples from sample `start`, with silence wherever that lies outside the sound. */
export function samplesFrom({ rate, channels }: Sound, start: number, length: number): Sound {
  const cut = (samples: Float32Array): Float32Array<ArrayBuffer> => {
    const span = new Float32Array(length);
    const [from, to] = [Math.max(0, start), Math.min(samples.length, start + length)];
    if (from < to) span.set(samples.subarray(from, to), from - start);
    return span;
  };
  return { rate, channels: channels.map(cut) };
}

/** The song aligned to the scene: from frame 0 to its end, or over a range including all of its last frame. */
export function linedUp(sound: Sound, offset = 0, range?: FrameRange): Sound {
  const start = ((range?.[0] ?? 0) - offset) / FRAMES_PER_SECOND;
  const seconds = range ? (range[1] + 1 - range[0]) / FRAMES_PER_SECOND : secondsOf(sound) - start;
  checkSoundLength(seconds);
  return samplesFrom(sound, Math.round(start * sound.rate), Math.max(1, Math.round(seconds * sound.rate)));
}
