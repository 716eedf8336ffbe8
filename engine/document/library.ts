import type { Clip, ClipId } from './clip.ts';
import { stripsOf } from './layers.ts';
import { type Actor, type Project, SCENE_CLIP, withClip } from './project.ts';

/** Strips of one actor may share a clip. Two actors never do: the second gets a copy, which shares its keys' memory. */
export function userOf(project: Project, clip: ClipId): Actor | undefined {
  return project.actors.find(({ layers }) => stripsOf(layers).some((strip) => strip.clip === clip));
}

export function clipsOfActor({ layers }: Actor): ClipId[] {
  return [...new Set(stripsOf(layers).map(({ clip }) => clip))];
}

/** The models' clips, whether or not a strip plays them. */
export function libraryOf(project: Project): ClipId[] {
  const others = new Set(project.actors.flatMap((actor) => (actor.kind === 'model' ? [] : clipsOfActor(actor))));
  return [...project.clips.keys()].filter((id) => id !== SCENE_CLIP && !others.has(id));
}

export function freeClipId({ clips }: Project): ClipId {
  let count = clips.size;
  while (clips.has(`clip${count}`)) count++;
  return `clip${count}`;
}

/** Nothing plays the clip until a strip names it. */
export function addToLibrary(project: Project, clip: Clip): [Project, ClipId] {
  const id = freeClipId(project);
  return [withClip(project, id, clip), id];
}
