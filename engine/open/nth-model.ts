import { InputError } from '../../formats/message.ts';
import type { Actor, Project } from '../document/project.ts';
import { say } from './messages.ts';

/** Counted from 1, in the order of opening. Accessories do not count. */
export function nthModel(project: Project, number: number): Actor {
  const models = project.actors.filter((actor) => actor.kind === 'model');
  if (models.length === 0) throw new InputError(say('open.noModel'));
  if (!models[number - 1]) throw new InputError(say('open.noSuchModel', { number, count: models.length }));
  return models[number - 1];
}
