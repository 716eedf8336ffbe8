import { LIMITS } from '../../../formats/base/limits.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { overlayTrack, removeKeys, withOnlyKeys } from '../../document/change-keys.ts';
import { type Clip, withTracks } from '../../document/clip.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { withStrays } from '../../playback/body/stand-in.ts';
import { facePlayerOf, faceSampler } from '../../playback/face/face-player.ts';
import { faceModelOf } from '../../playback/face/stand-in-face.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { findTrack } from '../edit/bound-tracks.ts';

/** The largest error in a weight that baking makes. */
export const FACE_TOLERANCE = 0.0005;

/** The model on which an actor's face plays, with a morph for each track that it lacks. */
export function faceModelWithStrays(project: Project, models: Models, actor: Actor): Model {
  return withStrays(
    faceModelOf(models, actor),
    clipsOfActor(actor).map((id) => clipOf(project, id)),
  );
}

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
export function widened(ranges: FrameRanges): FrameRanges {
  return uniteRanges(ranges.map(([first, last]) => [Math.max(0, first - 1), Math.min(LIMITS.frame, last + 1)]));
}

/** The track with the weights of each range in place of its own. A range in which it already plays them is left alone. */
export function withWeights(track: Track, ranges: FrameRanges, weights: readonly Float32Array[]): Track {
  const differs = ([first]: FrameRange, index: number): boolean =>
    weights[index].some((weight, at) => Math.abs(weight - sampleKey(track, first + at).values[0]) > FACE_TOLERANCE);
  const changed = [...ranges.keys()].filter((index) => differs(ranges[index], index));
  const keys = changed.flatMap((index) => keysFor(weights[index], ranges[index][0]));
  const emptied = removeKeys(
    track,
    changed.map((index) => ranges[index]),
  );
  return overlayTrack(emptied, withOnlyKeys(track, columnsOf('morph', keys)));
}

/**
 * `clip`, which holds the actor's keys as they play, with its syllables and expression blocks as ordinary morph keys.
 * With `frame`, each of their morphs gets one key, on frame 0, with its weight on that frame.
 */
export function withFaceKeys(clip: Clip, project: Project, models: Models, actor: Actor, frame?: number): Clip {
  const model = faceModelWithStrays(project, models, actor);
  const face = facePlayerOf(actor, model);
  if (!face) return clip;
  const weightsAt = faceSampler(model, project.clips, actor);
  const parts = Array.from(face.reach, ([morph, reach]) => {
    const ranges = widened(reach);
    const weights = ranges.map(([first, last]) => new Float32Array(frame === undefined ? last - first + 1 : 0));
    return { morph, ranges, weights, next: 0, ...findTrack(clip, model, 'morph', morph) };
  });
  if (frame !== undefined) {
    const posed = parts.filter(({ morph, track }) => track.chunks.length > 0 || weightsAt(frame)[morph] !== 0);
    const keyOf = (morph: number): Key[] => [{ frame: 0, values: [weightsAt(frame)[morph]] }];
    return withTracks(
      clip,
      posed.map(({ morph, id, track }) => [id, withOnlyKeys(track, columnsOf('morph', keyOf(morph)))]),
    );
  }
  for (const [first, last] of uniteRanges(parts.flatMap(({ ranges }) => ranges))) {
    for (let at = first; at <= last; at++) {
      for (const part of parts) {
        const range = part.ranges[part.next];
        if (!range || at < range[0]) continue;
        part.weights[part.next][at - range[0]] = weightsAt(at)[part.morph];
        if (at === range[1]) part.next++;
      }
    }
  }
  return withTracks(
    clip,
    parts.map(({ id, track, ranges, weights }): [TrackId, Track] => [id, withWeights(track, ranges, weights)]),
  );
}
