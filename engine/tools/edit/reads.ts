import { clipsOfActor, userOf } from '../../document/library.ts';
import type { ActorId, Project } from '../../document/project.ts';
import { clipIdOf, findActor, SCENE_CLIP, trackOf } from '../../document/project.ts';
import type { EditState } from './define-edit.ts';

// What a long edit's result rests on, as values that are the same objects for as long as nothing in them has changed.

/** One actor's model, place and keys. Which of its clips is open counts, since that decides where keys go. */
export function danceOf(project: Project, id: ActorId): unknown[] {
  const actor = findActor(project, id);
  if (!actor) return [];
  const clips = clipsOfActor(actor).map((clip) => project.clips.get(clip));
  return [actor.asset, actor.placement, actor.layers, clipIdOf(actor), ...clips];
}

function allDances(project: Project): unknown[] {
  return project.actors.flatMap(({ id }) => danceOf(project, id));
}

/** The camera's keys, what they follow, its shots, and the shape of its picture. */
export function cameraOf(project: Project): unknown[] {
  const tracks = (['camera', 'parent'] as const).map((kind) => trackOf(project, SCENE_CLIP, kind));
  return [...tracks, project.shots, project.stage.width, project.stage.height];
}

export function filmedScene({ project }: EditState): unknown[] {
  return [...cameraOf(project), ...allDances(project)];
}

export function selectedClips({ project, selection }: EditState): unknown[] {
  return [...selection.keys()].flatMap((clip) =>
    clip === SCENE_CLIP ? [project.clips.get(clip), project.shots] : danceOf(project, userOf(project, clip)?.id ?? ''),
  );
}
