import { LIMITS } from '../../../formats/base/limits.ts';
import { withFace } from '../../document/actors.ts';
import { overlayTrack, removeKeys, withOnlyKeys } from '../../document/change-keys.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { NO_FACE } from '../../document/face.ts';
import { type FrameRange, type FrameRanges, rangeFrom, uniteRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { facePlayerOf } from '../../playback/face/face-player.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import type { EditState } from './define-edit.ts';
import { homeOf, storedValues } from './key-home.ts';
import { type PlayedActor, playedKeys } from './played.ts';
import { type Rekeying, rekeyed } from './rekeying.ts';

/** The largest error in a weight that baking makes. */
export const FACE_TOLERANCE = 0.0005;

/** The fewest keys that play like the weights, which start on frame `first`. Each weight is visited once. */
function keysFor(weights: Float32Array, first: number): Key[] {
  const kept = [0];
  let [low, high] = [-Infinity, Infinity];
  for (let at = 1; at < weights.length; at++) {
    const slope = (error: number): number =>
      (weights[at] + error - weights[kept[kept.length - 1]]) / (at - kept[kept.length - 1]);
    if (slope(0) < low || slope(0) > high) {
      kept.push(at - 1);
      [low, high] = [-Infinity, Infinity];
    }
    [low, high] = [Math.max(low, slope(-FACE_TOLERANCE)), Math.min(high, slope(FACE_TOLERANCE))];
  }
  return [...new Set([...kept, weights.length - 1])].map((at) => ({ frame: first + at, values: [weights[at]] }));
}

/** The ranges with a frame more on each side, where new keys join the old ones. */
function widened(ranges: FrameRanges): FrameRanges {
  return uniteRanges(ranges.map(([first, last]) => [Math.max(0, first - 1), Math.min(LIMITS.frame, last + 1)]));
}

/** Samples several morphs in and beside their ranges, and visits every frame once. Returns a lookup. */
export function sampledWeights(
  reach: ReadonlyMap<number, FrameRanges>,
  weightAt: (morph: number, frame: number) => number,
): (morph: number, frame: number) => number {
  const ranges = widened([...reach.values()].flat());
  const starts = [0];
  for (const [first, last] of ranges) starts.push(starts[starts.length - 1] + last - first + 1);
  const columns = new Map(Array.from(reach.keys(), (morph) => [morph, new Float32Array(starts[ranges.length])]));
  ranges.forEach(([first, last], at) => {
    for (let frame = first; frame <= last; frame++)
      for (const [morph, column] of columns) column[starts[at] + frame - first] = weightAt(morph, frame);
  });
  return (morph, frame) => {
    const at = rangeFrom(ranges, frame);
    return columns.get(morph)?.[starts[at] + frame - ranges[at][0]] ?? 0;
  };
}

/** The track with new keys wherever, within `reach`, it does not already play these weights. */
export function withWeights(track: Track, reach: FrameRanges, weightAt: (frame: number) => number): Track {
  const differing: [number, number][] = [];
  for (const [first, last] of reach) {
    for (let frame = first; frame <= last; frame++) {
      if (Math.abs(weightAt(frame) - sampleKey(track, frame).values[0]) <= FACE_TOLERANCE) continue;
      const run = differing.at(-1);
      if (run?.[1] === frame - 1) run[1] = frame;
      else differing.push([frame, frame]);
    }
  }
  const ranges = widened(differing);
  const weightsIn = ([first, last]: FrameRange): Float32Array =>
    Float32Array.from({ length: last - first + 1 }, (_, at) => weightAt(first + at));
  const keys = ranges.flatMap((range) => keysFor(weightsIn(range), range[0]));
  return overlayTrack(removeKeys(track, ranges), withOnlyKeys(track, columnsOf('morph', keys)));
}

/** Replaces the actor's face with keys that play the same, each in the clip that a key there belongs in. */
export function withFaceAsKeys(state: EditState, shown: PlayedActor): EditState {
  const { project, actor, model } = shown;
  const [played, reach] = [
    playedKeys(project, actor, model),
    facePlayerOf(project, actor, model)?.reach ?? new Map<number, FrameRanges>(),
  ];
  const homes = new Map(
    Array.from(reach, ([index, ranges]) => [
      index,
      homeOf(played, { kind: 'morph', index }, [ranges[0][0], ranges[ranges.length - 1][1]]),
    ]),
  );
  const stored = sampledWeights(reach, (index, frame) => {
    const home = homes.get(index);
    return home ? storedValues(played, home, frame, shown.sample(home.channel, frame).values)[0] : 0;
  });
  const rekeyings = Array.from(homes, ([index, home]): Rekeying => {
    const ranges = reach.get(index) ?? [];
    return { home, reach: ranges, change: () => withWeights(home.track, ranges, (frame) => stored(index, frame)) };
  });
  const keyed = rekeyed(state, played, rekeyings);
  return { ...keyed, project: withFace(keyed.project, actor.id, NO_FACE) };
}
