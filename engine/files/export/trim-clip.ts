import type { Model } from '../../../formats/pmx/model.ts';
import { putKeys } from '../../document/change-keys.ts';
import { type Clip, mapTracks } from '../../document/clip.ts';
import { shiftColumns } from '../../document/columns.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { unitAxis } from '../../playback/skeleton/ik-chain.ts';

/** Trims a clip to the range, with a key at both ends of every track, and moves it to start at frame 0. */
export function trimClip(clip: Clip, range: FrameRange, model?: Model): Clip {
  const binding = model && bindClip(clip, model);
  return mapTracks(clip, (track, id) => {
    const axis = track.kind === 'bone' ? unitAxis(model?.bones[binding?.get(id) ?? -1]?.fixedAxis) : undefined;
    const keys = keysIn(splitAt(splitAt(track, range[0], axis), range[1], axis), [range]);
    return putKeys({ ...track, chunks: [] }, shiftColumns(keys, -range[0]));
  });
}
