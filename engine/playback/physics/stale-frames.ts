import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip } from '../../document/clip.ts';
import { joinKeys } from '../../document/columns.ts';
import { contactClipsOf, followingOf, leadOf, sourceBodyOf } from '../../document/following.ts';
import { changedTravel, walksOf } from '../../document/formations.ts';
import { isInStep, plainClipOf } from '../../document/layers.ts';
import {
  type Actor,
  type ActorId,
  clipOf,
  findActor,
  type Project,
  SCENE_CLIP,
  trackOf,
} from '../../document/project.ts';
import { uniteRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { changedFrames } from '../face/changed-frames.ts';
import { facePlayerOf } from '../face/face-player.ts';
import { changedSilence } from '../face/silence-player.ts';
import { bindClip, findBone } from '../skeleton/bind.ts';
import type { Influences } from '../skeleton/influences.ts';
import { type Models, modelOf } from '../skeleton/models.ts';
import { findInfluences, withLeaders } from './influences.ts';
import { hasFloor } from './settings.ts';

export interface Revision {
  readonly project: Project;
  readonly models: Models;
}

/** The frame after the key that precedes the first changed key. */
function firstChangedFrame(from: Track | undefined, to: Track | undefined): number {
  const kind = (from ?? to)?.kind;
  if (from === to || !kind) return Infinity;
  const layout = TRACK_LAYOUTS[kind];
  const [old, now] = [from?.chunks ?? [], to?.chunks ?? []];
  let shared = 0;
  while (shared < old.length && old[shared] === now[shared]) shared++;
  const [a, b] = [joinKeys(layout, old.slice(shared)), joinKeys(layout, now.slice(shared))];
  let key = 0;
  const same = (column: 'values' | 'curves' | 'flags'): boolean => {
    for (let at = key * layout[column]; at < (key + 1) * layout[column]; at++) {
      if (!Object.is(a[column][at], b[column][at])) return false;
    }
    return true;
  };
  while (key < a.frames.length && a.frames[key] === b.frames[key] && same('values') && same('curves') && same('flags'))
    key++;
  if (key === a.frames.length && key === b.frames.length) return Infinity;
  if (a.frames[key] === 0 || b.frames[key] === 0) return 0;
  return (a.frames[key - 1] ?? old[shared - 1]?.frames.at(-1) ?? 0) + 1;
}

/** The tracks that can affect physics, keyed by kind and by the bone or morph that they are bound to. */
function feltTracks(clip: Clip, model: Model, { bones, morphs }: Influences): Map<string, Track> {
  const binding = bindClip(clip, model);
  const felt = new Map<string, Track>();
  for (const [id, track] of clip.tracks) {
    const index = binding.get(id);
    const movesAll = track.kind === 'accessory' || (track.kind === 'parent' && track.name === '');
    if (movesAll || (index !== undefined && (track.kind === 'morph' ? morphs : bones).has(index))) {
      felt.set(`${track.kind}:${index}`, track);
    }
  }
  return felt;
}

function firstChangeOfClip(old: Clip, now: Clip, model: Model, influences: Influences): number {
  const [before, after] = [feltTracks(old, model, influences), feltTracks(now, model, influences)];
  let first = Infinity;
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    first = Math.min(first, firstChangedFrame(before.get(id), after.get(id)));
  }
  return first;
}

/** In a followed dance any bone may be felt, since fitting and mirroring carry its keys to others. */
function firstChangeOfBody(old: Clip, now: Clip, { morphs }: Influences): number {
  const changes = Array.from(new Map([...old.tracks, ...now.tracks]), ([id, { kind }]) =>
    kind === 'morph' && morphs.size === 0 ? Infinity : firstChangedFrame(old.tracks.get(id), now.tracks.get(id)),
  );
  return changes.reduce((earliest, frame) => Math.min(earliest, frame), Infinity);
}

function firstChangeOfKeys(
  from: Revision,
  to: Revision,
  old: Actor,
  now: Actor,
  isLeader: boolean,
  isFitted = false,
): number {
  const model = modelOf(to.models, now);
  const standing = ({ id, placement, physics = true, layers }: Actor): string =>
    JSON.stringify([id, placement, physics, layers.map(({ name: _, ...layer }) => layer)]);
  if (model !== modelOf(from.models, old) || standing(old) !== standing(now)) return 0;
  const outsideParents = isLeader ? to.project.outsideParents.filter(({ actor }) => actor === now.id) : [];
  const followed = model ? outsideParents.map(({ bone }) => findBone(model, bone)) : [];
  const plain = plainClipOf(now.layers);
  const changes = now.layers.flatMap((layer) =>
    layer.strips.map((strip, index) => {
      const [oldClip, clip] = [clipOf(from.project, strip.clip), clipOf(to.project, strip.clip)];
      if (!model || oldClip === clip) return Infinity;
      const first = isFitted
        ? firstChangeOfBody(oldClip, clip, findInfluences(model, followed))
        : firstChangeOfClip(oldClip, clip, model, findInfluences(model, followed));
      if (strip.clip === plain || (layer.adds && strip.holds && layer.strips.length === 1 && isInStep(strip)))
        return first;
      // A strip's length depends on its clip's, and the first strip holds its first pose before it starts.
      const felt = first < Infinity || strip.mirror || lastFrameOfClip(oldClip) !== lastFrameOfClip(clip);
      return !felt ? Infinity : index === 0 ? 0 : (layer.strips[index - 1].at ?? 0);
    }),
  );
  // A syllable or an expression may play a morph that moves bones.
  const isFelt = (project: Project, actor: Actor): boolean =>
    model !== undefined &&
    [...findInfluences(model, followed).morphs].some((morph) => facePlayerOf(project, actor, model)?.reach.has(morph));
  const ofFace = uniteRanges(
    changedFrames(old.face, now.face),
    changedSilence(from.project, to.project, now.id),
  )[0]?.[0];
  const first = ofFace !== undefined && (isFelt(from.project, old) || isFelt(to.project, now)) ? ofFace : Infinity;
  return changes.reduce((earliest, frame) => Math.min(earliest, frame), first);
}

function firstChangeOfLead(from: Revision, to: Revision, old: Actor, now: Actor, isLeader: boolean): number {
  const [follows, was, is] = [followingOf(now), leadOf(from.project, old), leadOf(to.project, now)];
  if (!follows || (!was && !is)) return Infinity;
  const isRefitted =
    sourceBodyOf(from.project, follows) !== sourceBodyOf(to.project, follows) ||
    contactClipsOf(now).some((clip) => from.project.clips.get(clip) !== to.project.clips.get(clip));
  if (!was || !is || isRefitted) return 0;
  const dancing = (actor: Actor, { layers, face }: Actor): Actor => ({ ...actor, layers, face });
  return firstChangeOfKeys(from, to, dancing(old, was), dancing(now, is), isLeader, true);
}

function firstChangeOfActor(from: Revision, to: Revision, old: Actor, now: Actor, isLeader: boolean): number {
  const danced = Math.min(...[firstChangeOfKeys, firstChangeOfLead].map((find) => find(from, to, old, now, isLeader)));
  // The steps of a walk between formations are planned from all of its frames, whether or not physics feels the legs.
  const walks = walksOf(to.project, now.id);
  const stepped = walks.length > 0 ? Math.min(danced, firstChangeOfKeys(from, to, old, now, isLeader, true)) : danced;
  const walk = walks.find(({ end }) => end >= stepped);
  return Math.min(danced, walk?.start ?? Infinity, changedTravel(from.project, to.project, now.id)[0]?.[0] ?? Infinity);
}

/** The actor's first simulated frame that the change may have invalidated. Infinity if there is none. */
export function firstStaleFrame(from: Revision, to: Revision, id: ActorId): number {
  const [old, now] = [findActor(from.project, id), findActor(to.project, id)];
  if (!old || !now || hasFloor(from.project) !== hasFloor(to.project)) return 0;
  const [before, after] = [withLeaders(from.project, old), withLeaders(to.project, now)];
  if (before.length !== after.length) return 0;
  // Undoing, then following another bone, reuses an outside parent's index for a different bone.
  const renumbered = from.project.outsideParents.some(({ actor, bone }, index) => {
    const other = to.project.outsideParents[index];
    return other && (other.actor !== actor || other.bone !== bone);
  });
  if (renumbered && after.length > 1) return 0;
  const changes = after.map((actor, at) => firstChangeOfActor(from, to, before[at], actor, after.length > 1));
  const [oldGravity, gravity] = [from, to].map(({ project }) => trackOf(project, SCENE_CLIP, 'gravity'));
  return Math.min(firstChangedFrame(oldGravity, gravity), ...changes);
}
