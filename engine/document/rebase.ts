import { type Clip, withTracks } from './clip.ts';
import { applyPatch, diffProjects, type Patch } from './patch.ts';
import { type Actor, type ActorId, findActor, type Project, withClip, withoutClips } from './project.ts';

type SceneFields = Omit<Project, 'clips' | 'actors'>;

/** What an edit changed, field by field. A worker sends only this, so the page keeps sharing unchanged objects. */
export interface Delta {
  readonly fields: Partial<SceneFields>;
  readonly actors: readonly (readonly [ActorId, Partial<Actor>])[];
  readonly clips: Patch['clips'];
}

function changedFields<T extends object>(from: T, to: T): Partial<T> {
  const keys = [...new Set([...Object.keys(from), ...Object.keys(to)])] as (keyof T)[];
  return Object.fromEntries(keys.filter((key) => from[key] !== to[key]).map((key) => [key, to[key]])) as Partial<T>;
}

function withFields<T extends object>(value: T, fields: Partial<T>): T {
  if (Object.keys(fields).length === 0) return value;
  return Object.fromEntries(Object.entries({ ...value, ...fields }).filter(([, field]) => field !== undefined)) as T;
}

/** The edit must not have added or removed an actor. */
export function deltaBetween(from: Project, to: Project): Delta {
  const { clips: _clips, actors: _actors, ...fields } = changedFields(from, to);
  const actors = to.actors.flatMap((actor, index) =>
    actor === from.actors[index] ? [] : [[actor.id, changedFields(from.actors[index], actor)] as const],
  );
  return { fields, actors, clips: diffProjects(from, to).clips };
}

/** Whether any of `fields` also changed between `start` and `now`. */
function collide<T extends object>(fields: Partial<T>, start: T, now: T | undefined): boolean {
  return !now || (Object.keys(fields) as (keyof T)[]).some((key) => start[key] !== now[key]);
}

function mergedClip(
  start: Clip | undefined,
  edited: Clip | undefined,
  now: Clip | undefined,
): Clip | undefined | false {
  if (now === start) return edited;
  if (!start || !edited || !now) return false;
  const { tracks: _, ...fields } = changedFields(start, edited);
  const ids = [...new Set([...start.tracks.keys(), ...edited.tracks.keys()])];
  const changed = ids.filter((id) => start.tracks.get(id) !== edited.tracks.get(id));
  if (changed.some((id) => start.tracks.get(id) !== now.tracks.get(id))) return false;
  return withTracks(
    withFields<Clip>(now, fields),
    changed.map((id) => [id, edited.tracks.get(id)]),
  );
}

/** Applies to `now` an edit that was made on `start`. Returns undefined if both changed the same thing. */
export function rebase({ fields, actors, clips }: Delta, start: Project, now: Project): Project | undefined {
  const isTaken = ([id, own]: Delta['actors'][number]): boolean => {
    const old = findActor(start, id);
    return !old || collide(own, old, findActor(now, id));
  };
  if (collide<SceneFields>(fields, start, now) || actors.some(isTaken)) return undefined;
  let project = withFields<Project>(now, fields);
  const changes = new Map(actors);
  if (changes.size > 0)
    project = { ...project, actors: now.actors.map((actor) => withFields(actor, changes.get(actor.id) ?? {})) };
  const edited = applyPatch(start, { clips }).clips;
  for (const id of new Set([...start.clips.keys(), ...edited.keys()])) {
    if (start.clips.get(id) === edited.get(id)) continue;
    const clip = mergedClip(start.clips.get(id), edited.get(id), now.clips.get(id));
    if (clip === false) return undefined;
    project = clip ? withClip(project, id, clip) : withoutClips(project, [id]);
  }
  return project;
}
