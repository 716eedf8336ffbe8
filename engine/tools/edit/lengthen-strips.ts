import type { Message } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import type { ClipId } from '../../document/clip.ts';
import { type Layer, timeOf } from '../../document/layers.ts';
import { actorsMixing } from '../../document/library.ts';
import { type ActorId, clipOf, type Project } from '../../document/project.ts';
import { NO_END } from '../../document/ranges.ts';
import type { Footprint, MovedKeys } from './define-edit.ts';
import { ofActor } from './footprint.ts';
import { withHeldLayers } from './hold-strips.ts';
import { isOpenEnded } from './key-home.ts';
import { say } from './mix-messages.ts';

/** The footprint of lengthening strips: all of the actor's tracks, since a longer strip plays them all for longer. */
export function ofLongerStrips(project: Project, clips: readonly ClipId[], from: number): Footprint {
  return actorsMixing(project, clips).flatMap(({ id }) => ofActor(id, [[from, NO_END]]));
}

/**
 * In a mix, lengthens the last strip of a clip whose keys were pushed later, as far as the next strip. Keys that end up
 * beyond the strip do not play, and a note tells the user so.
 */
export function withLongerStrips(
  before: Project,
  after: Project,
  { clips, last, push }: MovedKeys,
  alone: readonly ActorId[] = [],
): { project: Project; notes: Message[] } {
  let project = after;
  const notes: Message[] = [];
  for (const actor of actorsMixing(after, clips).filter(({ id }) => !alone.includes(id))) {
    const lengthened = (layer: Layer): Layer => {
      const place = layer.strips.findLastIndex(({ clip }) => clips.includes(clip));
      if (place < 0 || isOpenEnded(layer)) return layer;
      const strip = layer.strips[place];
      const { at, end, from, to } = timeOf(strip, before.clips.get(strip.clip));
      const wanted = push && push.from <= end + 1 ? Math.max(0, push.by) : 0;
      const by = Math.min(wanted, Math.max(0, (layer.strips[place + 1]?.at ?? Infinity) - end));
      if (by < wanted || last > end + by) {
        const values = {
          name: clipOf(after, strip.clip).name || actorName(after, actor),
          frame: String(Math.floor(end + by)),
        };
        notes.push(say('mix.pastStrip', values));
      }
      if (by === 0) return layer;
      const loops = strip.loops === undefined ? {} : { loops: (end - at + by) / (to - from + by) };
      return { ...layer, strips: layer.strips.with(place, { ...strip, to: to + by, ...loops }) };
    };
    project = withHeldLayers(project, actor, actor.layers.map(lengthened));
  }
  return { project, notes };
}
