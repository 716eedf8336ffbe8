import { InputError } from '../../../formats/base/message.ts';
import { isBlankFace } from '../../document/face.ts';
import { followingOf } from '../../document/following.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { say } from './messages.ts';
import { performersAmong } from './suited-actors.ts';

export function hasKeys(project: Project, actor: Actor): boolean {
  return (
    followingOf(actor) !== undefined ||
    !isBlankFace(actor.face) ||
    clipsOfActor(actor).some((clip) => clipOf(project, clip).tracks.size > 0)
  );
}

/** The model to use if none is chosen: the first dancer with keys, or a stage or prop if there is no dancer. */
export function defaultModel(project: Project, models: Models): Actor | undefined {
  const performers = performersAmong(project, project.actors, models);
  const actors = performers.length > 0 ? performers : project.actors.filter(({ kind }) => kind === 'model');
  return actors.find((actor) => hasKeys(project, actor)) ?? actors[0];
}

/** Counted from 1 in the order of opening, including stages but not accessories. By default, `defaultModel`. */
export function nthModel({ project, models }: { project: Project; models: Models }, number?: number): Actor {
  const actors = project.actors.filter((actor) => actor.kind === 'model');
  const actor = number === undefined ? defaultModel(project, models) : actors[number - 1];
  if (actor) return actor;
  throw new InputError(
    actors.length === 0 ? say('open.noModel') : say('open.noSuchModel', { number: number ?? 1, count: actors.length }),
  );
}

/** The actor's number for `--model`. */
export function numberOfModel(project: Project, { id }: Pick<Actor, 'id'>): number {
  return project.actors.filter((actor) => actor.kind === 'model').findIndex((actor) => actor.id === id) + 1;
}
