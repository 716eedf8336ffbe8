import type { Clip, ClipId } from './clip.ts';
import { plainClipOf, stripsOf } from './layers.ts';
import { type Actor, clipIdOf, type Project, SCENE_CLIP, withClip } from './project.ts';

/** The actor that plays a clip. Actors never share a clip: a second actor gets a copy that shares key memory. */
export function userOf(project: Project, clip: ClipId): Actor | undefined {
  return project.actors.find(({ layers }) => stripsOf(layers).some((strip) => strip.clip === clip));
}

export function clipsOfActor({ layers }: Actor): ClipId[] {
  return [...new Set(stripsOf(layers).map(({ clip }) => clip))];
}

/** The models' clips, whether or not a strip plays them. */
export function libraryOf(project: Project): ClipId[] {
  const others = new Set(project.actors.flatMap((actor) => (actor.kind === 'model' ? [] : clipsOfActor(actor))));
  for (const { follows } of project.actors.flatMap(({ layers }) => layers))
    for (const { made, offsets } of follows?.contacts?.clips ?? []) others.add(made).add(offsets);
  return [...project.clips.keys()].filter((id) => id !== SCENE_CLIP && !others.has(id));
}

export function freeClipId({ clips }: Project): ClipId {
  let count = clips.size;
  while (clips.has(`clip${count}`)) count++;
  return `clip${count}`;
}

/** Adds a clip to the library. It does not play until a strip refers to it. */
export function addToLibrary(project: Project, clip: Clip): [Project, ClipId] {
  const id = freeClipId(project);
  return [withClip(project, id, clip), id];
}

/** Whether the actor's motion is anything other than its open clip played as stored. */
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

/** Whether the clip belongs to one of the actor's automatic corrections layers. */
export function isCorrections({ layers }: Actor, clip: ClipId): boolean {
  return layers.some(({ corrects, strips }) => corrects && strips[0]?.clip === clip);
}
