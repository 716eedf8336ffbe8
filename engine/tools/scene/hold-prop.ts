import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import { frameParam } from '../../document/schemas.ts';
import { compose, transformAt } from '../../math/transform.ts';
import { scaled } from '../../math/vectors.ts';
import { withLeaders } from '../../playback/physics/influences.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import { bindActor } from '../edit/bound-tracks.ts';
import { defineEdit, type EditState, type Footprint } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { shifted } from './actor-handle.ts';
import { carried, type Moment, reachOf } from './carry-prop.ts';
import { gripInPalm, gripOf, HANDS, palmOf } from './grip.ts';
import { say } from './messages.ts';
import { requireHandle, shiftParams } from './place-actor.ts';

const ofReach = ({ project }: EditState, moment: Moment): Footprint =>
  ofActor(moment.actor, [reachOf(project, moment)]);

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
    const grip = gripInPalm(gripOf(prop.model), palm);
    const inHand = compose(transformAt(pose, palm.bone), { ...grip, position: scaled(grip.position, pose.scale) });
    const held = carried(state, models, given, () => inHand, { actor: holder.id, bone: model.bones[palm.bone].name });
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
