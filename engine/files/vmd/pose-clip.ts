import type { Model } from '../../../formats/pmx/model.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { putKey } from '../../document/change-keys.ts';
import type { Clip } from '../../document/clip.ts';
import { emptyTrack, type Track, type TrackId, trackId } from '../../document/track.ts';
import { quatAt } from '../../math/transform.ts';
import { vec3At } from '../../math/vectors.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { boundAxis, boundItem } from '../../playback/skeleton/bind.ts';

/** A clip with one key on each track, at frame 0. */
export function clipFromPose(pose: VpdPose, name: string): Clip {
  const tracks = new Map<TrackId, Track>();
  const add = (kind: 'bone' | 'morph', item: string, values: readonly number[]): void => {
    tracks.set(trackId(kind, item), putKey(emptyTrack(kind, item), { frame: 0, values }));
  };
  for (const bone of pose.bones) add('bone', bone.name, [...bone.translation, ...bone.rotation]);
  for (const morph of pose.morphs) add('morph', morph.name, [morph.weight]);
  return { name, tracks };
}

/** Samples every bone and morph track at the frame, using the model's full names if there is a model. */
export function poseFromClip(clip: Clip, frame: number, model: Model | undefined): VpdPose {
  const sampled = (kind: 'bone' | 'morph'): { name: string; values: ArrayLike<number> }[] =>
    [...clip.tracks]
      .filter(([, track]) => track.kind === kind)
      .map(([id, track]) => ({
        name: (boundItem(clip, model, id) ?? track).name,
        values: sampleKey(track, frame, boundAxis(clip, model, id)).values,
      }));
  return {
    modelName: model?.name ?? 'Butai',
    bones: sampled('bone').map(({ name, values }) => ({
      name,
      translation: vec3At(values, 0),
      rotation: quatAt(values, 3),
    })),
    morphs: sampled('morph').map(({ name, values }) => ({ name, weight: values[0] })),
  };
}
