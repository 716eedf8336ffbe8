import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import type { OutsideParent, Project } from '../../document/project.ts';
import { NO_END } from '../../document/ranges.ts';
import { frameParam } from '../../document/schemas.ts';
import { compose, invert, type Transform, transformAt } from '../../math/transform.ts';
import { scaled } from '../../math/vectors.ts';
import { withLeaders } from '../../playback/physics/influences.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import { findBone } from '../../playback/skeleton/bind.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { bindActor } from '../edit/bound-tracks.ts';
import { defineEdit, type EditState, type Footprint } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { gripInPalm, gripOf, HANDS, palmOf } from '../limbs/grip.ts';
import { shifted } from './actor-handle.ts';
import { carried, type Moment, reachOf } from './carry-prop.ts';
import { say } from './messages.ts';
import { requireHandle, shiftParams } from './place-actor.ts';

const ofReach = ({ project }: EditState, moment: Moment): Footprint =>
  ofActor(moment.actor, [reachOf(project, moment)]);

/** If the prop is about to be put in this hand anyway, its grip there in the wrist's space, so that it does not jump then. */
function laterGrip(project: Project, models: Models, moment: Moment, parent: OutsideParent): Transform | undefined {
  const [, last] = reachOf(project, moment);
  if (last >= NO_END) return undefined;
  const [, handle] = requireHandle(project, models, moment.actor, last + 1);
  if (handle.holder?.actor !== parent.actor || handle.holder.bone !== parent.bone) return undefined;
  const { actor, model } = bindActor(project, models, parent.actor);
  const pose = new Evaluator(project, models).pose(actor, last + 1);
  return pose && compose(invert(transformAt(pose, findBone(model, parent.bone))), handle);
}

/** From the frame on, the prop follows a dancer's wrist with its grip in her palm. */
export const holdProp = defineEdit({
  id: 'prop.hold',
  label: 'Put in a hand',
  params: z.object({ actor: z.string(), frame: frameParam, holder: z.string(), hand: z.enum(HANDS) }),
  footprint: ofReach,
  run(state, given, models) {
    const { project } = state;
    const { actor: holder, model } = bindActor(project, models, given.holder);
    const [palm, pose] = [palmOf(model, given.hand), new Evaluator(project, models).pose(holder, given.frame)];
    if (!palm || !pose) throw new InputError(say('prop.noHand', { name: actorName(project, holder) }));
    const prop = bindActor(project, models, given.actor);
    if (withLeaders(project, holder).includes(prop.actor))
      throw new InputError(say('prop.circular', { name: actorName(project, holder) }));
    const parent = { actor: holder.id, bone: model.bones[palm.bone].name };
    const usual = gripInPalm(gripOf(prop.model), palm);
    const grip = laterGrip(project, models, given, parent) ?? {
      ...usual,
      position: scaled(usual.position, pose.scale),
    };
    const held = carried(state, models, given, () => compose(transformAt(pose, palm.bone), grip), parent);
    return given.frame > 0
      ? { ...held, notes: [say('prop.heldFrom', { name: actorName(project, prop.actor), frame: String(given.frame) })] }
      : held;
  },
});

/** From the frame on, the prop follows nothing, and stays where it is on that frame unless it is moved. */
export const releaseProp = defineEdit({
  id: 'prop.release',
  label: 'Take out of the hand',
  params: z.omit(shiftParams, { turn: true }),
  footprint: ofReach,
  run(state, given, models) {
    if (!requireHandle(state.project, models, given.actor, given.frame)[1].holder) return state;
    return carried(state, models, given, (handle) => shifted(handle.position, given, handle));
  },
});
