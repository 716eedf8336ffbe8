import { LIMITS } from '../../../formats/base/limits.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import type { Clip } from '../../document/clip.ts';
import { gatherKeys } from '../../document/columns.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import { type Track, trackId } from '../../document/track.ts';
import { holdsValues, TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { cutFrames } from '../../playback/scene/cuts.ts';

export interface Stretch {
  /** The frame that stays where it is. */
  readonly pivot: number;
  readonly factor: number;
}

/** The stretch that moves one end of the range to the frame `to` and keeps the other. The ends never cross. */
export function stretchByEnd([first, last]: FrameRange, end: 'first' | 'last', to: number): Stretch {
  const length = end === 'last' ? Math.min(LIMITS.frame, to) - first : last - Math.max(0, to);
  return { pivot: end === 'last' ? first : last, factor: last > first ? Math.max(1, length) / (last - first) : 1 };
}

/** Keys that must stay one frame after the previous key: cuts, and angles that invisibly wrap by 360°. */
export function jumpFrames(track: Track): Set<number> {
  if (track.kind !== 'camera') return new Set();
  const jumps = new Set(cutFrames(track));
  const { frames, values } = keysIn(track);
  for (let key = 1; key < frames.length; key++) {
    const wraps = (axis: number): boolean => Math.abs(values[key * 8 + axis] - values[key * 8 - 8 + axis]) > Math.PI;
    if (frames[key] - frames[key - 1] === 1 && [3, 4, 5].some(wraps)) jumps.add(frames[key]);
  }
  return jumps;
}

/** If several keys land on one frame, the lowest rank wins. An ordinary key's rank is its rounding error. */
const Rank = { shotStart: -3, shotEnd: -2, end: -1 } as const;

function stretchColumns(
  track: Track,
  keys: KeyColumns,
  jumps: Set<number>,
  { pivot, factor }: Stretch,
): { keys: KeyColumns; merged: number } {
  const { frames } = keys;
  const exact = (frame: number): number => pivot + (frame - pivot) * factor;
  // Filled from the last key to the first.
  const [sources, targets]: number[][] = [[], []];
  let bestRank = 0;
  const place = (key: number, wanted: number, rank: number): void => {
    const top = targets.length - 1;
    if (top < 0 || wanted < targets[top]) {
      sources.push(key);
      targets.push(wanted);
      bestRank = rank;
    } else if (rank < bestRank) [sources[top], bestRank] = [key, rank];
  };
  for (let key = frames.length - 1; key >= 0; key--) {
    const frame = frames[key];
    const target = Math.round(exact(frame));
    const [startsShot, endsShot] = [jumps.has(frame), frames[key + 1] === frame + 1 && jumps.has(frame + 1)];
    if (endsShot) place(key, Math.max(0, Math.round(exact(frame + 1)) - 1), Rank.shotEnd);
    if (startsShot) place(key, target, sources.at(-1) === key || !endsShot ? Rank.shotStart : Rank.shotEnd);
    else if (holdsValues(track.kind)) place(key, target, 0);
    else if (key === 0 || key === frames.length - 1) place(key, target, Rank.end);
    else if (!endsShot) place(key, target, Math.abs(exact(frame) - target));
  }
  const placed = gatherKeys(TRACK_LAYOUTS[track.kind], keys, Uint32Array.from(sources).reverse());
  placed.frames.set(targets.reverse());
  const kept = sources.reduce((count, key, at) => count + (key === sources[at - 1] ? 0 : 1), 0);
  return { keys: placed, merged: frames.length - kept };
}

/** The frames on which a bone or an accessory changes parent. The keys on either side are in different spaces, as at a cut. */
export function handoverFrames(clip: Clip, { kind, name }: Track): number[] {
  const parents = kind === 'bone' || kind === 'accessory' ? clip.tracks.get(trackId('parent', name)) : undefined;
  if (!parents) return [];
  const { frames, values } = keysIn(parents);
  return [...frames].filter((frame, key) => frame > 0 && values[key] !== (values[key - 1] ?? -1));
}

/** The keys in the ranges on their new frames, and how many of them were lost to others on the same frame. */
export function stretchTrack(
  track: Track,
  ranges: FrameRanges,
  stretch: Stretch,
  handovers: readonly number[] = [],
): { moved: Track; merged: number } {
  const jumps = new Set([...jumpFrames(track), ...handovers]);
  const { keys, merged } = stretchColumns(track, keysIn(track, ranges), jumps, stretch);
  return { moved: withOnlyKeys(track, keys), merged };
}
