import { memoizePair } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, EMPTY_CLIP, filterTracks, onlyKinds } from '../../document/clip.ts';
import { type Face, isBlankFace } from '../../document/face.ts';
import { type Layer, plainClipOf, stripsOf } from '../../document/layers.ts';
import type { Actor } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import { playerOfLayers } from '../mixing/layers-player.ts';
import { type Clips, mixMotion, playLayers } from '../mixing/mix.ts';
import type { ActorPlayer } from '../sampling/actor-player.ts';
import { type Motion, skeletonFor } from '../sampling/motion.ts';
import { playBlinks } from './blinks-player.ts';
import { playExpressions } from './expressions-player.ts';
import type { FacePart } from './face-part.ts';
import { playLips } from './lips-player.ts';

/** An actor's `Face`, ready to be played on its model. */
export interface FacePlayer extends Pick<FacePart, 'apply'> {
  /** By morph, the frames that it may change. */
  readonly reach: ReadonlyMap<number, FrameRanges>;
  /** The part of `reach` that syllables and expression blocks decide. */
  readonly covered: ReadonlyMap<number, FrameRanges>;
  /** In order. */
  readonly corners: readonly number[];
}

function reachOf(parts: readonly FacePart[]): Map<number, FrameRanges> {
  const lists = new Map<number, FrameRange[]>();
  for (const [morph, ranges] of parts.flatMap(({ reach }) => reach)) {
    const list = lists.get(morph) ?? [];
    if (ranges.length > 0) lists.set(morph, list);
    for (const range of ranges) list.push(range);
  }
  return new Map(Array.from(lists, ([morph, list]) => [morph, uniteRanges(list)]));
}

function createFacePlayer(model: Model, actor: Actor, face: Face): FacePlayer {
  const blocks = [playLips(model, actor, face.syllables), playExpressions(model, face)];
  const parts = [...blocks, playBlinks(model, face.blinks)];
  return {
    reach: reachOf(parts),
    covered: reachOf(blocks),
    corners: parts.flatMap(({ corners }) => corners).sort((a, b) => a - b),
    apply(frame, weights) {
      for (const part of parts) part.apply(frame, weights);
    },
  };
}

/** Undefined if the actor has nothing but keys. */
export const facePlayerOf = memoizePair((actor: Actor, model: Model): FacePlayer | undefined => {
  return actor.face && !isBlankFace(actor.face) ? createFacePlayer(model, actor, actor.face) : undefined;
});

/** Splits the clips in two: the morph keys that are added over the face, and all the rest. */
export function splitAtFace(clips: Clips, layers: readonly Layer[]): Record<'under' | 'over', Clips> {
  const [under, over] = [new Map(clips), new Map<string, Clip>()];
  for (const { clip: id } of stripsOf(layers.filter(({ overFace }) => overFace))) {
    const clip = clips.get(id);
    if (!clip) continue;
    under.set(
      id,
      filterTracks(clip, ({ kind }) => kind !== 'morph'),
    );
    over.set(id, onlyKinds(clip, ['morph']));
  }
  return { under: over.size > 0 ? under : clips, over };
}

/** Plays an actor's layers, then its face, and then the corrections that the user made to that face. */
export function playerOfActor(model: Model, clips: Clips, actor: Actor): ActorPlayer {
  const face = facePlayerOf(actor, model);
  if (!face) return playerOfLayers(model, clips, actor.layers);
  const { under, over } = splitAtFace(clips, actor.layers);
  const player = playerOfLayers(model, under, actor.layers);
  const corrections = over.size > 0 && {
    motion: mixMotion(model, playLayers(model, over, actor.layers)),
    values: skeletonFor(model),
  };
  const motion: Motion = (frame, into) => {
    const weights = into.pose.morphWeights;
    player.motion(frame, into);
    face.apply(frame, weights);
    if (!corrections) return;
    corrections.motion(frame, corrections.values);
    for (let morph = 0; morph < weights.length; morph++) weights[morph] += corrections.values.pose.morphWeights[morph];
  };
  return { ...player, motion };
}

/** Returns a function that gives the weights that play on a frame, before group morphs. Each call reuses one array. */
export function faceSampler(model: Model, clips: Clips, actor: Actor): (frame: number) => Float32Array {
  // A lone clip is sampled without its bones. In a mix they must stay, since they set the strips' lengths.
  const plain = plainClipOf(actor.layers);
  const needed = plain === undefined ? clips : new Map([[plain, onlyKinds(clips.get(plain) ?? EMPTY_CLIP, ['morph'])]]);
  const [{ motion }, values] = [playerOfActor(model, needed, actor), skeletonFor(model)];
  let sampled: number | undefined;
  return (frame) => {
    if (frame !== sampled) motion(frame, values);
    sampled = frame;
    return values.pose.morphWeights;
  };
}
