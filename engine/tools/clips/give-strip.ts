import * as z from 'zod/mini';
import { changed } from '../../document/change-layers.ts';
import type { ClipId } from '../../document/clip.ts';
import type { Layer } from '../../document/layers.ts';
import { addToLibrary, clipsOfActor, userOf } from '../../document/library.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import { frameParam } from '../../document/schemas.ts';
import { defineEdit, type EditState } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { dancerOf, layerAddress, relayered, replacing, stripAddress, stripAt } from '../edit/strip-address.ts';
import { withStripAdded } from './strip-edits.ts';

const params = z.extend(stripAddress, { to: layerAddress, at: frameParam });
type Params = z.infer<typeof params>;

/** The id under which a dancer can play a clip of `source`: its own if nobody else plays it, and otherwise a copy's. */
function clipFor(project: Project, actor: Actor, source: Project, id: ClipId): [Project, ClipId] {
  const keys = clipOf(source, id);
  const held = [id, ...clipsOfActor(actor)].find(
    (each) => project.clips.get(each) === keys && (userOf(project, each) ?? actor) === actor,
  );
  return held === undefined ? addToLibrary(project, keys) : [project, held];
}

/** A new layer mixes as the strip's old one does, so that a correction still adds and a mask still holds. */
const layerLike = ({ adds, mask, weight }: Layer): Layer => changed<Layer>({ strips: [] }, { adds, mask, weight });

function withStripOf(source: Project, state: EditState, { to, at, ...address }: Params): EditState {
  const [{ strip, layer }, actor] = [stripAt(source, address), dancerOf(state.project, to.actor)];
  const [project, clip] = clipFor(state.project, actor, source, strip.clip);
  const layers = to.layer < actor.layers.length ? actor.layers : [...actor.layers, layerLike(layer)];
  const index = Math.min(to.layer, layers.length - 1);
  return relayered({ ...state, project }, actor, withStripAdded(project, layers, index, changed(strip, { at, clip })));
}

/** Moves a strip, with its timing and settings, to a layer of any dancer. */
export const giveStrip = defineEdit({
  id: 'strips.give',
  label: 'Move strip to another dancer',
  params,
  footprint: (_, { actor, to }) => [...ofActor(actor), ...ofActor(to.actor)],
  run(state, given) {
    const { actor } = stripAt(state.project, given);
    return withStripOf(state.project, relayered(state, actor, replacing(actor.layers, given)), given);
  },
});

export const copyStrip = defineEdit({
  id: 'strips.copy',
  label: 'Copy strip',
  params,
  footprint: (_, { to }) => ofActor(to.actor),
  run: (state, given) => withStripOf(state.project, state, given),
});
