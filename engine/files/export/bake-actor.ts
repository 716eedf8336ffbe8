import type { Message } from '../../../formats/base/message.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { actorName } from '../../document/actor-names.ts';
import { putKeys } from '../../document/change-keys.ts';
import { type Clip, withTracks } from '../../document/clip.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { keysIn } from '../../document/find-keys.ts';
import { type Actor, clipIdOf, clipOf, findActor, isPlaced, type Project, scaleOf } from '../../document/project.ts';
import { type FrameRange, NO_END } from '../../document/ranges.ts';
import { endOfScene } from '../../document/stray-keys.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { normalizeAt } from '../../math/quaternions.ts';
import {
  compose,
  IDENTITY,
  invert,
  quatAt,
  type Transform,
  transformAt,
  transformOfPlacement,
} from '../../math/transform.ts';
import { add, minus, vec3At } from '../../math/vectors.ts';
import { withLeaders } from '../../playback/physics/influences.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { spliced, splitAt } from '../../playback/sampling/split-track.ts';
import { Evaluator, outsideParentAt } from '../../playback/scene/evaluator.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { loadedBones } from '../../playback/skeleton/idle-parts.ts';
import { canBeKeyed, keyableRoots } from '../../playback/skeleton/keyable-roots.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { bakeRanges, followedRanges } from '../../tools/camera/framing/bake-camera.ts';
import { bindActor } from '../../tools/edit/bound-tracks.ts';
import { withScale } from '../../tools/scene/scale-actor.ts';
import { say as sayOfCheck } from '../checks/messages.ts';
import { say } from './messages.ts';
import { movableInMmd } from './movable-in-mmd.ts';

/** The segments whose X, Y and Z curves differ. Rotating their end keys would distort the path between them. */
function unevenSegments({ frames, curves, values }: KeyColumns): FrameRange[] {
  const segments: FrameRange[] = [];
  for (let key = 1; key < frames.length; key++) {
    const moves = [0, 1, 2].some((axis) => values[key * 7 + axis] !== values[key * 7 - 7 + axis]);
    const uneven = curves.subarray(key * 16, key * 16 + 8).some((byte, at) => byte !== curves[key * 16 + 4 + at]);
    if (moves && uneven) segments.push([frames[key - 1], frames[key]]);
  }
  return segments;
}

/** Bakes the placement into the keys of a root bone whose rest position is `rest`. */
function placeRoot(root: Track, rest: Vec3, placement: Transform): Track {
  const keyed = splitAt(root, 0);
  const uneven = placement.rotation[3] === 1 ? [] : unevenSegments(keysIn(keyed));
  const between: Key[] = [];
  for (const [first, last] of uneven)
    for (let frame = first + 1; frame <= last; frame++) between.push(sampleKey(keyed, frame));
  const dense = putKeys(keyed, columnsOf('bone', between));
  const keys = keysIn(dense);
  for (let at = 0; at < keys.values.length; at += 7) {
    const quat = Float64Array.from(quatAt(keys.values, at + 3));
    normalizeAt(quat, 0);
    const placed = compose(placement, {
      position: add(rest, vec3At(keys.values, at)),
      rotation: quatAt(quat, 0),
    });
    keys.values.set([...add(placed.position, rest, -1), ...placed.rotation], at);
  }
  return putKeys(dense, keys);
}

/** The placed keys, except on the frames on which the bone hangs from an outside parent and so ignores the placement. */
function placedWhileFree(project: Project, placed: Track, own: Track, parentTrack: Track): Track {
  const { frames } = keysIn(parentTrack);
  return frames.reduce((track, frame, key) => {
    const range = [frame, key + 1 < frames.length ? frames[key + 1] - 1 : NO_END] as const;
    return outsideParentAt(project, parentTrack, frame) ? spliced(track, own, range) : track;
  }, placed);
}

/** Bakes a plain actor's placement into bone keys, and its outside parents except those that the output `keeps`. */
export function bakePlaces(
  project: Project,
  models: Models,
  actor: Actor,
  keeps: (parentTrack: Track, id: TrackId) => boolean = () => false,
): { clip: Clip; warnings: Message[] } {
  const source = clipOf(project, clipIdOf(actor));
  const model = modelOf(models, actor);
  const placed = isPlaced(actor);
  const parents = [...source.tracks].filter(([id, track]) => track.kind === 'parent' && !keeps(track, id));
  if (!model) return { clip: source, warnings: placed || parents.length > 0 ? [say('export.bakeNeedsModel')] : [] };

  const { trackFor } = bindActor(project, models, actor.id);
  const changes = new Map<TrackId, Track>();
  const baked = new Set<number>();
  const bake = (bone: number, change: (track: Track) => Track): void => {
    if (!canBeKeyed(model, bone)) return;
    const { id, track } = trackFor('bone', bone);
    changes.set(id, change(changes.get(id) ?? track));
    baked.add(bone);
  };
  const placement = transformOfPlacement(actor.placement);
  const { roots, passed } = keyableRoots(model);
  const kept = [...source.tracks].filter(([id, track]) => track.kind === 'parent' && keeps(track, id));
  for (const bone of placed ? roots : []) {
    const [, hangs] = kept.find(([id]) => bindClip(source, model).get(id) === bone) ?? [];
    bake(bone, (track) => {
      const moved = placeRoot(track, model.bones[bone].position, placement);
      return hangs ? placedWhileFree(project, moved, track, hangs) : moved;
    });
  }

  const evaluator = new Evaluator(project, models);
  const followers = parents.flatMap(([id, parentTrack]) => {
    const bone = bindClip(source, model).get(id);
    return (parentTrack.name === '' ? roots : bone === undefined ? [] : [bone]).map(
      (each) => [each, parentTrack] as const,
    );
  });
  for (const [bone, parentTrack] of followers) {
    const { position } = model.bones[bone];
    const parent = roots.includes(bone) ? -1 : model.bones[bone].parent;
    const offset = minus(position, model.bones[parent]?.position ?? [0, 0, 0]);
    bake(bone, (track) =>
      bakeRanges(track, followedRanges(project, parentTrack), endOfScene(project), (frame) => {
        const pose = evaluator.pose(actor, frame);
        if (!pose) return sampleKey(track, frame);
        const local = compose(invert(parent < 0 ? IDENTITY : transformAt(pose, parent)), transformAt(pose, bone));
        return { ...sampleKey(track, frame), values: [...add(local.position, offset, -1), ...local.rotation] };
      }),
    );
  }
  const movable = movableInMmd(model);
  const fixed = [...baked].flatMap((bone) => (movable[bone] ? [] : model.bones[bone]));
  const isCarried = placed || parents.some(([, { name }]) => name === '');
  const left = isCarried ? passed.filter((bone) => loadedBones(model).includes(bone)) : [];
  return {
    clip: withTracks(source, changes),
    warnings: [
      ...fixed.map(({ name }) => say('export.bakedOnFixedBone', { name })),
      ...left.map((bone) => sayOfCheck('check.rootLeftBehind', { number: bone, name: model.bones[bone].name })),
    ],
  };
}

/**
 * An actor's keys with its placement and outside parents, which a VMD cannot hold, baked into bone keys. MMD cannot
 * scale a model, so the keys are for models at their own size.
 */
export function bakeActor(project: Project, models: Models, actor: Actor): { clip: Clip; warnings: Message[] } {
  const scaledActors = withLeaders(project, actor).filter((each) => scaleOf(each) !== 1);
  const plain = scaledActors.reduce((next, { id }) => withScale(next, models, id, 1), project);
  const { clip, warnings } = bakePlaces(
    plain,
    models,
    plain === project ? actor : (findActor(plain, actor.id) ?? actor),
  );
  const ofScale = scaledActors.map((each) =>
    say('export.scaleLeftOut', { name: actorName(project, each), scale: Number(scaleOf(each).toFixed(3)) }),
  );
  return { clip, warnings: [...ofScale, ...warnings] };
}
