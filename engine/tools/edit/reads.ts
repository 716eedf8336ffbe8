import { followersOf, motionInputs } from '../../document/following.ts';
import { userOf } from '../../document/library.ts';
import { type ActorId, clipIdOf, findActor, type Project, SCENE_CLIP, trackOf } from '../../document/project.ts';
import { silenceOf } from '../../document/singers.ts';
import type { EditState } from './define-edit.ts';

// Helpers for `Edit.reads`. Each lists objects that keep their identity as long as their contents are unchanged.

/** An actor's model, places and keys, the dance that she follows, and which clip is open, since that decides where keys go. */
export function danceOf(project: Project, id: ActorId): unknown[] {
  const actor = findActor(project, id);
  if (!actor) return [];
  return [actor.asset, actor.placement, project.formations, clipIdOf(actor), ...motionInputs(project, actor)];
}

export function danceAndFollowers({ project }: EditState, { actor }: { actor: ActorId }): unknown[] {
  return [actor, ...followersOf(project, actor).map(({ id }) => id)].flatMap((id) => danceOf(project, id));
}

/** An actor's dance, and the blocks that play over its morph keys. */
export function faceOf(project: Project, id: ActorId): unknown[] {
  return [...danceOf(project, id), findActor(project, id)?.face, silenceOf(project, id)];
}

export function allDances(project: Project): unknown[] {
  return project.actors.flatMap(({ id }) => danceOf(project, id));
}

/** The camera's keys, its parent track, its shots and the picture's size. */
export function cameraOf(project: Project): unknown[] {
  const tracks = (['camera', 'parent'] as const).map((kind) => trackOf(project, SCENE_CLIP, kind));
  return [...tracks, project.shots, project.stage.width, project.stage.height];
}

export function filmedScene({ project }: EditState): unknown[] {
  return [...cameraOf(project), ...allDances(project), project.singers];
}

export function selectedClips({ project, selection }: EditState): unknown[] {
  return [...selection.keys()].flatMap((clip) =>
    clip === SCENE_CLIP ? [project.clips.get(clip), project.shots] : danceOf(project, userOf(project, clip)?.id ?? ''),
  );
}
