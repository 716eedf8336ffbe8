import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, type ClipId, EMPTY_CLIP } from '../../document/clip.ts';
import { isLayerActive, type Layer } from '../../document/layers.ts';
import { copyKeyed, type Motion, restSkeleton, skeletonFor } from '../sampling/motion.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { blendInto } from './blend.ts';
import { layInto } from './channels.ts';
import { type Fades, fadesOf, weightAt } from './fades.ts';
import { rootOf } from './root.ts';
import { type PlayedStrip, playStrip } from './strip-motion.ts';

export interface PlayedLayer {
  readonly layer: Layer;
  readonly isBottom: boolean;
  readonly strips: readonly PlayedStrip[];
  readonly fades: readonly Fades[];
  /** For a layer that follows: the lead's layers, which have the keys behind its one strip. */
  readonly followed?: readonly PlayedLayer[];
}

export type Clips = ReadonlyMap<ClipId, Clip>;

export function playLayer(model: Model, clips: Clips, layer: Layer, isBottom: boolean): PlayedLayer {
  const strips: PlayedStrip[] = [];
  for (const strip of layer.strips) {
    const before = strips.findLast(({ time }) => time.at < (strip.at ?? 0));
    strips.push(playStrip(strip, clips.get(strip.clip) ?? EMPTY_CLIP, { model, layer, isBottom, before }));
  }
  return { layer, isBottom, strips, fades: fadesOf(strips, isBottom) };
}

/** The layers whose strips take effect, bottom first. */
export function playLayers(model: Model, clips: Clips, layers: readonly Layer[]): PlayedLayer[] {
  return layers.flatMap((layer, index) =>
    isLayerActive(layers, layer) && !layer.follows ? playLayer(model, clips, layer, index === 0) : [],
  );
}

/** Mixes layers into a motion. Every result can be stored as VMD keys, which is why a flattened mix plays the same. */
export function mixMotion(model: Model, layers: readonly PlayedLayer[]): Motion {
  const root = rootOf(model);
  const [below, mixed, laid, sampled] = [0, 1, 2, 3].map(() => skeletonFor(model));
  const toward = (into: Skeleton, other: Skeleton, weight: number): void =>
    weight === 1 ? copyKeyed(other, into) : blendInto(root, into, other, weight);

  function mixLayer({ layer, strips, fades }: PlayedLayer, frame: number): void {
    let first = strips.length - 1;
    while (first > 0 && weightAt(fades[first], frame) < 1) first--;
    let active = false;
    for (let index = first; index < strips.length; index++) {
      const weight = weightAt(fades[index], frame);
      if (weight === 0) continue;
      if (!active) copyKeyed(below, mixed);
      active = true;
      strips[index].motion(frame, sampled);
      copyKeyed(below, laid);
      layInto(laid, sampled, strips[index].channels, layer);
      toward(mixed, laid, weight);
    }
    if (active) toward(below, mixed, layer.weight ?? 1);
  }

  return (frame, into) => {
    restSkeleton(below);
    for (const layer of layers) mixLayer(layer, frame);
    copyKeyed(below, into);
  };
}
