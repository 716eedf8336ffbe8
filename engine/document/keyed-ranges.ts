import { memoize } from '../../formats/base/memoize.ts';
import { clamp } from '../math/numbers.ts';
import type { Clip } from './clip.ts';
import { lastFrameOfFace } from './face.ts';
import { followingOf, leadOf } from './following.ts';
import { stripsOf, timeOf } from './layers.ts';
import { type Actor, clipOf, type Project, SCENE_CLIP } from './project.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from './ranges.ts';
import type { Track } from './track.ts';
/** In frames, just over a minute. In a gap this long, a track holds still or drifts along one slow curve. */
export const MIN_GAP = 2048;

/** Joins the ranges that lie less than `MIN_GAP` apart. */
function bridgeRanges(ranges: FrameRanges): FrameRanges {
  const widened = ranges.map(([first, last]): FrameRange => [first, last + MIN_GAP]);
  return uniteRanges(widened).map(([first, last]) => [first, last - MIN_GAP]);
}

const rangesOfTrack = memoize(
  (track: Track): FrameRanges =>
    bridgeRanges(
      track.chunks.flatMap(({ frames }): FrameRanges => {
        const [first, last] = [frames[0], frames[frames.length - 1]];
        return last - first <= MIN_GAP ? [[first, last]] : Array.from(frames, (frame) => [frame, frame]);
      }),
    ),
);

/** The frame ranges in which the clip has keys, with short gaps bridged. The first range starts at frame 0. */
export function keyedRanges(clip: Clip): FrameRanges {
  return bridgeRanges([[0, 0], ...[...clip.tracks.values()].flatMap(rangesOfTrack)]);
}

/** The layers' `keyedRanges` in scene frames, plus the ends of strips and fades. A looping strip counts in full. */
function keyedRangesOfLayers({ clips }: Project, { layers }: Actor): FrameRanges {
  const ranges = stripsOf(layers).flatMap((strip): FrameRanges => {
    const clip = clips.get(strip.clip);
    const { at, end, from, to, speed, skip, stop } = timeOf(strip, clip);
    if (!clip || stop > to - from) return [[at, end]];
    const inScene = (frame: number): number => at + ((strip.reverse ? to - frame : frame - from) - skip) / speed;
    const ends = [at, at + (strip.fadeIn ?? 0), end - (strip.fadeOut ?? 0), end];
    return [...keyedRanges(clip).map((range) => range.map(inScene)), ...ends.map((frame) => [frame])]
      .map((frames) => frames.map((frame) => clamp(frame, at, end)))
      .map((frames) => [Math.min(...frames), Math.max(...frames)]);
  });
  return bridgeRanges(ranges.map(([first, last]) => [Math.floor(first), Math.ceil(last)]));
}

/** Where an actor has keys, her own or those of the dance and the face that she follows. */
export function keyedRangesOfActor(project: Project, actor: Actor): FrameRanges {
  const [own, lead] = [keyedRangesOfLayers(project, actor), leadOf(project, actor)];
  if (!lead) return own;
  const delay = followingOf(actor)?.delay ?? 0;
  const followed = keyedRangesOfLayers(project, lead).map(([first, last]): FrameRange => [first, last + delay]);
  return bridgeRanges([...own, ...followed, [0, lastFrameOfFace(lead.face)]]);
}

export function keyedRangesOfProject(project: Project): FrameRanges {
  const ofActors = project.actors.flatMap((actor) => keyedRangesOfActor(project, actor));
  const ofMoves =
    project.formations?.map(({ frame, travel }): FrameRange => [Math.max(0, frame - travel), frame]) ?? [];
  return bridgeRanges([...keyedRanges(clipOf(project, SCENE_CLIP)), ...ofActors, ...ofMoves]);
}
