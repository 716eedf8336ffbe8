import type { Model } from '../../../formats/pmx/model.ts';
import { EMPTY_CLIP } from '../../document/clip.ts';
import { type Layer, plainClipOf } from '../../document/layers.ts';
import { type ActorPlayer, createActorPlayer } from '../sampling/actor-player.ts';
import { arrangeKeys, isSwitchTrack } from './arrange-keys.ts';
import { type Clips, mixMotion, playLayers } from './mix.ts';

export function playerOfLayers(model: Model, clips: Clips, layers: readonly Layer[]): ActorPlayer {
  const plain = plainClipOf(layers);
  if (plain !== undefined) return createActorPlayer(model, clips.get(plain) ?? EMPTY_CLIP);
  const played = playLayers(model, clips, layers);
  return createActorPlayer(model, arrangeKeys(model, played, isSwitchTrack), mixMotion(model, played));
}
