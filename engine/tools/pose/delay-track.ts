import { removeKeys } from '../../document/change-keys.ts';
import { shiftColumns } from '../../document/columns.ts';
import { keyAt, keysIn } from '../../document/find-keys.ts';
import { ALL_FRAMES, type FrameRange } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { ramp } from '../../math/numbers.ts';
import { playAlike } from '../../playback/sampling/compare-tracks.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { holdAround } from '../../playback/sampling/split-track.ts';
import { movingChannels } from '../edit/bone-moves.ts';
import type { ActorTrack } from '../edit/bound-tracks.ts';
import { boneParts } from '../reduce/fit-segment.ts';
import { createSpan, fitSpan, keysOfSpan, withRuns } from '../reduce/span.ts';

/** A bone falls `frames` behind over the first `rise` frames of the range, and catches up over the last `fall`. */
export interface Delay {
  readonly range: FrameRange;
  readonly frames: number;
  readonly rise: number;
  readonly fall: number;
}

/** As much of the wanted delay as the range has room for. A bone that rests at an end needs no transition there. */
export function fitDelay(valuesAt: (frame: number) => ArrayLike<number>, range: FrameRange, wanted: number): Delay {
  const [first, last] = range;
  const movesUpTo = (end: number, count: number): boolean =>
    Array.from({ length: count }, (_, back) => Math.max(0, end - 1 - back)).some(
      (frame) => movingChannels(valuesAt(frame), valuesAt(end)).length > 0,
    );
  const [rises, falls] = [movesUpTo(first, 1), movesUpTo(last, wanted)];
  // Over twice the delay, the speed stays between a quarter and seven quarters of what it was.
  const lead = rises ? 2 : 1;
  const frames = Math.min(wanted, Math.floor((last - first) / (lead + (falls ? 2 : 0))));
  const fall = falls ? Math.min(3 * frames, last - first - lead * frames) : 0;
  return { range, frames, rise: rises ? lead * frames : 0, fall };
}

/** The frame, perhaps a fraction, whose pose the delayed bone shows on `frame`. */
export function delayedFrame({ range: [first, last], frames, rise, fall }: Delay, frame: number): number {
  const share = Math.min(rise ? ramp(frame, first, first + rise) : 1, fall ? ramp(frame, last, last - fall) : 1);
  return Math.max(first, frame - frames * share);
}

/** In units, and in radians: about a tenth of a degree. */
const TOLERANCE = 0.002;

/** Where the delay is steady, the keys move with their curves. New keys are fitted to the transitions. */
export function delayTrack({ track, fixedAxis }: ActorTrack, delay: Delay): Track {
  const { range, frames, rise, fall } = delay;
  const [first, last] = range;
  const held = holdAround(track, first, last, fixedAxis);
  const fitted = (part: FrameRange): ReturnType<typeof keysOfSpan> => {
    const span = createSpan(held, part, boneParts(1), TOLERANCE);
    for (let frame = part[0]; frame <= part[1]; frame++)
      span.values.set(sampleKey(track, delayedFrame(delay, frame), fixedAxis).values, (frame - part[0]) * span.stride);
    fitSpan(span);
    return keysOfSpan(span);
  };
  const steady = shiftColumns(keysIn(held, [[first + Math.max(0, rise - frames), last - fall - frames]]), frames);
  const [from, to] = [steady.frames[0], steady.frames.at(-1)];
  const runs = to === undefined ? [fitted(range)] : [fitted([first, from]), steady, fitted([to, last])];
  const delayed = withRuns(held, runs);
  if (playAlike(track, delayed, [range], fixedAxis)) return track;
  // A key that was added at an end is not needed where the bone rests.
  const added = [...(keyAt(track, first) ? [] : [first, first + frames]), ...(keyAt(track, last) ? [] : [last])];
  return added.reduce((kept, end) => {
    const without = removeKeys(kept, [[end, end]]);
    return playAlike(kept, without, ALL_FRAMES, fixedAxis) ? without : kept;
  }, delayed);
}
