import type { Message } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import {
  changedTravel,
  type Formation,
  lengthOfWalk,
  walkInto,
  walksOf,
  withFormations,
} from '../../document/formations.ts';
import type { Project } from '../../document/project.ts';
import { defineEdit, type Edit, type EditDefinition, plannedOnce } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { clashesIn } from './clashes.ts';
import { type FloorPath, floorPathsOf } from './floor-paths.ts';
import { say } from './messages.ts';
import { withPlannedPaths } from './plan-paths.ts';

/** A dancer who must go this many times faster than her easy pace is reported. */
const HURRY = 2.5;

function notesOn(project: Project, paths: readonly FloorPath[], { frame, travel }: Formation): Message[] {
  const hurried = paths.flatMap(({ actor, pace }) => {
    const walk = walkInto(walksOf(project, actor.id), frame);
    if (!walk || frame === 0 || lengthOfWalk(walk) <= HURRY * pace * (frame - walk.start)) return [];
    return say('group.hurried', { name: actorName(project, actor), frames: frame - walk.start });
  });
  return [...clashesIn(project, paths, [Math.max(0, frame - travel), frame]), ...hurried.slice(0, 1)];
}

/** The ways into a formation, without what planning decides. */
function waysInto(project: Project, { frame, places }: Formation): string {
  const walks = places.map(({ actor }) => walkInto(walksOf(project, actor), frame));
  return JSON.stringify(walks.map((walk) => walk && [walk.start, walk.from, walk.to]));
}

/**
 * Defines an edit that gives a new list of formations. The paths into each new or changed one are then planned, and so are
 * those into a later one whose dancers now come from elsewhere.
 */
export function defineFormationEdit<const Id extends string, Params extends object, Given>({
  change,
  ...edit
}: EditDefinition<Id, Params, Given, 'footprint' | 'run'> & {
  change(project: Project, params: NoInfer<Params>, paths: readonly FloorPath[]): readonly Formation[];
}): Edit<Id, Params, Given> {
  const planned = plannedOnce(({ project: start }, params: Params, models) => {
    const [paths, old, notes] = [floorPathsOf(start, models), start.formations ?? [], [] as Message[]];
    let project = withFormations(start, change(start, params, paths));
    for (const formation of project.formations ?? []) {
      if (old.includes(formation) && waysInto(start, formation) === waysInto(project, formation)) continue;
      project = withPlannedPaths(project, paths, formation.frame);
      const now = project.formations?.find(({ frame }) => frame === formation.frame);
      if (now && notes.length === 0) notes.push(...notesOn(project, paths, now));
    }
    return { project: JSON.stringify(project.formations ?? []) === JSON.stringify(old) ? start : project, notes };
  });
  return defineEdit<Id, Params, Given>({
    ...edit,
    footprint(state, params, models) {
      const { project } = planned(state, params, models);
      return project.actors.flatMap(({ id }) => ofActor(id, changedTravel(state.project, project, id)));
    },
    run: (state, params, models) => ({ ...state, ...planned(state, params, models) }),
  });
}
