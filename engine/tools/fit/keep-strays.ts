import { removeKeys } from '../../document/change-keys.ts';
import { type Clip, lastFrameOfClip, mapTracks } from '../../document/clip.ts';
import { countKeysIn } from '../../document/find-keys.ts';
import { keyedRanges } from '../../document/keyed-ranges.ts';
import { subtractRanges } from '../../document/ranges.ts';
import { lastFrameBeforeStrays } from '../../document/stray-keys.ts';
import { holdAt } from '../../playback/sampling/split-track.ts';

/**
 * Removes the keys that `changed` gained in the gaps before `old`'s stray keys. They would only shape a drift that is
 * never played, and would make the strays look like the end of a dance that lasts for hours.
 */
export function keepingStraysApart(old: Clip, changed: Clip): Clip {
  const [end, last] = [lastFrameBeforeStrays(old), lastFrameOfClip(old)];
  if (end === last) return changed;
  const gaps = subtractRanges([[end + 1, last]], keyedRanges(old));
  return mapTracks(changed, (track) =>
    countKeysIn(track, gaps) === 0 ? track : removeKeys(holdAt(track, end, 'before'), gaps),
  );
}
