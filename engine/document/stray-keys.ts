import { type Clip, lastFrameOfClip } from './clip.ts';
import { lastFrameOfFace } from './face.ts';
import { keyedRanges } from './keyed-ranges.ts';
import { stripsOf, timeOf } from './layers.ts';
import { clipOf, lastFrameOfProject, type Project, SCENE_CLIP } from './project.ts';
import type { FrameRange } from './ranges.ts';

/** In frames. Keys that follow a gap of ten minutes, and span at most a second, count as strays. */
const [STRAY_GAP, LONGEST_STRAY] = [18_000, 30];

/** An hour. If nothing else moves, a single slow move up to this long is the scene itself, not a stray. */
const LONGEST_LONE_MOVE = 108_000;

/** The frame of the clip's last key that is not a stray. */
export function lastFrameBeforeStrays(clip: Clip): number {
  if (lastFrameOfClip(clip) < STRAY_GAP) return lastFrameOfClip(clip);
  const ranges = keyedRanges(clip);
  const isStray = ([first, last]: FrameRange, index: number): boolean =>
    index > 0 && first - ranges[index - 1][1] >= STRAY_GAP && last - first <= LONGEST_STRAY;
  return ranges.findLast((range, index) => !isStray(range, index))?.[1] ?? 0;
}

/**
 * The scene's end for playback, rendering and simulation: its last key, ignoring strays far past all other keys. Stages
 * use such keys to drive slow animations, and dances get them by accident.
 */
export function endOfScene(project: Project): number {
  const last = lastFrameOfProject(project);
  if (last < STRAY_GAP) return last;
  const ends = project.actors.flatMap(({ layers }) =>
    stripsOf(layers).map((strip) => {
      const clip = clipOf(project, strip.clip);
      const reachesLastKey =
        (strip.to ?? Infinity) >= lastFrameOfClip(clip) && !strip.reverse && (strip.loops ?? 1) <= 1;
      const end = lastFrameBeforeStrays(clip);
      return timeOf(reachesLastKey && end < lastFrameOfClip(clip) ? { ...strip, to: end } : strip, clip).end;
    }),
  );
  ends.push(...project.actors.map(({ face }) => lastFrameOfFace(face)));
  const end = Math.ceil(ends.reduce((a, b) => Math.max(a, b), lastFrameBeforeStrays(clipOf(project, SCENE_CLIP))));
  return last - end < STRAY_GAP || (end === 0 && last <= LONGEST_LONE_MOVE) ? last : end;
}
