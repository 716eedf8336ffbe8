import * as z from 'zod/mini';
import type { Project } from '../../../document/project.ts';
import { type FrameRange, NO_END } from '../../../document/ranges.ts';
import { frameParam, indexParam } from '../../../document/schemas.ts';
import { endOfShots, type Shot, shotAt, shotsOf } from '../../../playback/scene/shots.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { framesOfShots, ON_SHOT, ofCamera } from '../../edit/footprint.ts';
import { withoutLoneWhips } from '../moves/keep-whips.ts';
import { withMirroredShot } from '../moves/mirrored-shot.ts';
import { isWhip, movesOf } from '../moves/restack.ts';
import { retracked, retrackedRow } from '../moves/retrack.ts';
import { ofPulls } from '../takes/pulls.ts';
import { asEdited, cutNear, done, findShot, inShot, isOnBeats, lift, onShots, SNAP_FRAMES } from '../takes/shot-row.ts';
import { layTakes, retimed, takeLength } from '../takes/takes.ts';
import { lockedError } from './locks.ts';

/** Adds the shot beside each end of the range, if it has a whip that may lose its other half. */
function withNeighbours(project: Project, [first, last]: FrameRange): FrameRange {
  const shots = shotsOf(project);
  const [before, after] = [shotAt(shots, Math.max(0, first - 1)), shotAt(shots, last + 1)];
  const whips = (shot: Shot): boolean => movesOf(project, shot).some(isWhip);
  return [
    whips(before) ? before.first : first,
    whips(after) ? Math.max(last, framesOfShots(project, after.first)[1]) : last,
  ];
}

/** Moves the shot to another index. Shots keep their lengths, give or take a frame to keep cuts on the beat. */
export const reorderShot = defineEdit({
  id: 'shots.reorder',
  label: 'Reorder shots',
  params: z.extend(inShot, { index: indexParam }),
  ...onShots(0, 0),
  footprint({ project }, { frame, index }) {
    const shots = shotsOf(project);
    const { first } = shots[Math.min(index, shots.length - 1)];
    return [
      ...ofCamera(withNeighbours(project, framesOfShots(project, Math.min(frame, first), Math.max(frame, first)))),
      ...ofPulls(project),
    ];
  },
  run(state, { frame, index }, models) {
    const { project, shots, shot } = findShot(state, frame);
    const to = Math.min(index, shots.length - 1);
    if (to === shot.index) return state;
    const [low, high] = [Math.min(to, shot.index), Math.max(to, shot.index)];
    const order = shots.toSpliced(shot.index, 1).toSpliced(to, 0, shot);
    const moved = order.slice(low, high + 1);
    const keepsBeats = isOnBeats(project, moved);
    let [start, exact] = [shots[low].first, shots[low].first];
    const takes = moved.map((each, place) => {
      exact += each.last - each.first + 1;
      const near = place === moved.length - 1 ? exact : cutNear(project, exact, keepsBeats);
      const isRoomy =
        near > start && near < exact + (moved[place + 1]?.last ?? 0) - (moved[place + 1]?.first ?? 0) + 1 - SNAP_FRAMES;
      const end = isRoomy ? near : Math.max(start + 1, exact);
      const take = retimed(lift(project, each), end - start);
      start = end;
      return each === shot ? asEdited(take) : take;
    });
    const { first } = shots[low];
    const laid = retrackedRow([project, moved], [layTakes(project, first, takes), first], models);
    return done(state, withoutLoneWhips(laid, models, [first, shots[high].last]));
  },
});

/** The frames that a copy fills: those after the shot, or those of the shot at `onto`. */
function framesOfCopy(project: Project, { frame, onto }: { frame: number; onto?: number }): FrameRange {
  const shot = shotAt(shotsOf(project), onto ?? frame);
  if (onto !== undefined) return [shot.first, shot.last];
  const exact = 2 * shot.last + 2 - shot.first;
  const end = cutNear(project, exact, isOnBeats(project, [shot]));
  return [shot.last + 1, (end > shot.last + 1 ? end : exact) - 1];
}

/**
 * Copies a shot over the frames that follow it, so that later shots stay in time with the music. With `onto`, the copy
 * takes the place and length of the shot at that frame instead.
 */
export const duplicateShot = defineEdit({
  id: 'shots.duplicate',
  label: 'Duplicate shot',
  params: z.extend(inShot, { onto: z.optional(frameParam) }),
  ...onShots(0, 0),
  footprint({ project }, params) {
    const [first, last] = framesOfCopy(project, params);
    return [
      ...ofCamera(withNeighbours(project, [first, last < endOfShots(project) ? last : NO_END])),
      ...ofPulls(project),
    ];
  },
  run(state, params, models) {
    const { project, shots, shot } = findShot(state, params.frame);
    const [first, last] = framesOfCopy(project, params);
    if (first === shot.first) return state;
    const inTheWay = shots.find((each) => each.locked && each.first <= last && each.last >= first);
    if (inTheWay) throw lockedError(inTheWay);
    const copy = asEdited({ ...lift(project, shot), locked: false });
    const laid = layTakes(project, first, [retimed(copy, last - first + 1)]);
    return done(state, withoutLoneWhips(retracked([project, shot], [laid, first], models), models, [first, last]));
  },
});

/** Stretches the previous shot over the gap, or the next shot if the previous is locked or there is none. */
export const removeShot = defineEdit({
  id: 'shots.remove',
  label: 'Remove shot',
  params: inShot,
  ...onShots(1, 1),
  run(state, { frame }, models) {
    const { project, shots, shot } = findShot(state, frame);
    const beside = [shots[shot.index - 1], shots[shot.index + 1]].filter((each) => each !== undefined);
    if (beside.length === 0) return state;
    const other = beside.find(({ locked }) => !locked);
    if (!other) throw lockedError(beside[0]);
    const take = lift(project, other);
    const length = takeLength(take) + shot.last - shot.first + 1;
    const laid = layTakes(project, Math.min(shot.first, other.first), [retimed(take, length)]);
    const stretched = retracked([project, other], [laid, other.first], models);
    return done(state, withoutLoneWhips(stretched, models, [shot.first, shot.last]));
  },
});

/** Mirrors the shot left to right about its dancers, wherever they are on the stage. */
export const mirrorShot = defineEdit({
  id: 'shots.mirror',
  label: 'Mirror shot',
  params: inShot,
  ...ON_SHOT,
  run(state, { frame }, models) {
    const { project, shot } = findShot(state, frame);
    return done(state, withMirroredShot(project, models, shot));
  },
});
