import { InputError } from '../../formats/base/message.ts';
import type { Vec3 } from '../../formats/base/vectors.ts';
import { overlayTrack, removeKeys } from '../document/change-keys.ts';
import { userOf } from '../document/library.ts';
import { clipOf, findActor, type Project, SCENE_CLIP } from '../document/project.ts';
import { ALL_FRAMES, type FrameRanges, NO_END, shiftRanges, subtractRanges } from '../document/ranges.ts';
import { type Track, withoutKeys } from '../document/track.ts';
import { holdsValues } from '../document/track-kinds.ts';
import { isAnimated, overridesByMoving } from '../playback/mixing/channels.ts';
import { offsetOfClip } from '../playback/mixing/clip-time.ts';
import { changedSpan, playAlike } from '../playback/sampling/compare-tracks.ts';
import { holdAt, keysPlaying } from '../playback/sampling/split-track.ts';
import type { Models } from '../playback/skeleton/models.ts';
import { fixedAxisOf } from './edit/bound-tracks.ts';
import type { Footprint } from './edit/define-edit.ts';
import { channelOf, rangeFinder } from './edit/footprint.ts';
import { say } from './edit/mix-messages.ts';
import { withTrackChanges } from './edit/selected-keys.ts';

/** Plays like `edited` in the ranges and like `old` on every other frame. Keys are added only where needed. */
function confineTrack(old: Track, edited: Track, ranges: FrameRanges, fixedAxis?: Vec3): Track {
  const span = changedSpan(old, edited);
  return subtractRanges(span ? [span] : [], ranges).reduce((track, [first, last]) => {
    if (playAlike(old, track, [[first, last]], fixedAxis)) return track;
    // At the ends of the changed span the two tracks share a key, so nothing beyond needs holding in place.
    const [startsSpan, endsSpan] = [first === span?.[0], last === span?.[1]];
    const after = endsSpan ? track : holdAt(track, last + 1, 'after', fixedAxis);
    const held = startsSpan || holdsValues(old.kind) ? after : holdAt(after, first - 1, 'before', fixedAxis);
    return overlayTrack(removeKeys(held, [[first, last]]), keysPlaying(old, [first, last], fixedAxis));
  }, edited);
}

/** Converts scene frames to clip time. A range from scene frame 0 also covers the clip's unplayed start. */
function inClipTime(ranges: FrameRanges, offset: number): FrameRanges {
  return shiftRanges(ranges, -offset).map((range, index) =>
    index === 0 && ranges[0][0] === 0 ? [0, range[1]] : range,
  );
}

/** Reverts whatever the edit changed outside its footprint, in each clip that maps directly onto scene frames. */
export function confine(before: Project, after: Project, footprint: Footprint, models: Models): Project {
  const rangesOf = rangeFinder(footprint);
  const changes = [...after.clips].flatMap(([clip, keys]) => {
    const old = clipOf(before, clip);
    const actor = old === keys || clip === SCENE_CLIP ? undefined : userOf(after, clip);
    const offset = actor ? offsetOfClip(after, actor, clip) : 0;
    const isPlayed = clip === SCENE_CLIP || findActor(before, actor?.id) !== undefined;
    // A clip that the edit added along with its strip has no earlier keys to restore.
    const isNew = !before.clips.has(clip) && !actor?.layers.at(-1)?.corrects;
    if (old === keys || !isPlayed || isNew || offset === undefined) return [];
    return [...new Map([...old.tracks, ...keys.tracks])].flatMap(([id, named]) => {
      const [was, is] = [old, keys].map(({ tracks }) => tracks.get(id) ?? withoutKeys(named));
      // In a mix, the top layer's outside parents stand for those of all layers.
      if (was === is || (named.kind === 'parent' && actor?.layers.at(-1)?.corrects)) return [];
      const source = keys.tracks.has(id) ? after : before;
      const channel = channelOf(source, models, { clip, id, track: named });
      const ranges = inClipTime(channel ? rangesOf(channel) : ALL_FRAMES, offset);
      const isWhole = ranges[0]?.[0] === 0 && ranges[0][1] === NO_END;
      const confined = isWhole ? is : confineTrack(was, is, ranges, fixedAxisOf(source, models, clip, id));
      // In an upper layer a track's first move overrides its channel for the whole strip; losing the last ends that.
      const togglesOverride =
        actor && !holdsValues(named.kind) && overridesByMoving(actor, clip) && isAnimated(was) !== isAnimated(confined);
      if (togglesOverride && !isAnimated(was) && !isWhole)
        throw new InputError(say('mix.takesOver', { name: named.name, clip: keys.name }));
      const track =
        togglesOverride && isAnimated(was) && confined.chunks.length > 0 ? { ...confined, overrides: true } : confined;
      return track === is ? [] : { clip, id, track };
    });
  });
  return withTrackChanges(after, changes);
}
