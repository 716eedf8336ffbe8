import type { Model } from '../../../formats/pmx/model.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import { type Clip, withTracks } from '../../document/clip.ts';
import { columnsOf } from '../../document/columns.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { withStrays } from '../../playback/body/stand-in.ts';
import { facePlayerOf } from '../../playback/face/face-player.ts';
import { faceModelOf } from '../../playback/face/stand-in-face.ts';
import { faceSampler } from '../../playback/group/actor-layers.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { findTrack } from '../edit/bound-tracks.ts';
import { sampledWeights, withWeights } from '../edit/face-keys.ts';

/** The model on which an actor's face plays, with a morph for each track that it lacks. */
export function faceModelWithStrays(project: Project, models: Models, actor: Actor): Model {
  return withStrays(
    faceModelOf(models, actor),
    clipsOfActor(actor).map((id) => clipOf(project, id)),
  );
}

/**
 * `clip`, which holds the actor's keys as they play, with its syllables and expression blocks as ordinary morph keys.
 * With `frame`, each of their morphs gets one key, on frame 0, with its weight on that frame.
 */
export function withFaceKeys(clip: Clip, project: Project, models: Models, actor: Actor, frame?: number): Clip {
  const model = faceModelWithStrays(project, models, actor);
  const face = facePlayerOf(project, actor, model);
  if (!face) return clip;
  const weightsAt = faceSampler(model, project, actor);
  const sampled = sampledWeights(frame === undefined ? face.reach : new Map(), (morph, at) => weightsAt(at)[morph]);
  const changes = Array.from(face.reach, ([morph, reach]): [TrackId, Track] => {
    const { id, track } = findTrack(clip, model, 'morph', morph);
    if (frame === undefined) return [id, withWeights(track, reach, (at) => sampled(morph, at))];
    const weight = weightsAt(frame)[morph];
    const keys = weight !== 0 || track.chunks.length > 0 ? [{ frame: 0, values: [weight] }] : [];
    return [id, withOnlyKeys(track, columnsOf('morph', keys))];
  });
  return withTracks(clip, changes);
}
