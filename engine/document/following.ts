import { type ClipId, EMPTY_CLIP, lastFrameOfClip } from './clip.ts';
import { type Following, type Layer, stripsOf } from './layers.ts';
import { clipsOfActor } from './library.ts';
import { type Actor, type ActorId, findActor, type Project } from './project.ts';

export function followingOf({ layers }: Actor): Following | undefined {
  return layers.find(({ follows }) => follows)?.follows;
}

/** The dancer whose dance this one follows. */
export function leadOf(project: Pick<Project, 'actors'>, actor: Actor): Actor | undefined {
  return findActor(project, followingOf(actor)?.lead);
}

export function followersOf({ actors }: Pick<Project, 'actors'>, lead: ActorId): Actor[] {
  return actors.filter((actor) => followingOf(actor)?.lead === lead);
}

/** The clips that keep a follower's contacts. No strip plays them, and the library does not list them. */
export function contactClipsOf(actor: Actor): ClipId[] {
  return followingOf(actor)?.contacts?.clips.flatMap(({ made, offsets }) => [made, offsets]) ?? [];
}

/** The longest clip in a lead's layers, which is taken to be the dance. Additive layers do not count. */
export function mainClipOf({ clips }: Project, { layers }: Actor): ClipId | undefined {
  const lengthOf = (id: ClipId): number => lastFrameOfClip(clips.get(id) ?? EMPTY_CLIP);
  const lowest = layers.find(({ adds, strips }) => !adds && strips.some(({ clip }) => lengthOf(clip) > 0));
  return stripsOf(lowest ? [lowest] : [])
    .map(({ clip }) => clip)
    .sort((a, b) => lengthOf(b) - lengthOf(a))[0];
}

/** The hash of the body that a follower's dance is fitted from. Undefined for MMD's Miku. */
export function sourceBodyOf(project: Project, { lead, body }: Following): string | undefined {
  const dancer = findActor(project, lead);
  return project.clips.get((dancer && mainClipOf(project, dancer)) ?? '')?.fit?.body ?? body;
}

/** The objects that decide what an actor's layers play. Each keeps its identity while its contents are unchanged. */
export function motionInputs(project: Project, actor: Actor): unknown[] {
  const lead = leadOf(project, actor);
  const clips = [...clipsOfActor(actor), ...contactClipsOf(actor), ...(lead ? clipsOfActor(lead) : [])];
  return [actor.layers, lead?.layers, lead?.face, ...clips.map((id) => project.clips.get(id))];
}

/** The layers with their link changed. A layer whose link is taken away goes, unless it has strips. */
export function relinked(
  layers: readonly Layer[],
  change: (old: Following) => Following | undefined,
): readonly Layer[] {
  if (!layers.some(({ follows }) => follows)) return layers;
  return layers.flatMap(({ follows: old, ...layer }, at): Layer[] => {
    const follows = old && change(old);
    if (follows === old) return [layers[at]];
    return follows ? [{ ...layer, follows }] : at === 0 || layer.strips.length > 0 ? [layer] : [];
  });
}

/** Drops the clips of contacts that `before` had and that no follower uses any more. */
export function withoutUnusedContacts(before: Project, after: Project): Project {
  if (before.actors === after.actors) return after;
  const used = new Set(after.actors.flatMap(contactClipsOf));
  const unused = new Set(before.actors.flatMap(contactClipsOf).filter((id) => !used.has(id)));
  return unused.size === 0 ? after : { ...after, clips: new Map([...after.clips].filter(([id]) => !unused.has(id))) };
}
