import { InputError, type Message } from '../../../formats/base/message.ts';
import { MAX_BLOCKS } from '../../document/face.ts';
import type { Project } from '../../document/project.ts';
import { type SingerSpan, type Singers, withSingers } from '../../document/singers.ts';
import { changedSilence } from '../../playback/face/silence-player.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { defineEdit, type Edit, type EditDefinition, type Footprint, plannedOnce } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { checkFrames } from '../edit/frame-limits.ts';
import { say } from '../face/messages.ts';

/** The mouths that may play differently once the project has another row of singers. */
export function ofSingers(project: Project, now: Singers): Footprint {
  return project.actors.flatMap(({ id, kind }) => {
    const ranges = kind === 'model' ? changedSilence(project, now, id) : [];
    return ranges.length > 0 ? ofActor(id, ranges, 'morph') : [];
  });
}

export interface SingersChange {
  readonly singers: readonly SingerSpan[];
  readonly notes?: readonly Message[];
}

/** Defines an edit of the "who sings" row. It changes no key. */
export function defineSingersEdit<const Id extends string, Params extends object, Given>({
  change,
  ...edit
}: EditDefinition<Id, Params, Given, 'footprint' | 'run'> & {
  change(
    row: readonly SingerSpan[],
    params: NoInfer<Params>,
    scene: { project: Project; models: Models },
  ): SingersChange;
}): Edit<Id, Params, Given> {
  const planned = plannedOnce(({ project }, params: Params, models) => {
    const plan = change(project.singers ?? [], params, { project, models });
    if (plan.singers.length > MAX_BLOCKS) throw new InputError(say('blocks.tooMany', { limit: MAX_BLOCKS }));
    checkFrames(0, plan.singers.at(-1)?.end ?? 0);
    return plan;
  });
  return defineEdit<Id, Params, Given>({
    ...edit,
    footprint: (state, params, models) => ofSingers(state.project, planned(state, params, models)),
    run(state, params, models) {
      const { singers, notes } = planned(state, params, models);
      const isSame = JSON.stringify(singers) === JSON.stringify(state.project.singers ?? []);
      return { ...state, project: isSame ? state.project : withSingers(state.project, singers), notes };
    },
  });
}
