import { crc32 } from '../../../formats/archive/crc32.ts';
import { memoize } from '../../../formats/base/memoize.ts';
import { emptyVertices, type Model } from '../../../formats/pmx/model.ts';
import { writePmx } from '../../../formats/pmx/write-pmx.ts';
import { putKeys } from '../../document/change-keys.ts';
import type { ClipId } from '../../document/clip.ts';
import { mapTracks } from '../../document/clip.ts';
import { keysIn } from '../../document/find-keys.ts';
import { followingOf } from '../../document/following.ts';
import { type Actor, clipOf, type Project, type StoredBody, withClip } from '../../document/project.ts';
import type { Track } from '../../document/track.ts';
import { add } from '../../math/vectors.ts';
import { headMesh } from '../../playback/body/head-mesh.ts';
import { boneKnownAs } from '../../playback/body/other-names.ts';
import { proportionsOf } from '../../playback/body/proportions.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';

/** The part of a model that fitting needs. Only that is hashed, so two files with one skeleton are the same body. */
export const storedBodyOf = memoize((model: Model): StoredBody => {
  const vertices = emptyVertices(2);
  const head = boneKnownAs(model, '頭');
  vertices.positions[1] = proportionsOf(model).height;
  vertices.boneIndices[0] = head === 0 ? 1 : 0;
  if (head >= 0) {
    const { rise, width } = headMesh(model, head);
    vertices.positions.set(add(model.bones[head].position, [width / 2, rise, 0]), 3);
  }
  vertices.boneIndices[4] = Math.max(0, head);
  vertices.boneWeights[0] = vertices.boneWeights[4] = 1;
  const skeleton = writePmx({ ...standInModel(), bones: model.bones, vertices });
  return { hash: `${crc32(skeleton).toString(16)}-${skeleton.length}`, skeleton };
});

/** Stores the model's body in the project, and drops the bodies that no clip, shot or follower refers to. */
export function withBody(project: Project, model: Model): Project {
  const [body, { bodies = [], shots = [], clips }] = [storedBodyOf(model), project];
  if (bodies.some(({ hash }) => hash === body.hash)) return project;
  const used = new Set([...shots, ...clips.values()].map(({ fit }) => fit?.body));
  for (const actor of project.actors) used.add(followingOf(actor)?.body);
  return { ...project, bodies: [...bodies.filter(({ hash }) => used.has(hash)), body] };
}

/** The clips that hold the actor's dance. Additive layers are keyed on the model itself, so are never fitted. */
export function danceClips(project: Project, actor: Actor): ClipId[] {
  const clips = actor.layers.flatMap(({ adds, strips }, index) => {
    // Above the bottom layer, tracks at rest are ignored. Fitting would change them and so make them take effect.
    const counts = (track: Track): boolean => track.kind === 'bone' && (index === 0 || firstMove(track) !== undefined);
    return adds ? [] : strips.filter(({ clip }) => [...clipOf(project, clip).tracks.values()].some(counts));
  });
  return [...new Set(clips.map(({ clip }) => clip))];
}

/** The factor by which fitting has scaled the travel of the actor's dance. Undefined if it was never fitted. */
export function travelOf(project: Project, actor: Actor): number | undefined {
  return danceClips(project, actor).flatMap((id) => clipOf(project, id).fit?.travel ?? [])[0];
}

/** Scales every bone translation in the actor's dance. */
export function withTravel(project: Project, actor: Actor, scale: number): Project {
  if (scale === 1) return project;
  const scaledTrack = (track: Track): Track => {
    const keys = keysIn(track);
    for (let at = 0; at < keys.values.length; at++) if (at % LOCAL_STRIDE < 3) keys.values[at] *= scale;
    return putKeys(track, keys);
  };
  return danceClips(project, actor).reduce(
    (next, id) =>
      withClip(
        next,
        id,
        mapTracks(clipOf(next, id), (track) => (track.kind === 'bone' ? scaledTrack(track) : track)),
      ),
    project,
  );
}
