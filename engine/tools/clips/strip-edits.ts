import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { changed, changedStrip, trimEnd, trimStart } from '../../document/change-layers.ts';
import { lastFrameOfClip } from '../../document/clip.ts';
import { stripParam } from '../../document/layer-schemas.ts';
import { type Layer, type Strip, timeOf } from '../../document/layers.ts';
import { addToLibrary, libraryOf, userOf } from '../../document/library.ts';
import { clipOf, FRAMES_PER_SECOND, type Project } from '../../document/project.ts';
import { frameParam, indexParam } from '../../document/schemas.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { nothing, ofActor } from '../edit/footprint.ts';
import { say } from '../edit/mix-messages.ts';
import { changeParam } from '../edit/params.ts';
import {
  dancerOf,
  layerAddress,
  ofStrip,
  ofStripsFrom,
  relayered,
  replacing,
  stripAddress,
  stripAt,
} from '../edit/strip-address.ts';

/** Adds a strip to a layer. An index one past the last layer creates a new layer, and so does a layer that follows. */
function adding(layers: readonly Layer[], index: number, strip: Strip): Layer[] {
  const layer = layers[index];
  if (layer?.follows) return layers.toSpliced(index + 1, 0, { strips: [strip] });
  return layer ? layers.with(index, { ...layer, strips: [...layer.strips, strip] }) : [...layers, { strips: [strip] }];
}

/** Like `adding`, but the strip takes the place of a bottom layer's empty clip. */
export function withStripAdded(project: Project, layers: readonly Layer[], index: number, strip: Strip): Layer[] {
  const isBlank = layers[0].strips.every((each) => clipOf(project, each.clip).tracks.size === 0);
  return adding(index === 0 && isBlank ? layers.with(0, { ...layers[0], strips: [] }) : layers, index, strip);
}

export const addStrip = defineEdit({
  id: 'strips.add',
  label: 'Add strip',
  params: z.extend(layerAddress, { clip: z.string(), at: frameParam }),
  footprint: ({ project }, params) => ofStripsFrom(project, params, params.at),
  run(state, params) {
    const actor = dancerOf(state.project, params.actor);
    if (!libraryOf(state.project).includes(params.clip)) throw new InputError(say('mix.gone'));
    const keys = clipOf(state.project, params.clip);
    const isAnothers = (userOf(state.project, params.clip) ?? actor) !== actor;
    const [project, clip] = isAnothers ? addToLibrary(state.project, keys) : [state.project, params.clip];
    // A clip that is a single pose has no length, so its strip gets one second.
    const to = lastFrameOfClip(keys) === 0 ? FRAMES_PER_SECOND : undefined;
    const strip = changed<Strip>({ clip }, { at: params.at, to, continues: true });
    return relayered({ ...state, project }, actor, withStripAdded(project, actor.layers, params.layer, strip));
  },
});

const change = changeParam(z.omit(stripParam, { clip: true }));

export const changeStrip = defineEdit({
  id: 'strips.change',
  label: 'Change strip',
  params: z.extend(stripAddress, { change, toLayer: z.optional(indexParam) }),
  footprint: (state, params) =>
    params.toLayer === undefined
      ? ofStrip(state, params, params.change.at === null ? 0 : params.change.at)
      : ofActor(params.actor),
  run(state, params) {
    const { actor, strip } = stripAt(state.project, params);
    const next = changedStrip(strip, params.change);
    const { toLayer = params.layer } = params;
    if (toLayer !== params.layer)
      return relayered(state, actor, adding(replacing(actor.layers, params), toLayer, next));
    return JSON.stringify(next) === JSON.stringify(strip)
      ? state
      : relayered(state, actor, replacing(actor.layers, params, next));
  },
});

export const trimStrip = defineEdit({
  id: 'strips.trim',
  label: 'Trim strip',
  params: z.extend(stripAddress, { edge: z.enum(['start', 'end']), frame: frameParam }),
  footprint: (state, params) => ofStrip(state, params, params.frame),
  run(state, params) {
    const { actor, strip } = stripAt(state.project, params);
    const trimmed = (params.edge === 'start' ? trimStart : trimEnd)(
      strip,
      clipOf(state.project, strip.clip),
      params.frame,
    );
    return relayered(state, actor, replacing(actor.layers, params, trimmed));
  },
});

/** The copy is placed right after the strip, and continues from where the strip ends. */
export const duplicateStrip = defineEdit({
  id: 'strips.duplicate',
  label: 'Duplicate strip',
  params: stripAddress,
  footprint: (state, params) => ofStrip(state, params),
  run(state, params) {
    const { actor, strip } = stripAt(state.project, params);
    const at = Math.ceil(timeOf(strip, clipOf(state.project, strip.clip)).end);
    const copy = changed(strip, { at, place: null, continues: strip.continues ?? true });
    return relayered(state, actor, replacing(actor.layers, params, strip, copy));
  },
});

/** The strip's clip stays in the library. */
export const removeStrip = defineEdit({
  id: 'strips.remove',
  label: 'Remove strip',
  params: stripAddress,
  footprint: (state, params) => ofStrip(state, params),
  run(state, params) {
    const { actor } = stripAt(state.project, params);
    return relayered(state, actor, replacing(actor.layers, params));
  },
});

export const openStrip = defineEdit({
  id: 'strips.open',
  label: 'Open strip',
  params: stripAddress,
  footprint: nothing,
  run(state, params) {
    const { actor, strip } = stripAt(state.project, params);
    return actor.open === strip.clip ? state : relayered(state, actor, actor.layers, strip.clip);
  },
});
