import type { Model } from '../../../formats/pmx/model.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import { type Clip, mapTracks } from '../../document/clip.ts';
import { shiftColumns } from '../../document/columns.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { boundAxis } from '../../playback/skeleton/bind.ts';

/** Trims a clip to the range, with a key at both ends of every track, and moves it to start at frame 0. */
export function trimClip(clip: Clip, range: FrameRange, model?: Model): Clip {
  return mapTracks(clip, (track, id) => {
    const axis = boundAxis(clip, model, id);
    const keys = keysIn(splitAt(splitAt(track, range[0], axis), range[1], axis), [range]);
    return withOnlyKeys(track, shiftColumns(keys, -range[0]));
  });
}
