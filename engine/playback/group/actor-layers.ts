import type { Model } from '../../../formats/pmx/model.ts';
import { EMPTY_CLIP, onlyKinds } from '../../document/clip.ts';
import { isLayerActive, plainClipOf } from '../../document/layers.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import { facePlayerOf } from '../face/face-player.ts';
import { arrangeKeys, isSwitchTrack } from '../mixing/arrange-keys.ts';
import { mixMotion, type PlayedLayer, playLayer } from '../mixing/mix.ts';
import { type ActorPlayer, createActorPlayer } from '../sampling/actor-player.ts';
import { type Motion, skeletonFor } from '../sampling/motion.ts';
import { playFollowed } from './followed-layer.ts';

/** The actor's layers that take effect, bottom first, with the dance that she follows. */
export function playActorLayers(model: Model, project: Project, actor: Actor): PlayedLayer[] {
  return actor.layers.flatMap((layer, index) => {
    if (!isLayerActive(actor.layers, layer)) return [];
    if (layer.follows) return playFollowed(model, project, actor, layer) ?? [];
    return playLayer(model, project.clips, layer, index === 0);
  });
}

export function playerOfLayers(model: Model, project: Project, actor: Actor): ActorPlayer {
  const plain = plainClipOf(actor.layers);
  if (plain !== undefined) return createActorPlayer(model, project.clips.get(plain) ?? EMPTY_CLIP);
  const played = playActorLayers(model, project, actor);
  return createActorPlayer(model, arrangeKeys(model, played, isSwitchTrack), mixMotion(model, played));
}

/** Plays an actor's layers, and then its face over their morphs. */
export function playerOfActor(model: Model, project: Project, actor: Actor): ActorPlayer {
  const [player, face] = [playerOfLayers(model, project, actor), facePlayerOf(project, actor, model)];
  if (!face) return player;
  const motion: Motion = (frame, into) => {
    player.motion(frame, into);
    face.apply(frame, into.pose.morphWeights);
  };
  return { ...player, motion };
}

/** Returns a function that gives the weights that play on a frame, before group morphs. Each call reuses one array. */
export function faceSampler(model: Model, project: Project, actor: Actor): (frame: number) => Float32Array {
  // A lone clip is sampled without its bones. In a mix they must stay, since they set the strips' lengths.
  const plain = plainClipOf(actor.layers);
  const clips = plain === undefined ? project.clips : new Map([[plain, onlyKinds(clipOf(project, plain), ['morph'])]]);
  const [{ motion }, values] = [playerOfActor(model, { ...project, clips }, actor), skeletonFor(model)];
  let sampled: number | undefined;
  return (frame) => {
    if (frame !== sampled) motion(frame, values);
    sampled = frame;
    return values.pose.morphWeights;
  };
}
