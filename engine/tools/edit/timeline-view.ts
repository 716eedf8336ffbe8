import { InputError } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import { withActor } from '../../document/actors.ts';
import { type Clip, type ClipId, mapTracks } from '../../document/clip.ts';
import { followingOf, leadOf, relinked } from '../../document/following.ts';
import { type Strip, stripsOf, timeOf } from '../../document/layers.ts';
import { clipsOfActor, mixedActors, userOf } from '../../document/library.ts';
import type { Actor, ActorId, Project } from '../../document/project.ts';
import { clipIdOf, clipOf, findActor, withClip } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, intersectRanges, NO_END } from '../../document/ranges.ts';
import { selectedExtent } from '../../document/selection.ts';
import { withSingers, withSingersRenamed } from '../../document/singers.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { offsetOfClip, toClipTime, toSceneTime } from '../../playback/mixing/clip-time.ts';
import type { EditState } from './define-edit.ts';
import { say } from './mix-messages.ts';

/** A placeholder id for the open clip when none of an actor's clips maps onto scene frames. No project contains it. */
const unshownClipOf = ({ id }: Actor): ClipId => `unshown ${id}`;

/** The clip that the timeline shows: the open one if it maps directly onto scene frames, else the first that does. */
function shownClipOf(project: Project, actor: Actor): { clip: ClipId; offset: number } {
  for (const clip of [clipIdOf(actor), ...clipsOfActor(actor)]) {
    const offset = offsetOfClip(project, actor, clip);
    if (offset !== undefined) return { clip, offset };
  }
  return { clip: unshownClipOf(actor), offset: 0 };
}

const shiftedClips = new WeakMap<Clip, { readonly offset: number; readonly clip: Clip }>();

function clipInSceneTime(clip: Clip, offset: number): Clip {
  const known = shiftedClips.get(clip);
  if (known?.offset === offset) return known.clip;
  const shifted = mapTracks(clip, (track) => toSceneTime(track, offset));
  shiftedClips.set(clip, { offset, clip: shifted });
  return shifted;
}

function withActorInView(project: Project, actor: Actor, isAlone: boolean): Project {
  if (isAlone) {
    const clip = clipIdOf(actor);
    const unmuted = withSingersRenamed(project, (names) => [...names, actor.id]);
    return withActor(unmuted, actor.id, { layers: [{ strips: [{ clip }] }], open: clip, face: undefined });
  }
  const { clip, offset } = shownClipOf(project, actor);
  if (offset === 0) return clip === clipIdOf(actor) ? project : withActor(project, actor.id, { open: clip });
  const stored = clipOf(project, clip);
  const inStep = (strip: Strip): Strip => {
    if (strip.clip !== clip) return strip;
    const { from, to } = timeOf(strip, stored);
    return { ...strip, from: from + offset, to: to + offset };
  };
  const layers = actor.layers.map((layer) => ({ ...layer, strips: layer.strips.map(inStep) }));
  return withActor(withClip(project, clip, clipInSceneTime(stored, offset)), actor.id, { layers, open: clip });
}

/** Tells each follower how far the view has moved the keys that her contacts were made for. */
function withContactsInView(project: Project, view: Project, alone: readonly ActorId[]): Project {
  return view.actors.reduce((next, actor) => {
    const [lead, contacts] = [leadOf(project, actor), followingOf(actor)?.contacts];
    const shown = lead && !alone.includes(lead.id) ? shownClipOf(project, lead) : undefined;
    if (!contacts || !shown?.offset) return next;
    const clips = contacts.clips.map((kept) => (kept.clip === shown.clip ? { ...kept, shift: shown.offset } : kept));
    return withActor(next, actor.id, {
      layers: relinked(actor.layers, (old) => ({ ...old, contacts: { ...contacts, clips } })),
    });
  }, view);
}

const views = new WeakMap<Project, { readonly alone: string; readonly view: Project }>();

/**
 * The project as the timeline and selections see it: each open clip's keys lie on the frames where they play. It plays
 * the same as the project, except that each actor in `alone` plays only its open clip, in clip time.
 */
export function timelineView(project: Project, alone: readonly ActorId[] = []): Project {
  const known = views.get(project);
  if (known && known.alone === alone.join()) return known.view;
  const shifted = mixedActors(project).reduce(
    (next, actor) => withActorInView(next, actor, alone.includes(actor.id)),
    project,
  );
  const view = withContactsInView(project, shifted, alone);
  views.set(project, { alone: alone.join(), view });
  return view;
}

/** Whether the timeline has no keys to show for an actor. The actor must come from `timelineView`. */
export function hidesKeys(actor: Actor): boolean {
  return actor.open === unshownClipOf(actor);
}

/** Converts an edit made on `timelineView(project, alone)` back to the project. The edit must not change strips. */
export function fromTimelineView(project: Project, alone: readonly ActorId[] | undefined, edited: EditState): Project {
  const view = timelineView(project, alone);
  if (edited.project === view) return project;
  let result = view.singers === project.singers ? edited.project : withSingers(edited.project, project.singers ?? []);
  for (const actor of project.actors) {
    const [shown, now] = [findActor(view, actor.id), findActor(result, actor.id)];
    if (!shown || !now || shown === actor) continue;
    const clip = clipIdOf(shown);
    const [stored, keys] = [clipOf(project, clip), clipOf(result, clip)];
    if (hidesKeys(shown) && keys.tracks.size > 0)
      throw new InputError(say('mix.openAlone', { name: actorName(project, actor) }));
    const offset = alone?.includes(actor.id) ? 0 : (offsetOfClip(project, actor, clip) ?? 0);
    if (offset !== 0) {
      const selected = edited.selection.get(clip);
      const [first = offset] = (selected && selectedExtent(result, new Map([[clip, selected]]))) ?? [];
      if (first < offset) throw new InputError(say('mix.beforeClip', { frame: offset }));
      const own = (track: Track, id: TrackId): Track => toClipTime(track, offset, stored.tracks.get(id));
      result = withClip(result, clip, keys === clipOf(view, clip) ? stored : mapTracks(keys, own));
    }
    const added = now.layers.slice(shown.layers.length);
    // A face is in scene time, so it is neither shown nor changed with a clip that is alone.
    const { face: _, ...faceless } = now;
    const restored =
      now === shown
        ? actor
        : {
            ...(alone?.includes(actor.id) ? { ...faceless, ...(actor.face && { face: actor.face }) } : now),
            layers: added.length > 0 ? [...actor.layers, ...added] : actor.layers,
            open: now.open === shown.open ? actor.open : now.open,
          };
    result = { ...result, actors: result.actors.map((each) => (each === now ? restored : each)) };
  }
  const sameActors = result.actors.every((actor, index) => actor === project.actors[index]);
  return sameActors ? { ...result, actors: project.actors } : result;
}

/** The part of a range, in a timeline view, that the clip can store: from the start of its first strip onwards. */
export function rangesInClip(view: Project, clip: ClipId, range: FrameRange): FrameRanges {
  const strips = stripsOf(userOf(view, clip)?.layers ?? []).filter((strip) => strip.clip === clip);
  const first = strips.length > 0 ? Math.min(...strips.map(({ at = 0, from = 0 }) => Math.min(at, from))) : 0;
  return intersectRanges([range], [[first, NO_END]]);
}
