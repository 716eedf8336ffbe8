import { memoizePair } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import { mirrorColumns } from '../../document/mirror-columns.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { nameMirror, withName } from '../body/mirror-names.ts';
import { needsBinding } from '../skeleton/bind.ts';

/** Mirrors a clip left to right, pairing tracks by the model's bone and morph names. */
export const mirrorClip = memoizePair((clip: Clip, model: Model): Clip => {
  const [otherBone, otherMorph] = [nameMirror(model.bones), nameMirror(model.morphs)];
  const tracks = Array.from(clip.tracks, ([id, track]): [TrackId, Track] => {
    const name = needsBinding(track) ? (track.kind === 'morph' ? otherMorph : otherBone)(track.name) : track.name;
    const chunks = track.kind === 'bone' ? track.chunks.map((chunk) => mirrorColumns('bone', chunk)) : track.chunks;
    return [id.replace(`:${track.name}`, () => `:${name}`), { ...withName(track, name), chunks }];
  });
  return { ...clip, tracks: new Map(tracks) };
});
