import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, filterTracks, TRACK_GROUPS } from '../../document/clip.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { bonesOfPart } from '../../playback/mixing/channels.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { isFaceBone } from '../open/motion-role.ts';

/** The parts that a VMD export can be limited to. `face` is the morphs together with the face's bones. */
export const EXPORT_PARTS = ['all', 'motion', 'morphs', 'face', 'camera'] as const;
export type ExportPart = (typeof EXPORT_PARTS)[number];

/** Returns a function that tells whether one of the clip's tracks belongs to the part. */
function partFinder(part: ExportPart, clip: Clip, model: Model | undefined): (track: Track, id: TrackId) => boolean {
  if (part !== 'face') return ({ kind }) => TRACK_GROUPS[part].includes(kind);
  const eyes = model && bonesOfPart(model, 'face');
  return (track, id) =>
    track.kind === 'morph' ||
    isFaceBone(track) ||
    (track.kind === 'bone' && model !== undefined && eyes?.[bindClip(clip, model).get(id) ?? -1] === 1);
}

export function onlyPart(clip: Clip, part: ExportPart, model: Model | undefined): Clip {
  return filterTracks(clip, partFinder(part, clip, model));
}

export function withoutPart(clip: Clip, part: ExportPart, model: Model | undefined): Clip {
  const isInPart = partFinder(part, clip, model);
  return filterTracks(clip, (track, id) => !isInPart(track, id));
}
