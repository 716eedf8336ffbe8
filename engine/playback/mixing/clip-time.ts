import { overlayTrack, sliceTrack } from '../../document/change-keys.ts';
import type { ClipId } from '../../document/clip.ts';
import { shiftColumns } from '../../document/columns.ts';
import { frameFrom } from '../../document/find-keys.ts';
import { isLayerActive, type Layer, plainClipOf, stripsOf, timeOf } from '../../document/layers.ts';
import type { Actor, Project } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, NO_END, touches, uniteRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { emptied, holdAt, splitAt } from '../sampling/split-track.ts';
import { fadesOf } from './fades.ts';

/** The scene frame minus the clip frame. Undefined if the clip is looped, retimed, mirrored or at two offsets. */
export function offsetOfClip(project: Project, { layers }: Actor, clip: ClipId): number | undefined {
  const offsets = stripsOf(layers)
    .filter((strip) => strip.clip === clip)
    .map((strip) => {
      const { at, from, to, speed, skip, stop } = timeOf(strip, project.clips.get(clip));
      const playsOnce = speed === 1 && !strip.reverse && !strip.mirror && stop <= to - from;
      return playsOnce && Number.isInteger(from + skip) ? at - from - skip : undefined;
    });
  return offsets.every((offset) => offset === offsets[0]) ? offsets[0] : undefined;
}

/** Caches each shift in both directions, so shifting there and back returns the objects that revisions share. */
function rememberingShifts<T extends object>(shift: (value: T, by: number) => T): (value: T, by: number) => T {
  const known = new WeakMap<T, { readonly by: number; readonly value: T }>();
  return (value, by) => {
    if (by === 0) return value;
    const last = known.get(value);
    if (last?.by === by) return last.value;
    const shifted = shift(value, by);
    known.set(value, { by, value: shifted }).set(shifted, { by: -by, value });
    return shifted;
  };
}

const shiftChunk = rememberingShifts(shiftColumns);
const shifted = (track: Track, by: number): Track => ({
  ...track,
  chunks: track.chunks.map((chunk) => shiftChunk(chunk, by)),
});

const inScene = new WeakMap<Track, { readonly offset: number; readonly track: Track }>();

/** Converts a clip's track to scene frames, adding a key at the clip's start or at frame 0, whichever is later. */
export function toSceneTime(track: Track, offset: number): Track {
  if (offset === 0 || track.chunks.length === 0) return track;
  const known = inScene.get(track);
  if (known?.offset === offset) return known.track;
  const start = Math.max(0, -offset);
  const result = shifted(sliceTrack(holdAt(track, start, 'after'), [start, NO_END]), offset);
  inScene.set(track, { offset, track: result });
  return result;
}

/** The inverse of `toSceneTime`. `stored` supplies the keys that lie before the scene's start. */
export function toClipTime(edited: Track, offset: number, stored: Track | undefined): Track {
  if (offset === 0 || edited.chunks.length === 0) return edited;
  if (stored && edited === toSceneTime(stored, offset)) return stored;
  const start = Math.max(0, offset);
  const fromStart = frameFrom(edited, 0) < start ? holdAt(edited, start, 'after') : edited;
  const own = shifted(sliceTrack(fromStart, [start, NO_END]), -offset);
  return stored && offset < 0 ? overlayTrack(emptied(stored, [-offset, NO_END]), splitAt(own, -offset)) : own;
}

/** For each strip, the frames on which it affects the pose. The last frame may be `NO_END`. */
export function activeRanges(project: Project, layer: Layer, isBottom: boolean): FrameRange[] {
  const timed = layer.strips.map((strip) => ({ strip, time: timeOf(strip, project.clips.get(strip.clip)) }));
  return fadesOf(timed, isBottom).map(({ rise, fall }) => [
    Math.max(0, Math.floor(rise[0])),
    Math.min(NO_END, Math.floor(fall[1])),
  ]);
}

/** The scene frames on which the given frames of a clip play. A strip that loops them counts in full. */
export function sceneRangesOf(project: Project, { layers }: Actor, clip: ClipId, ranges: FrameRanges): FrameRanges {
  if (plainClipOf(layers) === clip) return ranges;
  const parts = layers.flatMap((layer, index) => {
    if (!isLayerActive(layers, layer) || !layer.strips.some((strip) => strip.clip === clip)) return [];
    const active = activeRanges(project, layer, index === 0);
    return layer.strips.flatMap((strip, place): FrameRanges => {
      if (strip.clip !== clip) return [];
      const { at, from, to, speed, skip, stop } = timeOf(strip, project.clips.get(clip));
      if (stop > to - from) return touches(ranges, from, to) ? [active[place]] : [];
      const frameOf = (own: number): number => at + (own - skip) / speed;
      return ranges.flatMap(([first, last]): FrameRanges => {
        const [low, high] = strip.reverse ? [to - last, to - first] : [first - from, last - from];
        if (high < skip || low > stop) return [];
        const start = low <= skip ? active[place][0] : Math.floor(frameOf(low));
        const end = high >= stop ? active[place][1] : Math.min(active[place][1], Math.ceil(frameOf(high)));
        return start <= end ? [[start, end]] : [];
      });
    });
  });
  return uniteRanges(parts);
}

/** The first frame of the layer's fade that contains `frame`. Undefined if no strip is fading there. */
export function fadeStart(project: Project, layer: Layer, frame: number): number | undefined {
  const timed = layer.strips.map((strip) => ({ strip, time: timeOf(strip, project.clips.get(strip.clip)) }));
  const fades = fadesOf(timed, false).flatMap(({ rise, fall }) => [rise, fall]);
  // A short strip over a longer one is not a fade, but splitting inside the overlap would also change playback.
  const overlaps = timed.flatMap(({ time }, place) =>
    timed.slice(0, place).map((under) => [time.at, Math.min(time.end, under.time.end)]),
  );
  const starts = [...fades, ...overlaps].flatMap(([first, last]) =>
    first < frame && frame < last ? Math.floor(first) : [],
  );
  return starts.length > 0 ? Math.min(...starts) : undefined;
}
