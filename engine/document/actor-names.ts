import { memoize } from '../../formats/base/memoize.ts';
import type { Actor, ActorId, Project } from './project.ts';

/** The name that the user gave, or else the model's. Other actors may share it, so it suits only file names. */
export function plainName({ label, name }: Actor): string {
  return label ?? name;
}

/** Adds the file's name where models of one name come from different files. A name that the user gave stays as it is. */
function withFile(actor: Actor, actors: readonly Actor[]): string {
  const { name, label, asset } = actor;
  const isToldByFile = actors.some((other) => !other.label && other.name === name && other.asset?.name !== asset?.name);
  return asset && !label && isToldByFile ? `${name} (${asset.name})` : plainName(actor);
}

const namesOf = memoize((actors: readonly Actor[]): ReadonlyMap<ActorId, string> => {
  const wanted = actors.map((actor) => withFile(actor, actors));
  const taken = new Set(wanted);
  return new Map(
    wanted.map((stem, at) => {
      let name = stem;
      if (wanted.indexOf(stem) < at) for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
      taken.add(name);
      return [actors[at].id, name];
    }),
  );
});

/** An actor's name wherever it is shown. No two actors of a project have the same one. */
export function actorName({ actors }: Pick<Project, 'actors'>, actor: Actor): string {
  return namesOf(actors).get(actor.id) ?? plainName(actor);
}
