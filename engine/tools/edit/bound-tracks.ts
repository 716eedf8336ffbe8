import { memoizePair } from '../../../formats/base/memoize.ts';
import { InputError } from '../../../formats/base/message.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip, ClipId } from '../../document/clip.ts';
import { userOf } from '../../document/library.ts';
import { type Actor, type ActorId, clipIdOf, clipOf, findActor, type Project } from '../../document/project.ts';
import { emptyTrack, type Track, type TrackId, trackId } from '../../document/track.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import { bindClip, boundAxis, itemsFor } from '../../playback/skeleton/bind.ts';
import { unitAxis } from '../../playback/skeleton/ik-chain.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { say } from './pose-messages.ts';

export interface ActorTrack {
  readonly clip: ClipId;
  readonly id: TrackId;
  /** Empty if the bone or morph has no keys yet. */
  readonly track: Track;
  /** A unit vector. */
  readonly fixedAxis?: Vec3;
}

/** An actor whose tracks can be looked up by the index of a bone or morph in its model. */
export interface BoundActor {
  readonly actor: Actor;
  readonly model: Model;
  trackFor(kind: 'bone' | 'morph' | 'ik' | 'visibility', index: number): ActorTrack;
}

/** The id of each bound track, by its kind and the index of its bone or morph. */
const boundIds = memoizePair(
  (clip: Clip, model: Model) =>
    new Map(Array.from(bindClip(clip, model), ([id, at]) => [`${clip.tracks.get(id)?.kind}${at}`, id])),
);

/** The track of a clip that drives a bone, a morph or an IK switch of the model, or its visibility. */
export function findTrack(clip: Clip, model: Model, kind: TrackKind, index: number): Omit<ActorTrack, 'clip'> {
  const item = kind === 'visibility' ? { name: '' } : itemsFor(model, { kind })[index];
  if (!item) throw new InputError(say('posing.noSuchItem', { index }));
  const id = boundIds(clip, model).get(kind + index) ?? trackId(kind, item.name);
  const fixedAxis = kind === 'bone' ? unitAxis(model.bones[index].fixedAxis) : undefined;
  return { id, track: clip.tracks.get(id) ?? emptyTrack(kind, item.name), fixedAxis };
}

/** Throws if the actor has no model. */
export function bindActor(project: Project, models: Models, actorId: ActorId): BoundActor {
  const actor = findActor(project, actorId);
  const model = modelOf(models, actor);
  if (!actor || !model) throw new InputError(say('posing.noModel'));
  return bindTo(project, actor, model);
}

export function bindTo(project: Project, actor: Actor, model: Model): BoundActor {
  const clip = clipIdOf(actor);
  return {
    actor,
    model,
    trackFor: (kind, index) => ({ clip, ...findTrack(clipOf(project, clip), model, kind, index) }),
  };
}

export function modelOfClip(project: Project, models: Models, clip: ClipId): Model | undefined {
  return modelOf(models, userOf(project, clip));
}

/** The fixed axis of a track's bone, if it has one. */
export function fixedAxisOf(project: Project, models: Models, clipId: ClipId, id: TrackId): Vec3 | undefined {
  return boundAxis(clipOf(project, clipId), modelOfClip(project, models, clipId), id);
}
