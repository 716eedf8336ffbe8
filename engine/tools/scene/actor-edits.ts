import * as z from 'zod/mini';
import { addActor, inDrawOrder, withActor, withFace } from '../../document/actors.ts';
import { isBlankFace, NO_FACE } from '../../document/face.ts';
import { addToLibrary, clipsOfActor } from '../../document/library.ts';
import { type Actor, clipIdOf, clipOf, findActor, type Project, withoutClips } from '../../document/project.ts';
import { actorSettingsParam, assetParam } from '../../document/schemas.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { clamp } from '../../math/numbers.ts';
import { defineEdit, withMetadata } from '../edit/define-edit.ts';
import { heldToEnd, nothing, ofActor, ofCamera } from '../edit/footprint.ts';
import { framesFollowing, withCameraLetGo } from '../keys/keep-following.ts';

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
    const { drawOrder: _, open: __, placement, ...rest } = original;
    const [x, y, z] = placement.position;
    const beside = original.kind === 'model' ? { ...placement, position: [x + COPY_STEP, y, z] as const } : placement;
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
    return { ...state, project: withActor(copied, copy.id, { layers, ...(ids.size > 1 && { open: copy.id }) }) };
  },
});

/** Also removes the actor's clips. Bones that followed it are released, and a following camera keeps its view. */
export const removeActor = defineEdit({
  id: 'actor.remove',
  label: 'Remove',
  params: z.object({ actor }),
  locks: () => 'carry',
  footprint: ({ project }, params) => [
    ...ofActor(params.actor),
    ...ofCamera(...framesFollowing(project, params.actor).map((range) => heldToEnd(project, range))),
  ],
  run(state, params, models) {
    const removed = findActor(state.project, params.actor);
    if (!removed) return state;
    const project = withCameraLetGo(state.project, models, framesFollowing(state.project, removed.id));

    const actors = state.project.actors.filter((other) => other !== removed);
    return { project: withoutClips({ ...project, actors }, clipsOfActor(removed)), selection: NO_SELECTION };
  },
});

/** Swaps two actors' layers and faces, so nothing is lost. An actor left with neither a model nor keys is removed. */
export const swapMotions = defineEdit({
  id: 'actor.swapMotions',
  label: 'Give the motion to another model',
  params: z.object({ from: actor, to: actor }),
  locks: () => 'carry',
  footprint: (_, { from, to }) => [...ofActor(from), ...ofActor(to)],
  run(state, params, models) {
    const [from, to] = [findActor(state.project, params.from), findActor(state.project, params.to)];
    if (from?.kind !== 'model' || to?.kind !== 'model' || from === to) return state;
    const playing = ({ open: _, ...own }: Actor, { layers, open }: Actor): Actor => ({
      ...own,
      layers,
      ...(open !== undefined && { open }),
    });
    const actors = state.project.actors.map((each) =>
      each === from ? playing(from, to) : each === to ? playing(to, from) : each,
    );
    // The mouth's shapes belong to the model, and stay with it.
    const singing = (project: Project, { id, face: own }: Actor, { face = NO_FACE }: Actor): Project =>
      withFace(project, id, { ...face, lyrics: face.lyrics, mouth: own?.mouth });
    const project = singing(singing({ ...state.project, actors }, from, to), to, from);
    const swapped = { project, selection: NO_SELECTION };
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
