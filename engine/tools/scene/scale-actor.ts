import * as z from 'zod/mini';
import { atScale } from '../../document/actors.ts';
import { putKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import { isMixed } from '../../document/library.ts';
import {
  type Actor,
  type ActorId,
  clipIdOf,
  clipOf,
  findActor,
  type OutsideParent,
  type Project,
  scaleOf,
} from '../../document/project.ts';
import { scaleParam } from '../../document/schemas.ts';
import { normalized } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { add, minus, ORIGIN, vec3At } from '../../math/vectors.ts';
import { boundTracks } from '../../playback/sampling/motion.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { outsideParentAt } from '../../playback/scene/evaluator.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { bindTo } from '../edit/bound-tracks.ts';
import { defineEdit, type Footprint } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { withTrackChanges } from '../edit/selected-keys.ts';
import { gripOf } from '../limbs/grip.ts';
import { hasLimbs } from './actor-handle.ts';

/** Multiplies the distance of a carried prop's grip from whatever it hangs from on each key. */
function withGripOffsets(
  project: Project,
  models: Models,
  prop: Actor,
  factorOn: (holder?: OutsideParent) => number,
): Project {
  const model = prop.kind === 'model' && !isMixed(prop) ? modelOf(models, prop) : undefined;
  if (!model || hasLimbs(model)) return project;
  const { trackFor } = bindTo(project, prop, model);
  const changes = boundTracks(model, clipOf(project, clipIdOf(prop)), 'parent').flatMap(({ track: parents, index }) => {
    const [{ position: rest, parent }, bone] = [model.bones[index], trackFor('bone', index)];
    const keys = keysIn(splitAt(bone.track, 0));
    const holders = Array.from(keys.frames, (frame) => outsideParentAt(project, parents, frame));
    if (parent >= 0 || holders.every((holder) => factorOn(holder) === 1)) return [];
    holders.forEach((holder, key) => {
      const [translation, rotation] = [vec3At(keys.values, key * 7), normalized(quatAt(keys.values, key * 7 + 3))];
      const offset = add(add(translation, holder ? ORIGIN : rest), rotate(rotation, minus(gripOf(model).point, rest)));
      keys.values.set(add(translation, offset, factorOn(holder) - 1), key * 7);
    });
    return { ...bone, track: putKeys(bone.track, keys) };
  });
  return withTrackChanges(project, changes);
}

/** Sets a model's scale. If it is a carried prop its grip stays where it is, and props in its hands stay in the palms. */
export function withScale(project: Project, models: Models, id: ActorId, scale: number): Project {
  const actor = findActor(project, id);
  if (actor?.kind !== 'model' || scaleOf(actor) === scale) return project;
  const growth = scale / scaleOf(actor);
  const regripped = project.actors.reduce(
    (next, prop) =>
      withGripOffsets(next, models, prop, (holder) =>
        prop === actor ? 1 / growth : holder?.actor === id ? growth : 1,
      ),
    project,
  );
  return atScale(regripped, actor, scale);
}

/** A model, and the props whose keys change with its scale. */
export function ofScaling(project: Project, models: Models, id: ActorId, scale: number): Footprint {
  const after = withScale(project, models, id, scale);
  const isChanged = (actor: Actor): boolean => clipOf(after, clipIdOf(actor)) !== clipOf(project, clipIdOf(actor));
  return project.actors.flatMap((actor) => (actor.id === id || isChanged(actor) ? ofActor(actor.id) : []));
}

export const scaleActor = defineEdit({
  id: 'actor.scale',
  label: 'Scale the model',
  params: z.object({ actor: z.string(), scale: scaleParam }),
  footprint: ({ project }, { actor, scale }, models) => ofScaling(project, models, actor, scale),
  run: (state, { actor, scale }, models) => ({ ...state, project: withScale(state.project, models, actor, scale) }),
});
