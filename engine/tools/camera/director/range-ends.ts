// How a directed range meets the camera that is kept on either side of it.

import type { ActorId, Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { mix, ramp, shorterArc } from '../../../math/numbers.ts';
import { between, vec3Of } from '../../../math/vectors.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../../playback/sampling/scene-keys.ts';
import {
  cameraParentTrack,
  cameraTrack,
  type Shot,
  shotAt,
  shotsOf,
  withShotNotes,
} from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { beatFrames, type FrameGrid } from '../../music/beat-grid.ts';
import { isDetail } from '../framing/spots.ts';
import { knownSubject } from '../framing/subject.ts';
import { movesOf, replaceMoves } from '../moves/restack.ts';
import { SHORTEST_SHOT } from '../storyboard/fixed-cuts.ts';

/** In frames: the least and the most time that one take has to leave the old camera's path, or to return to it. */
const [QUICKEST, SLOWEST] = [45, 120];
/** In frames. A shot that is shorter than this is one of a row of cuts, and no part of a take that travels. */
export const TRAVELLING = 300;

/**
 * Shrinks a range until each end lies on an existing cut or on a beat, whichever comes first. It passes over a beat
 * that would leave a flash of an old shot outside the range, or a flash of a new one beside a kept shot.
 */
export function drawnIn(
  [first, last]: FrameRange,
  shots: readonly Shot[],
  kept: readonly Shot[],
  grid: FrameGrid,
  end: number,
): FrameRange {
  const cuts = shots.map((shot) => shot.first);
  const keptCuts = kept.flatMap((shot) => [shot.first, shot.last + 1]);
  const stops = (outwards: number): number[] => {
    const isNear = (others: readonly number[], beat: number, way: number): boolean =>
      others.some((cut) => way * (cut - beat) > 0 && way * (cut - beat) < SHORTEST_SHOT);
    return [
      ...cuts.filter((frame) => frame >= first && frame <= last + 1),
      ...beatFrames(grid, [first, last + 1]).filter(
        (beat) => !isNear(cuts, beat, outwards) && !isNear(keptCuts, beat, -outwards),
      ),
    ];
  };
  const drawn = [Math.min(...stops(-1)), last >= end ? last : Math.max(...stops(1)) - 1] as const;
  return drawn[0] < drawn[1] ? drawn : [first, last];
}

/** Gives the new shots at the ends of a span the other half of a whip that a kept neighbour has. */
export function withWhipsMet(project: Project, models: Models, [first, last]: FrameRange): Project {
  const ends = [
    [first, -1, 'whip', 'whipIn'],
    [last, 1, 'whipIn', 'whip'],
  ] as const;
  return ends.reduce((next, [frame, way, theirs, move]) => {
    const shots = shotsOf(next);
    const shot = shotAt(shots, frame);
    const neighbour = shots[shot.index + way];
    const half = neighbour && movesOf(next, neighbour).find((each) => each.move === theirs);
    if (!half || shot.first === shot.last || frame !== (way < 0 ? shot.first : shot.last)) return next;
    return replaceMoves(next, models, shot, [...movesOf(next, shot), { move, amount: half.amount }]);
  }, project);
}

/** Where one take starts or ends inside a long shot of the same dancers, it joins that shot's path and makes no cut. */
export interface Seams {
  /** The new view on a frame, drawn towards the old one near a seam. */
  blend(view: CameraState, frame: number): CameraState;
  /** Makes one shot of the two at each seam. */
  close(directed: Project): Project;
}

export function seamsOf(project: Project, [first, last]: FrameRange, cast: readonly ActorId[]): Seams {
  const [shots, track] = [shotsOf(project), cameraTrack(project)];
  const [before, after] = [shotAt(shots, first), shotAt(shots, last)];
  const everyone = project.actors.map(({ id }) => id);
  const isJoinable = (shot: Shot): boolean => {
    const subject = knownSubject(shot, everyone);
    const isOfCast = subject?.dancers.length === cast.length && cast.every((id) => subject.dancers.includes(id));
    const isPlain = !isDetail(shot.size) && !shot.stack && cameraParentTrack(project).chunks.length === 0;
    return isOfCast && isPlain && shot.last - shot.first >= TRAVELLING;
  };
  const framesIn = (shot: Shot, shared: number): number => {
    const frames = Math.min(SLOWEST, shared, (last - first) / 2);
    return frames >= QUICKEST && isJoinable(shot) ? frames : 0;
  };
  const leaving = before.first < first ? framesIn(before, before.last - first) : 0;
  const returning = after.last > last ? framesIn(after, last - after.first) : 0;
  const shareOf = (away: number, frames: number): number => (frames > 0 ? ramp(away, frames, 0) : 0);
  return {
    blend(view, frame) {
      const share = Math.max(shareOf(frame - first, leaving), shareOf(last - frame, returning));
      if (share === 0) return view;
      const old = cameraOfKey(sampleKey(track, frame));
      return {
        ...view,
        target: between(view.target, old.target, share),
        rotation: vec3Of((axis) => view.rotation[axis] + share * shorterArc(old.rotation[axis] - view.rotation[axis])),
        distance: mix(view.distance, old.distance, share),
        fov: mix(view.fov, old.fov, share),
      };
    },
    close(directed) {
      const seams = [...(leaving > 0 ? [first] : []), ...(returning > 0 ? [last + 1] : [])];
      const apart = shotsOf(directed)
        .filter((shot) => !seams.includes(shot.first))
        .map((shot, index, all) => {
          const takesIn = returning > 0 && shot.first <= last && (all[index + 1]?.first ?? Infinity) > last;
          return takesIn ? { ...shot, name: shot.name || after.name } : shot;
        });
      return seams.length > 0 ? withShotNotes(directed, apart) : directed;
    },
  };
}
