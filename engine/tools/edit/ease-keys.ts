import { KEY_LAYOUTS, type KeyColumns } from '../../../formats/vmd/vmd.ts';
import { putKeys } from '../../document/change-keys.ts';
import { countUpTo } from '../../document/columns.ts';
import { extentIn, frameFrom, keyAtOrBefore, keysIn } from '../../document/find-keys.ts';
import { type FrameRange, type FrameRanges, NO_END, uniteRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { AUTO_CURVES, isAutomatic, setSlope } from '../../math/auto-curve.ts';
import { ease } from '../../math/curve.ts';
import { REST_KEYS } from '../../playback/sampling/sample-track.ts';
import { BONE_CHANNELS, type Move, meanSpeed, movingChannels, speedThrough, travel } from './bone-moves.ts';

const { values: VALUES, curves: CURVES } = KEY_LAYOUTS.bone;

export interface Eased {
  readonly track: Track;
  /** The frames of the moves whose curves changed. */
  readonly reach: FrameRanges;
}

/** A copy of some keys. Move `index` is the one that arrives at key `index`, and move 0 leaves the rest pose. */
interface Run extends KeyColumns {
  /** The clip's first frame. Nothing arrives at a key there. */
  readonly start: number;
}

const valuesOf = ({ values }: Run, index: number): ArrayLike<number> =>
  index < 0 ? REST_KEYS.bone.values : values.subarray(index * VALUES, (index + 1) * VALUES);
const curvesOf = ({ curves }: Run, index: number): Uint8Array => curves.subarray(index * CURVES, (index + 1) * CURVES);
const lengthOfMove = ({ frames, start }: Run, index: number): number =>
  index < frames.length ? frames[index] - (frames[index - 1] ?? start) : 0;
const channelsOfMove = (run: Run, index: number): number[] =>
  lengthOfMove(run, index) > 0 ? movingChannels(valuesOf(run, index - 1), valuesOf(run, index)) : [];

/** Whether a move is a hold with straight curves, which has no shape to keep. */
export function isPlainHold(from: ArrayLike<number>, to: ArrayLike<number>, curves: ArrayLike<number>): boolean {
  for (let byte = 0; byte < CURVES; byte += 2) if (curves[byte] !== curves[byte + 1]) return false;
  return movingChannels(from, to).length === 0;
}

function moveOf(run: Run, index: number, channel: number, end: 'start' | 'end'): Move | undefined {
  if (!channelsOfMove(run, index).includes(channel)) return undefined;
  const [frames, curves] = [lengthOfMove(run, index), curvesOf(run, index)];
  const way = travel(valuesOf(run, index - 1), valuesOf(run, index), channel);
  if (isAutomatic(curves)) return { way, frames };
  const step = end === 'start' ? ease(curves, 4 * channel, 1 / frames) : 1 - ease(curves, 4 * channel, 1 - 1 / frames);
  return { way, frames, fixedSlope: step * frames };
}

/** Gives the automatic curves on both sides of a key the same speed there. */
function easeThrough(run: Run, key: number, channel: number): void {
  const [into, onward] = [moveOf(run, key, channel, 'end'), moveOf(run, key + 1, channel, 'start')];
  const speed = into && onward ? speedThrough(into, onward) : 0;
  if (into && into.fixedSlope === undefined) setSlope(curvesOf(run, key), 4 * channel, 'end', speed / meanSpeed(into));
  if (onward && onward.fixedSlope === undefined)
    setSlope(curvesOf(run, key + 1), 4 * channel, 'start', speed / meanSpeed(onward));
}

/** The curves of channels that do not move copy one that does, so that whichever is shown tells the truth. */
function matchStillChannels(run: Run, index: number): void {
  const [curves, moving] = [curvesOf(run, index), channelsOfMove(run, index)];
  for (const channel of moving.length > 0 ? BONE_CHANNELS : [])
    if (!moving.includes(channel)) for (const y of [1, 3]) curves[4 * channel + y] = curves[4 * moving[0] + y];
}

/** The frames up to the second key on each side, which is as far as a speed at a neighbouring key reaches. */
function surroundings(track: Track, [first, last]: FrameRange): FrameRange {
  const earlier = (frame: number): number => keyAtOrBefore(track, frame - 1)?.frame ?? 0;
  return [earlier(earlier(first)), Math.min(NO_END, frameFrom(track, frameFrom(track, last + 1) + 1))];
}

/**
 * Sets the automatic curves around the keys in `ranges`. With `before`, which has the same keys with their old values,
 * only the channels that changed are eased, and a plain hold that now moves becomes automatic. Without it, the curves
 * that arrive at the keys become automatic whatever they were.
 */
export function easeKeys(track: Track, ranges: FrameRanges, start: number, before?: Track): Eased {
  const extent = extentIn(track, ranges);
  if (!extent) return { track, reach: [] };
  const around = [surroundings(track, extent)];
  const [run, old] = [track, before ?? track].map((each): Run => ({ ...keysIn(each, around), start }));
  const isFree = (move: number): boolean =>
    lengthOfMove(old, move) > 0 &&
    (isAutomatic(old.curves, move * CURVES) ||
      isPlainHold(valuesOf(old, move - 1), valuesOf(old, move), curvesOf(old, move)));
  const changes: [key: number, channels: readonly number[]][] = [];
  for (const [first, last] of ranges) {
    for (let key = countUpTo(run.frames, first - 1); run.frames[key] <= last; key++) {
      const channels = before ? movingChannels(valuesOf(old, key), valuesOf(run, key)) : BONE_CHANNELS;
      const freed = before
        ? [key, key + 1].filter((move) => channels.length > 0 && isFree(move) && channelsOfMove(run, move).length > 0)
        : [key];
      for (const move of freed) if (!isAutomatic(run.curves, move * CURVES)) curvesOf(run, move).set(AUTO_CURVES);
      if ([-1, 0, 1, 2].some((by) => isAutomatic(run.curves, (key + by) * CURVES))) changes.push([key, channels]);
    }
  }
  for (const [key, channels] of changes)
    for (const channel of channels) for (const by of [-1, 0, 1]) easeThrough(run, key + by, channel);
  const reach: FrameRange[] = [];
  run.frames.forEach((frame, move) => {
    if (!isAutomatic(run.curves, move * CURVES)) return;
    if (curvesOf(run, move).every((byte, at) => byte === old.curves[move * CURVES + at])) return;
    matchStillChannels(run, move);
    if (lengthOfMove(run, move) > 1) reach.push([frame - lengthOfMove(run, move) + 1, frame - 1]);
  });
  return { track: putKeys(track, run), reach: uniteRanges(reach) };
}
