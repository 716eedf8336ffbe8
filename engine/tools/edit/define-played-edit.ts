import type { Message } from '../../../formats/base/message.ts';
import type { ActorId } from '../../document/project.ts';
import { defineEdit, type Edit, type EditDefinition, plannedOnce } from './define-edit.ts';
import { keyedOverFace, planOverFace } from './key-over-face.ts';
import { type PlayedActor, playedActor } from './played.ts';
import { ofRekeyings, type Rekeying } from './rekeying.ts';

/** Defines an edit of one model in scene time that works whatever its layers are. `plan` also gives the footprint. */
export function definePlayedEdit<const Id extends string, Params extends { readonly actor: ActorId }, Given>({
  plan,
  notes,
  ...edit
}: EditDefinition<Id, Params, Given, 'footprint' | 'run'> & {
  /** Under blocks, `played` has them as keys, and `shown` is the actor as it is. */
  plan(played: PlayedActor, params: NoInfer<Params>, shown: PlayedActor): readonly Rekeying[];
  notes?(played: PlayedActor, params: NoInfer<Params>): readonly Message[];
}): Edit<Id, Params, Given> {
  const planned = plannedOnce(({ project, ease }, params: Params, models) => {
    const played = playedActor(project, models, params.actor);
    return { played, rekeyings: planOverFace(played, (each) => plan({ ...each, ease }, params, played)) };
  });
  return defineEdit<Id, Params, Given>({
    ...edit,
    inTimeline: true,
    footprint(state, params, models) {
      const { played, rekeyings } = planned(state, params, models);
      return ofRekeyings(played, rekeyings);
    },
    run(state, params, models) {
      const { played, rekeyings } = planned(state, params, models);
      return { ...keyedOverFace(state, played, rekeyings), notes: notes?.(played, params) };
    },
  });
}
