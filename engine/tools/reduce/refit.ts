import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { removeKeys, withOnlyKeys } from '../../document/change-keys.ts';
import { type Clip, lastFrameOfClip, withTracks } from '../../document/clip.ts';
import { frameFrom, keysIn, rangesOfKeys } from '../../document/find-keys.ts';
import { idleFrames } from '../../document/idle-keys.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { type SampledFrames, sampleAt } from '../../playback/sampling/sampled-frames.ts';
import { boneReaches } from './bone-reach.ts';
import { boneParts, valuePart } from './fit-segment.ts';
import { createWindowFitter, type Fitting } from './fit-window.ts';
import { createPiece, type Piece } from './piece.ts';
import { type MotionOf, regionsOf } from './pose-check.ts';
import { createSpan, type KeySpan, withRuns } from './span.ts';

/** Frames of a bone's or a morph's track that need new keys. */
export interface Gaps {
  readonly id: TrackId;
  readonly track: Track;
  readonly index: number;
  /** Each range begins and ends on a key of the track, unless the track has no keys beyond that end. */
  readonly ranges: FrameRanges;
}

export interface Fitted {
  readonly clip: Clip;
  /** The largest error in any bone's position on any frame, in model units. */
  readonly error: number;
}

/** Called with progress, from 0 to 1. */
export type Progress = (fraction: number) => void;

/** How many frames are fitted together, which bounds the memory used. */
const WINDOW = 2048;
/** How many frames a span may extend past a window's end in order to end on an old key. */
export const LONGEST_OVERRUN = 256;
/** The errors of a bone's ancestors add up, so each track starts with only this fraction of the tolerance. */
const TRACK_FRACTION = 0.5;
/** At a tolerance of 0.05, a weight may miss by 0.01. */
const MORPH_PARTS = [valuePart(0, 1, 2.5)];

function* chop(track: Track, [first, last]: FrameRange): Generator<FrameRange> {
  let from = first;
  do {
    const edge = (Math.floor(from / WINDOW) + 1) * WINDOW;
    const key = frameFrom(track, edge);
    const to = Math.min(last, key <= edge + LONGEST_OVERRUN ? key : edge);
    yield [from, to];
    from = to;
  } while (from < last);
}

/** Keeps each key whose flags change and the key before it, since a bone blends out of physics between the two. */
export function keepFlagChanges(span: KeySpan): KeySpan {
  const { frames, flags } = keysIn(span.base, [[span.first, span.last]]);
  const stride = TRACK_LAYOUTS[span.base.kind].flags;
  for (let at = stride; at < flags.length; at++) {
    const key = Math.floor(at / stride);
    if (flags[at] === flags[at - stride]) continue;
    for (const frame of frames.subarray(key - 1, key + 1))
      span.isKey[frame - span.first] = span.isFixed[frame - span.first] = 1;
  }
  return span;
}

/** Removes redundant keys but keeps the clip's length, which decides where a loop or the next clip begins. */
function withoutIdleKeys(clip: Clip, gaps: readonly Gaps[]): Clip {
  const end = lastFrameOfClip(clip);
  const tidy = ({ id, track: old, ranges }: Gaps, keep = -1): [TrackId, Track] => {
    const track = clip.tracks.get(id) ?? old;
    const idle = idleFrames(track, ranges).filter((frame) => frame !== keep);
    return [id, removeKeys(track, rangesOfKeys(track, idle))];
  };
  const tidied = withTracks(
    clip,
    gaps.map((gap) => tidy(gap)),
  );
  const longest = gaps.find(({ ranges }) => ranges.at(-1)?.[1] === end);
  return longest && lastFrameOfClip(tidied) < end ? withTracks(tidied, [tidy(longest, end)]) : tidied;
}

/** For each of the gaps, its runs of new keys. */
function fitRuns(
  gaps: readonly Gaps[],
  fitting: Fitting,
  progress?: Progress,
): { runs: KeyColumns[][]; error: number } {
  const reaches = boneReaches(fitting.model);
  const windows: [Gaps, FrameRange][][] = [];
  for (const gap of gaps) {
    for (const range of gap.ranges.flatMap((whole) => [...chop(gap.track, whole)])) {
      const window = Math.floor(range[0] / WINDOW);
      windows[window] ??= [];
      windows[window].push([gap, range]);
    }
  }
  const indicesOf = (kind: Track['kind']) =>
    new Set(gaps.filter(({ track }) => track.kind === kind).map(({ index }) => index));
  const fitted = { bones: indicesOf('bone'), morphs: indicesOf('morph') };
  const regions = regionsOf(fitting.model, fitted);
  const fit = createWindowFitter(fitting, fitted, regions);
  const runs = new Map(gaps.map((gap) => [gap, [] as KeyColumns[]]));
  let earlier: Piece[] = [];
  let error = 0;
  windows.forEach((window, done) => {
    progress?.(done / windows.length);
    const pieces = window.map(([{ track, index }, range]): Piece => {
      const parts = track.kind === 'morph' ? MORPH_PARTS : boneParts(reaches[index]);
      const span = createSpan(track, range, parts, fitting.tolerance * TRACK_FRACTION, fitting.keepsFewer);
      const moves = regions.map(({ influences }) => influences[track.kind === 'morph' ? 'morphs' : 'bones'].has(index));
      return createPiece(
        keepFlagChanges(span),
        index,
        moves.reduce((bits, is, region) => bits | (Number(is) << region), 0),
      );
    });
    error = Math.max(error, fit(earlier.concat(pieces)));
    pieces.forEach((piece, at) => {
      piece.settled = true;
      runs.get(window[at][0])?.push(piece.keys);
    });
    earlier = pieces.filter(({ span }) => span.last >= (done + 1) * WINDOW);
  });
  return { runs: [...runs.values()], error };
}

/** Like `fitRuns`, with time counted in samples. A stretched curve keeps its shape, so only frames are mapped back. */
function fitSampledRuns(
  gaps: readonly Gaps[],
  fitting: Fitting,
  samples: SampledFrames,
  progress?: Progress,
): ReturnType<typeof fitRuns> {
  const { frames, breaks } = samples;
  const counted = gaps.map((gap): Gaps => {
    const keys = keysIn(gap.track, [[0, frames[frames.length - 1]]]);
    const ranges = gap.ranges.flatMap((range) => {
      const [first, last] = range.map((frame) => sampleAt(samples, frame));
      const starts = [first, ...breaks.filter((at) => at > first && at < last)];
      return starts.map((start, index): FrameRange => [start, starts[index + 1] ?? last]);
    });
    const moved = { ...keys, frames: keys.frames.map((frame) => sampleAt(samples, frame)) };
    return { ...gap, ranges, track: withOnlyKeys(gap.track, moved) };
  });
  const motionOf: MotionOf = (wanted) => {
    const motion = fitting.motionOf(wanted);
    return (sample, into) => motion(frames[sample], into);
  };
  const { runs, error } = fitRuns(counted, { ...fitting, motionOf }, progress);
  const inFrames = (keys: KeyColumns): KeyColumns => ({ ...keys, frames: keys.frames.map((sample) => frames[sample]) });
  return { runs: runs.map((own) => own.map(inFrames)), error };
}

/**
 * Fills the gaps of `clip` with few keys that play the motion, every bone within the tolerance on every frame, or on
 * each of the `samples`.
 */
export function refit(
  clip: Clip,
  gaps: readonly Gaps[],
  fitting: Fitting,
  progress?: Progress,
  samples?: SampledFrames,
): Fitted {
  const { runs, error } = samples?.breaks.length
    ? fitSampledRuns(gaps, fitting, samples, progress)
    : fitRuns(gaps, fitting, progress);
  const filled = withTracks(
    clip,
    gaps.map(({ id, track }, index) => [id, withRuns(track, runs[index])] as const),
  );
  return { clip: withoutIdleKeys(filled, gaps), error };
}
