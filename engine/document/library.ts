import type { Clip, ClipId } from './clip.ts';
import { plainClipOf, stripsOf } from './layers.ts';
import { type Actor, clipIdOf, type Project, SCENE_CLIP, withClip } from './project.ts';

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

/** Whether the actor plays more than its open clip as it is stored. */
export function isMixed(actor: Actor): boolean {
  return plainClipOf(actor.layers) !== clipIdOf(actor);
}

export function mixedActors(project: Project): Actor[] {
  return project.actors.filter(isMixed);
}

/** The actors that play any of these clips in a mix. */
export function actorsMixing(project: Project, clips: readonly ClipId[]): Actor[] {
  return mixedActors(project).filter((actor) => clipsOfActor(actor).some((clip) => clips.includes(clip)));
}

/** Whether the clip is that of a corrections layer that Butai made. */
export function isCorrections({ layers }: Actor, clip: ClipId): boolean {
  return layers.some(({ corrects, strips }) => corrects && strips[0]?.clip === clip);
}
