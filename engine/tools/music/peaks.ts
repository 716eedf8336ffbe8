import type { Sound } from '../../../formats/sound/sound.ts';

/** Each level has a quarter of the entries of the one before, so that a column of any width costs a few look-ups. */
const FAN = 4;
const FINEST_PER_SECOND = 1920;

/** A sound's peak amplitude and mean power at successively coarser resolutions, for drawing waveforms. */
export interface Peaks {
  readonly levels: readonly { readonly perSecond: number; readonly top: Float32Array; readonly power: Float32Array }[];
  readonly loudest: number;
}

export function peaksOf({ rate, channels }: Sound): Peaks {
  const stretch = Math.max(1, Math.round(rate / FINEST_PER_SECOND));
  const count = Math.ceil(channels[0].length / stretch);
  let level = { perSecond: rate / stretch, top: new Float32Array(count), power: new Float32Array(count) };
  for (const samples of channels) {
    for (let entry = 0; entry < count; entry++) {
      let top = level.top[entry];
      let power = 0;
      for (let i = entry * stretch, end = Math.min(samples.length, i + stretch); i < end; i++) {
        top = Math.max(top, Math.abs(samples[i]));
        power += samples[i] * samples[i];
      }
      level.top[entry] = top;
      level.power[entry] += power / (stretch * channels.length);
    }
  }
  const levels = [level];
  while (level.top.length > 1) {
    const length = Math.ceil(level.top.length / FAN);
    const next = { perSecond: level.perSecond / FAN, top: new Float32Array(length), power: new Float32Array(length) };
    for (let i = 0; i < level.top.length; i++) {
      const entry = Math.floor(i / FAN);
      next.top[entry] = Math.max(next.top[entry], level.top[i]);
      next.power[entry] += level.power[i] / FAN;
    }
    levels.push(next);
    level = next;
  }
  return { levels, loudest: level.top[0] ?? 0 };
}

/** The highest and the root-mean-square amplitude between two times, in seconds. Outside the sound both are 0. */
export function peakBetween({ levels }: Peaks, from: number, to: number): readonly [top: number, mean: number] {
  const level = levels.findLast(({ perSecond }) => perSecond * (to - from) >= 2) ?? levels[0];
  const first = Math.round(from * level.perSecond);
  const end = Math.max(first + 1, Math.round(to * level.perSecond));
  let [top, power] = [0, 0];
  for (let i = Math.max(0, first); i < Math.min(level.top.length, end); i++) {
    top = Math.max(top, level.top[i]);
    power += level.power[i];
  }
  return [top, Math.sqrt(power / (end - first))];
}
