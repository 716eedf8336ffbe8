import type { FrameRange } from '../../../document/ranges.ts';
import { clamp } from '../../../math/numbers.ts';

/** A value for each frame. */
export type Signal = ArrayLike<number>;

/** The runs of frames on which the signal is above `stay`, and which reach `enter` somewhere. */
export function runsAbove(signal: Signal, enter: number, stay: number): FrameRange[] {
  const runs: FrameRange[] = [];
  for (let first = 0; first < signal.length; first++) {
    if (!(signal[first] > stay)) continue;
    let last = first;
    while (signal[last + 1] > stay) last++;
    if (signal[peakOf(signal, [first, last])] >= enter) runs.push([first, last]);
    first = last;
  }
  return runs;
}

export const framesIn = ([first, last]: FrameRange): number => last - first + 1;

/** The first frame of the range that has its highest value. */
export function peakOf(signal: Signal, [first, last]: FrameRange): number {
  let peak = first;
  for (let frame = first + 1; frame <= last; frame++) if (signal[frame] > signal[peak]) peak = frame;
  return peak;
}

/** The first frame of the range that comes within `slack` of its highest value. */
export function arrivalOf(signal: Signal, range: FrameRange, slack: number): number {
  const level = signal[peakOf(signal, range)] - slack;
  let frame = range[0];
  while (signal[frame] < level) frame++;
  return frame;
}

export function sumOver(signal: Signal, [first, last]: FrameRange): number {
  let sum = 0;
  for (let frame = first; frame <= last; frame++) sum += signal[frame];
  return sum;
}

/** The least or the greatest value within `reach` frames of each frame. */
export function extremes(signal: Signal, reach: number, choose: (a: number, b: number) => number): Float64Array {
  return Float64Array.from(signal, (value, frame) => {
    let found = value;
    const last = Math.min(signal.length - 1, frame + reach);
    for (let at = Math.max(0, frame - reach); at <= last; at++) found = choose(found, signal[at]);
    return found;
  });
}

/** An event's strength: 0.2 for one that only just counts, and 1 from `full` on. */
export function strengthOf(value: number, least: number, full: number): number {
  return 0.2 + 0.8 * clamp((value - least) / (full - least), 0, 1);
}
