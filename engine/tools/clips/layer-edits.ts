import * as z from 'zod/mini';
import { changed } from '../../document/change-layers.ts';
import { EMPTY_CLIP } from '../../document/clip.ts';
import { layerParam } from '../../document/layer-schemas.ts';
import { addToLibrary } from '../../document/library.ts';
import { indexParam } from '../../document/schemas.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { nothing, ofActor } from '../edit/footprint.ts';
import { changeParam } from '../edit/params.ts';
import { dancerOf, layerAddress, layerAt, relayered } from '../edit/strip-address.ts';

const actor = z.string();

export const addLayer = defineEdit({
  id: 'layers.add',
  label: 'Add layer',
  params: z.object({ actor }),
  footprint: nothing,
  run(state, params) {
    const dancer = dancerOf(state.project, params.actor);
    return relayered(state, dancer, [...dancer.layers, { strips: [] }]);
  },
});

/** Adds an additive layer with an empty clip and opens it, so that new keys leave the other clips unchanged. */
export const addCorrections = defineEdit({
  id: 'layers.addCorrections',
  label: 'Add a layer of corrections',
  params: z.object({ actor, name: z.string() }),
  footprint: nothing,
  run(state, params) {
    const dancer = dancerOf(state.project, params.actor);
    const [project, clip] = addToLibrary(state.project, { ...EMPTY_CLIP, name: params.name });
    const layer = { name: params.name, adds: true, strips: [{ clip, holds: true, keepsRest: true }] };
    return relayered({ ...state, project }, dancer, [...dancer.layers, layer], clip);
  },
});

export const changeLayer = defineEdit({
  id: 'layers.change',
  label: 'Change layer',
  params: z.extend(layerAddress, { change: changeParam(z.omit(layerParam, { strips: true, follows: true })) }),
  footprint: (_, { actor, change }) => (Object.keys(change).every((field) => field === 'name') ? [] : ofActor(actor)),
  run(state, params) {
    const found = layerAt(state.project, params);
    return relayered(state, found.actor, found.actor.layers.with(params.layer, changed(found.layer, params.change)));
  },
});

/** The layer's clips stay in the library. */
export const removeLayer = defineEdit({
  id: 'layers.remove',
  label: 'Remove layer',
  params: layerAddress,
  footprint: (_, params) => ofActor(params.actor),
  run(state, params) {
    const found = layerAt(state.project, params);
    return relayered(state, found.actor, found.actor.layers.toSpliced(params.layer, 1));
  },
});

export const moveLayer = defineEdit({
  id: 'layers.move',
  label: 'Move layer',
  params: z.extend(layerAddress, { to: indexParam }),
  footprint: (_, params) => ofActor(params.actor),
  run(state, params) {
    const found = layerAt(state.project, params);
    const to = Math.min(params.to, found.actor.layers.length - 1);
    if (to === params.layer) return state;
    return relayered(state, found.actor, found.actor.layers.toSpliced(params.layer, 1).toSpliced(to, 0, found.layer));
  },
});
