import * as z from 'zod/mini';
import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError } from '../../../formats/base/message.ts';
import { withLayers } from '../../document/change-layers.ts';
import type { ClipId } from '../../document/clip.ts';
import { type Layer, type Strip, timeOf } from '../../document/layers.ts';
import { type Actor, clipIdOf, findActor, lastFrameOfActor, type Project } from '../../document/project.ts';
import { NO_END } from '../../document/ranges.ts';
import { indexParam } from '../../document/schemas.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { activeRanges, offsetOfClip } from '../../playback/mixing/clip-time.ts';
import type { EditState, Footprint } from './define-edit.ts';
import { ofActor } from './footprint.ts';
import { say } from './mix-messages.ts';

export const layerAddress = z.object({ actor: z.string(), layer: indexParam });
export const stripAddress = z.extend(layerAddress, { strip: indexParam });
export type StripAddress = z.infer<typeof stripAddress>;

export function dancerOf(project: Project, id: string): Actor {
  const actor = findActor(project, id);
  if (actor?.kind !== 'model') throw new InputError(say('mix.noDancer'));
  return actor;
}

export function layerAt(project: Project, address: z.infer<typeof layerAddress>): { actor: Actor; layer: Layer } {
  const actor = dancerOf(project, address.actor);
  const layer = actor.layers[address.layer];
  if (!layer) throw new InputError(say('mix.gone'));
  return { actor, layer };
}

export function stripAt(project: Project, address: StripAddress): { actor: Actor; layer: Layer; strip: Strip } {
  const { actor, layer } = layerAt(project, address);
  const strip = layer.strips[address.strip];
  if (!strip) throw new InputError(say('mix.gone'));
  return { actor, layer, strip };
}

/** The layers with one strip replaced by `strips`. */
export function replacing(layers: readonly Layer[], address: Omit<StripAddress, 'actor'>, ...strips: Strip[]): Layer[] {
  const layer = layers[address.layer];
  return layers.with(address.layer, { ...layer, strips: layer.strips.toSpliced(address.strip, 1, ...strips) });
}

/** Sets an actor's layers, and clears the selection if the open clip or its position in time has changed. */
export function relayered(state: EditState, actor: Actor, layers: readonly Layer[], open?: ClipId): EditState {
  const project = withLayers(state.project, actor, layers, open);
  const now = dancerOf(project, actor.id);
  if (lastFrameOfActor(project, now) > LIMITS.frame)
    throw new InputError(say('mix.pastLimit', { limit: LIMITS.frame }));
  const shown = clipIdOf(now);
  const stays =
    shown === clipIdOf(actor) && offsetOfClip(project, now, shown) === offsetOfClip(state.project, actor, shown);
  return { project, selection: stays ? state.selection : NO_SELECTION };
}

/** The footprint from the strip's start, or from `at` if earlier, onwards: later strips may continue from it. */
export function ofStrip({ project }: EditState, address: StripAddress, at = Infinity): Footprint {
  const { layer } = layerAt(project, address);
  const first = Math.min(at, activeRanges(project, layer, address.layer === 0)[address.strip]?.[0] ?? at);
  return ofStripsFrom(project, address, first);
}

/** Adding or removing a strip also affects the previous strip's fade-out or, if there is none, all earlier frames. */
export function ofStripsFrom(project: Project, address: z.infer<typeof layerAddress>, frame: number): Footprint {
  const strips = dancerOf(project, address.actor).layers[address.layer]?.strips ?? [];
  const before = strips.findLast(({ at = 0 }) => at < frame);
  const fadesFrom = before?.fadeOut ? timeOf(before, project.clips.get(before.clip)).end - before.fadeOut : frame;
  const first = !before && address.layer === 0 ? 0 : Math.max(0, Math.floor(Math.min(frame, fadesFrom)));
  return ofActor(address.actor, [[first, NO_END]]);
}
