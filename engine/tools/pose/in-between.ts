import { keyNextTo } from '../../document/find-keys.ts';
import { clipOf } from '../../document/project.ts';
import type { Track } from '../../document/track.ts';
import { inverse, multiply, normalized, partOfRotation } from '../../math/rotations.ts';
import { between, dot } from '../../math/vectors.ts';
import { BONE_CHANNELS, isAtRest, movingChannels, travel } from '../edit/bone-moves.ts';
import { findTrack } from '../edit/bound-tracks.ts';
import { isOpenEnded } from '../edit/key-home.ts';
import { isKeyed, keyBeside, type PlayedActor } from '../edit/played.ts';
import { type BoneValue, readBones } from './pose-values.ts';

/** The poses that play on a bone's keys before and after a frame. */
export type Neighbours = readonly [previous: BoneValue, next: BoneValue];

/** The nearest key of a correction, short of `limit`. The keys at rest only end its fades, and are passed over. */
function correctionBeside(track: Track, frame: number, way: 1 | -1, limit: number): number {
  let key = keyNextTo(track, frame, way);
  for (; key && (limit - key.frame) * way > 0; key = keyNextTo(track, key.frame, way))
    if (!isAtRest(key.values)) return key.frame;
  return limit;
}

/** The frame of the bone's previous (-1) or next (1) key. Infinite if there is none. */
function frameBeside(played: PlayedActor, bone: number, frame: number, way: 1 | -1): number {
  const { project, model, mix } = played;
  if (!mix) return keyNextTo(played.trackFor('bone', bone).track, frame, way)?.frame ?? way * Infinity;
  const corrections = mix.filter(({ layer }) => isOpenEnded(layer));
  const below = { ...played, mix: mix.filter((each) => !corrections.includes(each)) };
  return corrections.reduce(
    (limit, { layer }) =>
      correctionBeside(findTrack(clipOf(project, layer.strips[0].clip), model, 'bone', bone).track, frame, way, limit),
    keyBeside(below, { kind: 'bone', index: bone }, frame, way),
  );
}

const valuesOf = ({ translation, rotation }: BoneValue): number[] => [...translation, ...rotation];

/** For each of the bones, by default all, that has a key after the frame and moves on the way there. */
export function neighboursOf(
  played: PlayedActor,
  frame: number,
  bones: Iterable<number> = played.model.bones.keys(),
): Neighbours[] {
  return [...bones].flatMap((bone): Neighbours[] => {
    if (frame === 0 || !isKeyed(played, { kind: 'bone', index: bone })) return [];
    const frames = [Math.max(0, frameBeside(played, bone, frame, -1)), frameBeside(played, bone, frame, 1)];
    if (!Number.isFinite(frames[1])) return [];
    const [previous, next] = frames.map((at) => readBones(played, at, [bone])[0]);
    return movingChannels(valuesOf(previous), valuesOf(next)).length > 0 ? [[previous, next]] : [];
  });
}

/** The pose at a share of the way from the previous key (0) to the next (1). Beyond those it overshoots. */
export function inBetween([previous, next]: Neighbours, share: number): BoneValue {
  const [from, to] = [previous, next].map(({ rotation }) => normalized(rotation));
  return {
    bone: previous.bone,
    translation: between(previous.translation, next.translation, share),
    rotation: multiply(partOfRotation(multiply(to, inverse(from)), share), from),
  };
}

/** The share whose in-between is nearest to the pose that plays on the frame. */
export function shareAt(played: PlayedActor, frame: number, all: readonly Neighbours[]): number {
  let [along, whole] = [0, 0];
  for (const [previous, next] of all) {
    const [from, to, now] = [previous, next, ...readBones(played, frame, [previous.bone])].map(valuesOf);
    for (const channel of BONE_CHANNELS) {
      const way = travel(from, to, channel);
      along += dot(way, travel(from, now, channel));
      whole += dot(way, way);
    }
  }
  return whole > 0 ? along / whole : 0;
}
