import * as z from 'zod/mini';
import { InputError, type Message } from '../../../formats/base/message.ts';
import { codePageOf } from '../../../formats/names/track-names.ts';
import { actorName } from '../../document/actor-names.ts';
import { withLayers } from '../../document/change-layers.ts';
import { followersOf, followingOf, leadOf, mainClipOf, relinked } from '../../document/following.ts';
import { MAX_DELAY } from '../../document/layer-schemas.ts';
import type { Following, Layer } from '../../document/layers.ts';
import { type Actor, type ActorId, clipOf, type Project } from '../../document/project.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { isAnimated } from '../../playback/mixing/channels.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { dancersOf } from '../camera/framing/performance.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { choiceParam, numberParam, switchParam } from '../edit/params.ts';
import { allDances } from '../edit/reads.ts';
import { dancerOf } from '../edit/strip-address.ts';
import { withContacts } from '../fit/keep-contacts.ts';
import { storedBodyOf, withBody } from '../fit/stored-body.ts';
import { lastDancedFrame } from '../limbs/danced.ts';
import { withRoomFor } from './arrive.ts';
import { clashesIn } from './clashes.ts';
import { floorPathsOf } from './floor-paths.ts';
import { say } from './messages.ts';

const params = z.object({
  /** The dancer whose dance it is. By default, the first who has one. */
  actor: z.optional(z.string()),
  /** By default, every other dancer. */
  to: z.optional(z.readonly(z.array(z.string()))),
  delay: numberParam(0, {
    ...{ min: 0, max: MAX_DELAY, unit: 'frames', label: say('group.delay'), value: 'frames' },
    help: 'how much later each dancer starts than the one before, for a canon',
  }),
  mirror: choiceParam(['none', 'alternate', 'all'], 'none', {
    ...{ label: say('group.mirror'), value: 'who', help: 'who dances with left and right swapped' },
    names: (who) => [say(`group.mirror.${who}`)],
  }),
  ownFace: switchParam({ label: say('group.ownFace'), help: 'leave out the morphs, syllables and expressions' }),
  plainFit: switchParam({ help: 'fit the body and feet only, without keeping what the hands touch' }),
});
type Params = z.infer<typeof params>;

/** A follower's dance is her lead's. */
function leadFor(project: Project, models: Models, { actor }: Params): Actor {
  const all = dancersOf(project, models);
  const dancer = dancerOf(project, actor ?? (all.find((each) => mainClipOf(project, each)) ?? all.at(0))?.id ?? '');
  return leadOf(project, dancer) ?? dancer;
}

/** Those who get the dance, nearest first. Whoever followed one of them comes along, so that links never form a chain. */
function recipientsOf(project: Project, models: Models, given: Params): Actor[] {
  const lead = leadFor(project, models, given);
  const chosen = dancersOf(project, models).filter(({ id }) => id !== lead.id && (given.to?.includes(id) ?? true));
  const gapOf = ({ placement }: Actor): number => Math.abs(placement.position[0] - lead.placement.position[0]);
  const all = new Set(chosen.flatMap((actor) => [actor, ...followersOf(project, actor.id)]));
  return [...all].sort((a, b) => gapOf(a) - gapOf(b));
}

/** Whether the dance was keyed on the lead's own model. A downloaded one is taken to be for MMD's Miku, as in fitting. */
function isMadeForLead(project: Project, models: Models, lead: Actor): boolean {
  const [{ modelName }, model] = [clipOf(project, mainClipOf(project, lead) ?? ''), modelOf(models, lead)];
  return model !== undefined && (!modelName || codePageOf(modelName, model.name) !== undefined);
}

/** Whether a layer only works the face, and so can stay on over the followed dance. */
function isFaceLayer(project: Project, { strips, mask }: Layer): boolean {
  if (mask?.parts.join() === 'face' && mask.bones.length === 0) return true;
  const tracks = strips.flatMap(({ clip }) => [...clipOf(project, clip).tracks.values()]);
  const moving = tracks.filter((track) => firstMove(track) !== undefined);
  return moving.length > 0 && moving.every(({ kind, name }) => kind === 'morph' || /^[両左右]目$/.test(name));
}

/** A layer of a dance, limited to its face. There is none if it moves no morph. */
function faceOfLayer(project: Project, layer: Layer, isBottom: boolean): Layer[] {
  const tracks = layer.strips.flatMap(({ clip }) => [...clipOf(project, clip).tracks.values()]);
  const hasFace = tracks.some((track) => track.kind === 'morph' && isAnimated(track));
  if (!hasFace || (layer.mask && !layer.mask.parts.includes('face'))) return [];
  const strips = isBottom ? layer.strips.map((strip) => ({ ...strip, holds: true })) : layer.strips;
  return [{ ...layer, strips, mask: { parts: ['face'], bones: [] } }];
}

/** Makes dancers follow one dancer's dance. Their own dances go to the library, and a second run keeps their corrections. */
export const giveDance = defineEdit({
  id: 'dance.give',
  label: 'Give this dance to everyone',
  params,
  command: {
    name: 'give-dance',
    help: "make every other dancer follow the first dancer's dance, fitted to her body",
    withoutRange: true,
    part: 'group',
  },
  isLong: () => true,
  meshes: 'dancers',
  reads: ({ project }) => allDances(project),
  footprint: ({ project }, given, models) => recipientsOf(project, models, given).flatMap(({ id }) => ofActor(id)),
  run({ project: start }, given, models, progress) {
    const [lead, recipients] = [leadFor(start, models, given), recipientsOf(start, models, given)];
    const name = actorName(start, lead);
    if (mainClipOf(start, lead) === undefined) throw new InputError(say('group.noDance', { name }));
    if (recipients.length === 0) throw new InputError(say('group.nobodyElse'));
    const own = isMadeForLead(start, models, lead) ? modelOf(models, lead) : undefined;
    const body = own ? storedBodyOf(own).hash : followersOf(start, lead.id).map((each) => followingOf(each)?.body)[0];
    const notes: Message[] = [];
    const linked = recipients.reduce(
      (project, actor, at) => {
        const follows: Following = {
          lead: lead.id,
          ...(given.delay > 0 && { delay: given.delay * (at + 1) }),
          ...((given.mirror === 'all' || (given.mirror === 'alternate' && at % 2 === 0)) && { mirror: true }),
          ...(given.ownFace && { ownFace: true }),
          ...(body !== undefined && { body }),
        };
        if (followingOf(actor)?.lead === lead.id)
          return withLayers(
            project,
            actor,
            relinked(actor.layers, () => follows),
          );
        const faces = actor.layers.filter((layer) => isFaceLayer(start, layer));
        if (mainClipOf(start, { ...actor, layers: actor.layers.filter((layer) => !faces.includes(layer)) }))
          notes.push(say('group.replaced', { name: actorName(start, actor) }));
        const kept = actor.layers.flatMap((layer, index) =>
          faces.includes(layer) ? layer : given.ownFace ? faceOfLayer(start, layer, index === 0) : [],
        );
        return withLayers(project, actor, [{ strips: [], follows }, ...kept.map(({ solo: _, ...layer }) => layer)]);
      },
      own ? withBody(start, own) : start,
    );
    const ids: ActorId[] = recipients.map(({ id }) => id);
    const placed = withRoomFor(linked, models, ids);
    notes.push(...clashesIn(placed, floorPathsOf(placed, models), [0, lastDancedFrame(placed, lead)]));
    const project = given.plainFit ? placed : withContacts(placed, models, ids, progress);
    return { project, selection: NO_SELECTION, notes };
  },
});
