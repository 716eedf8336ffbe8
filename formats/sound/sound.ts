import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { say } from './messages.ts';

/** Decoded sound: one or two channels of the same length, whose full scale is -1..1. */
export interface Sound {
  /** Samples per second. */
  readonly rate: number;
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

export function secondsOf({ rate, channels }: Sound): number {
  return channels[0].length / rate;
}

export function checkSoundLength(seconds: number): void {
  if (seconds > LIMITS.soundSeconds) {
    throw new InputError(say('sound.tooLong', { minutes: Math.ceil(seconds / 60), limit: LIMITS.soundSeconds / 60 }));
  }
}

/** The left and right downmix gains of one of `count` channels, in WAV's speaker order. */
function stereoGains(channel: number, count: number): readonly [number, number] {
  if (channel < 2) return channel === 0 ? [1, 0] : [0, 1];
  const [hasCentre, hasBass] = [count !== 4, count > 5];
  if (hasCentre && channel === 2) return [Math.SQRT1_2, Math.SQRT1_2];
  if (hasBass && channel === 3) return [0, 0];
  const isLeft = (channel - 2 - Number(hasCentre) - Number(hasBass)) % 2 === 0;
  return isLeft ? [Math.SQRT1_2, 0] : [0, Math.SQRT1_2];
}

/** Downmixes surround sound to stereo. `channel` is called once for each, so that not all need be in memory. */
export function soundOf(rate: number, count: number, channel: (index: number) => Float32Array<ArrayBuffer>): Sound {
  const channels = Array.from({ length: Math.min(2, count) }, (_, index) => channel(index));
  for (let index = 2; index < count; index++) {
    const samples = channel(index);
    stereoGains(index, count).forEach((gain, side) => {
      for (let i = 0; gain > 0 && i < samples.length; i++) channels[side][i] += gain * samples[i];
    });
  }
  return { rate, channels };
}
