import { countUpTo } from '../../document/columns.ts';
import { MIN_GAP } from '../../document/keyed-ranges.ts';
import { type FrameRange, type FrameRanges, subtractRanges, uniteRanges } from '../../document/ranges.ts';

/** A long gap between keys is sampled in this many equal steps. */
const GAP_STEPS = 256;
/** This many frames after a key are all sampled, so that anything that lags behind it has come to rest. */
const MARGIN = 64;

/** A representative sample of a range: every frame near keys, and a few frames across each long gap. */
export interface SampledFrames {
  readonly frames: readonly number[];
  /** The indices in `frames` where the spacing changes. A curve fitted to the samples must not cross one. */
  readonly breaks: readonly number[];
}

export function sampledFrames(keyed: FrameRanges, [first, last]: FrameRange): SampledFrames {
  const near = uniteRanges([...keyed, [first, first] as const].map(([from, to]) => [from, to + MARGIN]));
  const gaps = subtractRanges([[first, last]], near).filter(([from, to]) => to - from >= MIN_GAP);
  const [frames, breaks]: number[][] = [[], []];
  let frame = first;
  for (const [from, to] of gaps) {
    while (frame < from) frames.push(frame++);
    breaks.push(frames.length, frames.length + GAP_STEPS);
    const step = Math.floor((to - from) / GAP_STEPS);
    for (let count = 0; count < GAP_STEPS; count++, frame += step) frames.push(frame);
  }
  while (frame <= last) frames.push(frame++);
  return { frames, breaks };
}

/** The index of the last sample at or before a frame. */
export function sampleAt({ frames }: SampledFrames, frame: number): number {
  return Math.max(0, countUpTo(frames, frame) - 1);
}
