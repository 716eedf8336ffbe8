import * as z from 'zod/mini';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { withoutExtension } from '../../../formats/paths/safe-name.ts';
import { addActor, inDrawOrder, withActor, withFace } from '../../document/actors.ts';
import { withLayers } from '../../document/change-layers.ts';
import { isBlankFace, NO_FACE } from '../../document/face.ts';
import { followersOf, followingOf, mainClipOf, relinked } from '../../document/following.ts';
import { withoutPlacesOf } from '../../document/formations.ts';
import type { Following } from '../../document/layers.ts';
import { addToLibrary, clipsOfActor } from '../../document/library.ts';
import {
  type Actor,
  type ActorId,
  clipIdOf,
  clipOf,
  findActor,
  type Project,
  withoutClips,
} from '../../document/project.ts';
import { actorSettingsParam, assetParam } from '../../document/schemas.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { withSingersRenamed } from '../../document/singers.ts';
import { clamp } from '../../math/numbers.ts';
import { add, distanceBetween, X } from '../../math/vectors.ts';
import { defineEdit, withMetadata } from '../edit/define-edit.ts';
import { heldToEnd, nothing, ofActor, ofCamera } from '../edit/footprint.ts';
import { framesFollowing, withCameraLetGo } from '../keys/keep-following.ts';
import { ofSingers } from '../singers/define-singers-edit.ts';
import { say } from './messages.ts';

const actor = z.string();

export const createActor = defineEdit({
  id: 'actor.add',
  label: 'Add to the scene',
  params: z.object({ kind: z.enum(['model', 'accessory']), name: z.string(), asset: z.optional(assetParam) }),
  footprint: nothing,
  run: (state, params) => ({ ...state, project: addActor(state.project, params)[0] }),
});

/** How far to the side a duplicated model is placed, in model units, so that it can be seen. */
const COPY_STEP = 8;

/** The first step to the side on which no other model stands. */
function freePlace({ actors }: Project, { placement }: Actor): Vec3 {
  const taken = actors.flatMap((each) => (each.kind === 'model' && each.asset ? [each.placement.position] : []));
  let place = add(placement.position, X, COPY_STEP);
  while (taken.some((other) => distanceBetween(other, place) < COPY_STEP / 2)) place = add(place, X, COPY_STEP);
  return place;
}

/** The copy shares the model and every key with the original until either is edited. */
export const duplicateActor = defineEdit({
  id: 'actor.duplicate',
  label: 'Duplicate',
  params: z.object({ actor }),
  footprint: nothing,
  run(state, params) {
    const { project } = state;
    const original = findActor(project, params.actor);
    if (!original) return state;
    const { drawOrder: _, open: __, arrivedAt: ___, placement, ...rest } = original;
    const beside = original.kind === 'model' ? { ...placement, position: freePlace(project, original) } : placement;
    const open = clipIdOf(original);
    let [copied, copy] = addActor(project, { ...rest, placement: beside }, clipOf(project, open));
    const ids = new Map([[open, copy.id]]);
    for (const clip of clipsOfActor(original).filter((id) => id !== open)) {
      const [next, id] = addToLibrary(copied, clipOf(project, clip));
      copied = next;
      ids.set(clip, id);
    }
    const layers = original.layers.map((layer) => ({
      ...layer,
      strips: layer.strips.map((strip) => ({ ...strip, clip: ids.get(strip.clip) ?? copy.id })),
    }));
    // She keeps her distance from the original through every formation.
    const formations = project.formations?.map(({ places, ...formation }) => ({
      ...formation,
      places: [
        ...places,
        ...places.flatMap((place) => (place.actor === original.id ? { ...place, actor: copy.id } : [])),
      ],
    }));
    if (formations) copied = { ...copied, formations };
    copied = withSingersRenamed(copied, (names) => (names.includes(original.id) ? [...names, copy.id] : names));
    return { ...state, project: withActor(copied, copy.id, { layers, ...(ids.size > 1 && { open: copy.id }) }) };
  },
});

/** A dance that stays keeps its part in the lines that everyone sings, for the next model that takes it. */
const withoutSinger = (project: Project, id: string, stays = false): Project =>
  withSingersRenamed(project, (names, { everyone }) =>
    stays && everyone ? names : names.filter((name) => name !== id),
  );

/** Whether others follow the actor's dance, which then outlives her model. */
const leavesDance = (project: Project, id: ActorId): boolean =>
  findActor(project, id)?.asset !== undefined && followersOf(project, id).length > 0;

/**
 * Also removes the actor's clips. Bones that followed it are released, and a following camera keeps its view. A dance that
 * others follow stays, as a motion without a model.
 */
export const removeActor = defineEdit({
  id: 'actor.remove',
  label: 'Remove',
  params: z.object({ actor }),
  locks: () => 'carry',
  footprint: ({ project }, params) => [
    ...ofActor(params.actor),
    ...(leavesDance(project, params.actor) ? [] : followersOf(project, params.actor).flatMap(({ id }) => ofActor(id))),
    ...ofSingers(project, withoutSinger(project, params.actor)),
    ...ofCamera(...framesFollowing(project, params.actor).map((range) => heldToEnd(project, range))),
  ],
  run(state, params, models) {
    const removed = findActor(state.project, params.actor);
    if (!removed) return state;
    const stays = leavesDance(state.project, removed.id);
    const filmed = withCameraLetGo(state.project, models, framesFollowing(state.project, removed.id));
    const project = withoutSinger(withoutPlacesOf(filmed, removed.id), removed.id, stays);
    if (stays) {
      const { asset: _asset, textures: _textures, label: _label, ...bare } = removed;
      const name = withoutExtension(clipOf(project, mainClipOf(project, removed) ?? '').name) || removed.name;
      const actors = project.actors.map((each) => (each === removed ? { ...bare, name } : each));
      return { project: { ...project, actors }, selection: NO_SELECTION, notes: [say('scene.danceStays')] };
    }
    const actors = project.actors.filter((other) => other !== removed);
    const unlinked = followersOf(project, removed.id).reduce(
      (next, follower) =>
        withLayers(
          next,
          follower,
          relinked(follower.layers, () => undefined),
        ),
      withoutClips({ ...project, actors }, clipsOfActor(removed)),
    );
    return { project: unlinked, selection: NO_SELECTION };
  },
});

/** Swaps two actors' layers and faces, so nothing is lost. An actor left with neither a model nor keys is removed. */
export const swapMotions = defineEdit({
  id: 'actor.swapMotions',
  label: 'Give the motion to another model',
  params: z.object({ from: actor, to: actor }),
  locks: () => 'carry',
  footprint: ({ project }, { from, to }) => [
    ...ofActor(from),
    ...ofActor(to),
    ...ofSingers(project, withoutSinger(project, to)),
  ],
  run(state, params, models) {
    const [from, to] = [findActor(state.project, params.from), findActor(state.project, params.to)];
    if (from?.kind !== 'model' || to?.kind !== 'model' || from === to) return state;
    const playing = ({ open: _, ...own }: Actor, { layers, open }: Actor): Actor => ({
      ...own,
      layers,
      ...(open !== undefined && { open }),
    });
    // A link names a dancer, and goes with her dance.
    const relink = (link: Following): Following =>
      link.lead === from.id ? { ...link, lead: to.id } : link.lead === to.id ? { ...link, lead: from.id } : link;
    const actors = state.project.actors
      .map((each) => (each === from ? playing(from, to) : each === to ? playing(to, from) : each))
      .map((each) => (followingOf(each) ? { ...each, layers: relinked(each.layers, relink) } : each));
    // The mouth's shapes belong to the model, and stay with it.
    const singing = (project: Project, { id, face: own }: Actor, { face = NO_FACE }: Actor): Project =>
      withFace(project, id, { ...face, lyrics: face.lyrics, mouth: own?.mouth });
    const project = singing(singing({ ...state.project, actors }, from, to), to, from);
    // A dancer keeps her lines when the other has no model to sing them with.
    const swap = (name: string): string =>
      name === from.id && to.asset ? to.id : name === to.id && from.asset ? from.id : name;
    const swapped = {
      project: withSingersRenamed(project, (names, { everyone }) => (everyone ? names : names.map(swap))),
      selection: NO_SELECTION,
    };
    const isLeftEmpty =
      !from.asset &&
      isBlankFace(to.face) &&
      clipsOfActor(to).every((clip) => clipOf(state.project, clip).tracks.size === 0);
    return isLeftEmpty ? removeActor.run(swapped, { actor: from.id }, models) : swapped;
  },
});

/** Changing `asset` replaces the actor's model and keeps every key. */
export const changeActor = defineEdit({
  id: 'actor.change',
  label: 'Change model settings',
  params: z.object({ actor, change: z.partial(actorSettingsParam) }),
  footprint: (_, { actor, change }) => (change.asset || change.placement ? ofActor(actor) : []),
  run: (state, params) => ({ ...state, project: withActor(state.project, params.actor, params.change) }),
});

/** An empty name gives the actor its model's name again. */
export const renameActor = defineEdit({
  id: 'actor.rename',
  label: 'Rename',
  params: z.object({ actor, name: z.string() }),
  footprint: nothing,
  run(state, params) {
    const [found, given] = [findActor(state.project, params.actor), params.name.replace(/\s+/g, ' ').trim()];
    if (!found) return state;
    const { label, ...unnamed } = found;
    const renamed: Actor = given === '' || given === found.name ? unnamed : { ...unnamed, label: given };
    if (renamed.label === label) return state;
    return withMetadata(state, { actors: state.project.actors.map((each) => (each === found ? renamed : each)) });
  },
});

/** Moves an actor `by` places in the draw order. */
export const reorderActor = defineEdit({
  id: 'actor.reorder',
  label: 'Change draw order',
  params: z.object({ actor, by: z.int() }),
  footprint: nothing,
  run(state, params) {
    const order = inDrawOrder(state.project.actors).map(({ id }) => id);
    const from = order.indexOf(params.actor);
    const to = clamp(from + params.by, 0, order.length - 1);
    if (from < 0 || to === from) return state;
    order.splice(to, 0, order.splice(from, 1)[0]);
    const actors = state.project.actors.map((each) => ({ ...each, drawOrder: order.indexOf(each.id) }));
    return withMetadata(state, { actors });
  },
});
