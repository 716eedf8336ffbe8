import type { Model } from '../../../../formats/pmx/model.ts';
import { scaleModel } from '../../../../formats/pmx/scale-model.ts';
import { withOnlyKeys } from '../../../document/change-keys.ts';
import { type Clip, mapTracks, withTracks } from '../../../document/clip.ts';
import { keyAt, keysIn } from '../../../document/find-keys.ts';
import {
  type Actor,
  assetKey,
  clipIdOf,
  clipOf,
  findActor,
  type Project,
  SCENE_CLIP,
  scaleOf,
} from '../../../document/project.ts';
import { NO_END } from '../../../document/ranges.ts';
import { emptyTrack, type Track, trackId } from '../../../document/track.ts';
import { TRACK_LAYOUTS } from '../../../document/track-kinds.ts';
import { invert, rotate, transformOfPlacement } from '../../../math/transform.ts';
import { boundTracks } from '../../../playback/sampling/motion.ts';
import { holdAround, spliced, splitAt } from '../../../playback/sampling/split-track.ts';
import { outsideParentAt } from '../../../playback/scene/evaluator.ts';
import { keyableRoots } from '../../../playback/skeleton/keyable-roots.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { withFlatActor } from '../../../tools/clips/flatten.ts';

export const parentTrackOf = (clip: Clip): Track => clip.tracks.get(trackId('parent')) ?? emptyTrack('parent');

/** Multiplies the position that starts each key's values. */
function withPositions(track: Track, factorAt: (frame: number) => number): Track {
  const [keys, stride] = [keysIn(track), TRACK_LAYOUTS[track.kind].values];
  const values = keys.values.map((value, at) =>
    at % stride < 3 ? value * factorAt(keys.frames[Math.floor(at / stride)]) : value,
  );
  return withOnlyKeys(track, { ...keys, values });
}

/** Keys both sides of each change of parent, since MMD stores the parent in the keys of what follows it. */
export function keyedAtParents(track: Track, parents: Track): Track {
  return keysIn(parents).frames.reduce(
    (keyed, frame) => (frame > 0 && !keyAt(keyed, frame) ? holdAround(keyed, frame - 1, frame) : keyed),
    track,
  );
}

/** The scale of the model that the clip's owner follows, by which playback multiplies its offset. */
function holderScale(project: Project, clip: Clip, frame: number): number {
  const holder = findActor(project, outsideParentAt(project, parentTrackOf(clip), frame)?.actor);
  return holder ? scaleOf(holder) : 1;
}

function accessoryAtWorldScale(project: Project, clip: Clip): Clip {
  const { frames } = keysIn(parentTrackOf(clip));
  if (frames.every((frame) => holderScale(project, clip, frame) === 1)) return clip;
  return mapTracks(clip, (track) => {
    if (track.kind !== 'accessory') return track;
    const keyed = frames.reduce((next, frame) => (frame > 0 ? holdAround(next, frame - 1, frame) : next), track);
    return withPositions(keyed, (frame) => holderScale(project, clip, frame));
  });
}

/** While a whole model follows a scaled one, its placement reaches further. The root bones' keys take the difference. */
function modelAtWorldScale(project: Project, { placement }: Actor, model: Model, clip: Clip): Clip {
  const { frames } = keysIn(parentTrackOf(clip));
  const reach = rotate(invert(transformOfPlacement(placement)).rotation, placement.position);
  if (frames.every((frame) => holderScale(project, clip, frame) === 1)) return clip;
  const bound = boundTracks(model, clip, 'bone');
  const roots = keyableRoots(model).roots.map(
    (bone) => bound.find(({ index }) => index === bone)?.track ?? emptyTrack('bone', model.bones[bone].name),
  );
  const moved = roots.map((root) =>
    frames.reduce((track, frame, key) => {
      const [keys, growth] = [keysIn(splitAt(root, 0)), holderScale(project, clip, frame) - 1];
      const values = keys.values.map((value, at) => (at % 7 < 3 ? value + growth * reach[at % 7] : value));
      const range = [frame, key + 1 < frames.length ? frames[key + 1] - 1 : NO_END] as const;
      return spliced(track, withOnlyKeys(root, { ...keys, values }), range);
    }, root),
  );
  return withTracks(
    clip,
    moved.map((track) => [trackId('bone', track.name), track]),
  );
}

/**
 * A scene that plays the same with only what MMD has: every actor plays one clip, whose id is the actor's, and a scaled
 * actor has a scaled model. Placements and outside parents remain.
 */
export function plainScene(
  project: Project,
  models: Models,
  progress: (fraction: number) => void,
): { project: Project; models: Models } {
  const clips = new Map([[SCENE_CLIP, clipOf(project, SCENE_CLIP)]]);
  const plainModels = new Map<string, { model: Model }>();
  const actors = project.actors.map((actor, index): Actor => {
    progress(index / project.actors.length);
    const [model, scale] = [modelOf(models, actor), scaleOf(actor)];
    const [flat, flatActor] =
      actor.kind === 'model' ? withFlatActor(project, models, actor, { keepsScale: true }) : [project, actor];
    let clip = clipOf(flat, clipIdOf(flatActor));
    if (actor.kind === 'accessory') clip = accessoryAtWorldScale(project, clip);
    else if (model && scale !== 1)
      clip = mapTracks(clip, (track) => (track.kind === 'bone' ? withPositions(track, () => scale) : track));
    if (actor.kind === 'model' && model) clip = modelAtWorldScale(project, actor, model, clip);
    clips.set(actor.id, clip);
    // Actors that share a file may differ in scale, so each gets a model of its own.
    const asset = { name: actor.id, hash: '' };
    if (model) plainModels.set(assetKey(asset), { model: scale === 1 ? model : scaleModel(model, scale) });
    const { face: _face, open: _open, ...rest } = actor;
    const layers = [{ strips: [{ clip: actor.id }] }];
    return {
      ...rest,
      asset,
      layers,
      placement: { position: actor.placement.position, rotation: actor.placement.rotation },
    };
  });
  const { formations: _formations, singers: _singers, ...rest } = project;
  return { project: { ...rest, actors, clips }, models: plainModels };
}
