import * as z from 'zod/mini';
import { InputError } from '../../formats/message.ts';
import { holdAround, holdAt, splitAt } from '../animation/split-track.ts';
import { gridOf, nearestBeat } from '../audio/beat-grid.ts';
import { say } from '../direction/messages.ts';
import { onStage, partAt, performancesOf } from '../direction/performance.ts';
import { cameraTrack, cutsOf, type Shot, shotAt, shotsOf, withShotNotes } from '../direction/shots.ts';
import { subjectOf } from '../direction/subject.ts';
import { layTakes, lengthOf, retimed, type Take, takeOf } from '../direction/takes.ts';
import { putKeys, removeKeys } from '../document/change-keys.ts';
import { cutFrames } from '../document/cuts.ts';
import { keysIn } from '../document/find-keys.ts';
import { mirrorColumns } from '../document/mirror-columns.ts';
import { lastFrameOfProject, type Project, SCENE_CLIP, withTrack } from '../document/project.ts';
import type { FrameRange } from '../document/ranges.ts';
import { NO_END } from '../document/ranges.ts';
import { NO_SELECTION } from '../document/selection.ts';
import { clamp, nearAngle } from '../math/numbers.ts';
import type { Edit } from './edit.ts';
import { defineEdit, type EditState } from './edit.ts';
import { framesOfShots, nothing, ofCamera } from './footprint.ts';
import { lockedError } from './locks.ts';
import { frameParam, indexParam, rangeParam } from './params.ts';
import { ON_SHOT } from './reshoot.ts';

/** Every edit here names its shot by any frame in it. */
const inShot = z.object({ frame: frameParam });

/** Selected keys would be other keys after a change of the row. */
function done(state: EditState, project: Project): EditState {
  return project === state.project ? state : { project, selection: NO_SELECTION };
}

function lift(project: Project, { first, last }: Shot): Take {
  return takeOf(project, [first, last]);
}

const byHand = (take: Take): Take => ({ ...take, edited: true });

/** A cut that would land this near to an old one, or to a beat, goes there. Bars differ in length by a frame. */
const SNAP_FRAMES = 1;

/** Where a cut goes that an edit of the row would put on `frame`. */
function cutNear(project: Project, frame: number, keepsBeats: boolean): number {
  const grid = keepsBeats ? gridOf(project) : undefined;
  const places = [...cutsOf(project), ...(grid ? [nearestBeat(grid, frame)] : [])];
  const near = places.filter((place) => Math.abs(place - frame) <= SNAP_FRAMES);
  return near.sort((a, b) => Math.abs(a - frame) - Math.abs(b - frame))[0] ?? frame;
}

function isOnBeats(project: Project, shots: readonly Shot[]): boolean {
  const grid = gridOf(project);
  return (
    grid !== undefined && shots.every(({ first }) => first === 0 || Math.abs(nearestBeat(grid, first) - first) <= 1)
  );
}

/** What an edit declares that changes the shot at `frame` and its neighbours, from `before` shots back to `after` on. */
function onShots(
  before: number,
  after: number,
): Pick<Edit<string, { frame: number }>, 'footprint' | 'aim' | 'locks' | 'notesShots'> {
  return {
    ...ON_SHOT,
    locks: () => 'refuse',
    footprint({ project }, { frame }) {
      const shots = shotsOf(project);
      const at = (by: number): Shot => shots[clamp(shotAt(shots, frame).index + by, 0, shots.length - 1)];
      return ofCamera(framesOfShots(project, at(-before).first, at(after).first));
    },
  };
}

function rowAt({ project }: EditState, frame: number): { project: Project; shots: readonly Shot[]; shot: Shot } {
  const shots = shotsOf(project);
  return { project, shots, shot: shotAt(shots, frame) };
}

/** A new shot starts on the frame. The picture stays as it was until one side is changed. */
export const cutShot = defineEdit({
  id: 'shots.cut',
  label: 'Cut',
  params: inShot,
  ...ON_SHOT,
  footprint: nothing,
  run(state, { frame }) {
    const { project, shots, shot } = rowAt(state, frame);
    if (frame === shot.first) return state;
    const cut = withTrack(project, SCENE_CLIP, holdAround(cameraTrack(project), frame - 1, frame));
    return done(state, withShotNotes(cut, [...shots, { ...shot, first: frame, name: '' }]));
  },
});

/** The shot and the one before it become one move, from the last key before their cut to the first after it. */
export const joinShots = defineEdit({
  id: 'shots.join',
  label: 'Join shots',
  params: inShot,
  ...onShots(1, 0),
  run(state, { frame }) {
    const { project, shots, shot } = rowAt(state, frame);
    const before = shots[shot.index - 1];
    if (!before) return state;
    if (before.locked) throw lockedError(before);
    const joined = { ...before, name: before.name || shot.name, locked: shot.locked, edited: true, size: undefined };
    const notes = shots.toSpliced(before.index, 2, joined);
    const track = cameraTrack(project);
    if (!cutFrames(track).includes(shot.first)) return done(state, withShotNotes(project, notes));
    const gone = [Math.max(before.first + 1, before.last), Math.min(shot.first, shot.last - 1)] as const;
    const kept = removeKeys(splitAt(track, shot.last), gone[0] <= gone[1] ? [gone] : []);
    const [from, keys] = [keysIn(kept, [[before.first, before.last]]), keysIn(kept, [[shot.first, shot.last]])];
    for (const axis of [3, 4, 5]) {
      const turns = nearAngle(keys.values[axis], from.values.at(axis - 8) ?? 0) - keys.values[axis];
      for (let at = axis; at < keys.values.length; at += 8) keys.values[at] += turns;
    }
    return done(state, withShotNotes(withTrack(project, SCENE_CLIP, putKeys(kept, keys)), notes));
  },
});

/** Takes the shot's first frame to `to`, as far as leaves both shots a frame. */
function moveCut(project: Project, shot: Shot, wanted: number, trim: boolean): Project {
  const before = shotsOf(project)[shot.index - 1];
  const to = before && Math.max(before.first + 1, Math.min(shot.last, wanted));
  if (!before || to === shot.first) return project;
  const fitted = (each: Shot, first: number, last: number): Take =>
    trim && last - first < each.last - each.first
      ? takeOf(project, [first, last])
      : retimed(lift(project, each), last - first + 1);
  return layTakes(
    project,
    before.first,
    [fitted(before, before.first, to - 1), fitted(shot, to, shot.last)].map(byHand),
  );
}

const toFrame = z.extend(inShot, { to: frameParam });

/** Moves the cut that starts the shot. Both shots make their whole moves, in their new lengths. */
export const slideCut = defineEdit({
  id: 'shots.slide',
  label: 'Move cut',
  params: toFrame,
  ...onShots(1, 0),
  aim: undefined,
  run: (state, { frame, to }) => done(state, moveCut(state.project, rowAt(state, frame).shot, to, false)),
});

/** Makes `to` the shot's first or last frame. What is left of it keeps its timing, and its neighbour fills the gap. */
export const trimShot = defineEdit({
  id: 'shots.trim',
  label: 'Trim shot',
  params: z.extend(toFrame, { end: z.enum(['first', 'last']) }),
  ...onShots(1, 1),
  footprint: (state, params, models) =>
    (params.end === 'first' ? onShots(1, 0) : onShots(0, 1)).footprint(state, params, models),
  run(state, { frame, to, end }) {
    const { project, shots, shot } = rowAt(state, frame);
    const later = end === 'first' ? shot : shots[shot.index + 1];
    if (later && later.index > 0) return done(state, moveCut(project, later, end === 'first' ? to : to + 1, true));
    // With no neighbour, the view at the new end holds.
    const track = holdAt(cameraTrack(project), clamp(to, shot.first, shot.last), end === 'last' ? 'before' : 'after');
    if (end === 'last') {
      const gone = [Math.max(shot.first, to) + 1, shot.last] as const;
      return to < shot.last ? done(state, withTrack(project, SCENE_CLIP, removeKeys(track, [gone]))) : state;
    }
    if (to === 0) return state;
    const held = keysIn(track, [[Math.min(to, shot.last), Math.min(to, shot.last)]]);
    const trimmed = removeKeys(track, [[0, held.frames[0] - 1]]);
    return done(state, withTrack(project, SCENE_CLIP, putKeys(trimmed, { ...held, frames: Uint32Array.of(0) })));
  },
});

/** Puts the shot at another place in the row. Every shot keeps its length, but for the frame that keeps a cut on its bar. */
export const reorderShot = defineEdit({
  id: 'shots.reorder',
  label: 'Reorder shots',
  params: z.extend(inShot, { index: indexParam }),
  ...onShots(0, 0),
  footprint({ project }, { frame, index }) {
    const shots = shotsOf(project);
    const { first } = shots[Math.min(index, shots.length - 1)];
    return ofCamera(framesOfShots(project, Math.min(frame, first), Math.max(frame, first)));
  },
  run(state, { frame, index }) {
    const { project, shots, shot } = rowAt(state, frame);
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
      return each === shot ? byHand(take) : take;
    });
    return done(state, layTakes(project, shots[low].first, takes));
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

/** A copy follows the shot in place of what was there, so that later shots stay with the music. Or it takes the place and length of the shot at `onto`. */
export const duplicateShot = defineEdit({
  id: 'shots.duplicate',
  label: 'Duplicate shot',
  params: z.extend(inShot, { onto: z.optional(frameParam) }),
  ...onShots(0, 0),
  footprint({ project }, params) {
    const [first, last] = framesOfCopy(project, params);
    return ofCamera([first, last < lastFrameOfProject(project) ? last : NO_END]);
  },
  run(state, params) {
    const { project, shots, shot } = rowAt(state, params.frame);
    const [first, last] = framesOfCopy(project, params);
    if (first === shot.first) return state;
    const inTheWay = shots.find((each) => each.locked && each.first <= last && each.last >= first);
    if (inTheWay) throw lockedError(inTheWay);
    const copy = byHand({ ...lift(project, shot), locked: false });
    return done(state, layTakes(project, first, [retimed(copy, last - first + 1)]));
  },
});

/** The shot before it fills its time, or the one after if that one is locked or there is none. */
export const removeShot = defineEdit({
  id: 'shots.remove',
  label: 'Remove shot',
  params: inShot,
  ...onShots(1, 1),
  run(state, { frame }) {
    const { project, shots, shot } = rowAt(state, frame);
    const beside = [shots[shot.index - 1], shots[shot.index + 1]].filter((each) => each !== undefined);
    if (beside.length === 0) return state;
    const other = beside.find(({ locked }) => !locked);
    if (!other) throw lockedError(beside[0]);
    const take = lift(project, other);
    const length = lengthOf(take) + shot.last - shot.first + 1;
    return done(state, layTakes(project, Math.min(shot.first, other.first), [retimed(take, length)]));
  },
});

/** The same shot from the other side of its dancers, wherever on the stage they are. */
export const mirrorShot = defineEdit({
  id: 'shots.mirror',
  label: 'Mirror shot',
  params: inShot,
  ...ON_SHOT,
  run(state, { frame }, models) {
    const { project, shot } = rowAt(state, frame);
    const take = lift(project, shot);
    const keys = mirrorColumns('camera', keysIn(take.camera));
    const follows = take.parent !== undefined && keysIn(take.parent).values.some((anchor) => anchor >= 0);
    const subject = subjectOf(project, models, shot);
    const middleAt = (at: number): number => {
      const cast = onStage(performancesOf(project, models, [at, at], subject), [at, at]);
      return cast.reduce((sum, dancer) => sum + partAt(dancer, 'neck', at)[0] / cast.length, 0);
    };
    const samples = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => Math.round(shot.first + share * (shot.last - shot.first)));
    const middles = samples.map((at) => (follows ? 0 : middleAt(at)));
    const middle = middles.reduce((sum, x) => sum + x) / middles.length;
    // The mirror travels with the dancers, so that a shot which tracks them still does.
    const drift = middles.reduce((sum, x, index) => sum + (x * (index - 2)) / 2, 0);
    keys.frames.forEach((at, key) => {
      keys.values[key * 8] += 2 * (middle + drift * ((at + 0.5) / lengthOf(take) - 0.5));
    });
    return done(state, layTakes(project, shot.first, [byHand({ ...take, camera: putKeys(take.camera, keys) })]));
  },
});

function noting(state: EditState, frame: number, change: Partial<Shot>): EditState {
  const { project, shots, shot } = rowAt(state, frame);
  const noted = withShotNotes(project, shots.with(shot.index, { ...shot, ...change }));
  return noted === project ? state : { ...state, project: noted };
}

export const nameShot = defineEdit({
  id: 'shots.name',
  label: 'Name shot',
  params: z.extend(inShot, { name: z.string() }),
  ...ON_SHOT,
  footprint: nothing,
  run: (state, { frame, name }) => noting(state, frame, { name }),
});

export const lockShot = defineEdit({
  id: 'shots.lock',
  label: 'Lock or unlock shot',
  params: z.extend(inShot, { locked: z.boolean() }),
  ...ON_SHOT,
  footprint: nothing,
  run: (state, { frame, locked }) => noting(state, frame, { locked }),
});

const snapParams = z.object({ range: z.optional(rangeParam), step: z.optional(z.enum(['beat', 'bar'])) });

/** Slides each cut to the nearest beat. One stays if it bounds a locked shot, or if a nearer cut has that beat. */
export const snapCuts = defineEdit({
  id: 'shots.snap',
  label: 'Snap cuts to beats',
  params: snapParams,
  notesShots: true,
  footprint: ({ project }, { range = [0, NO_END] }) => ofCamera(framesOfShots(project, range[0] - 1, range[1])),
  run(state, { range, step }) {
    const { project } = state;
    const [grid, shots] = [gridOf(project), shotsOf(project)];
    if (!grid) throw new InputError(say('shot.noBeats'));
    const starts = [...shots.map(({ first }) => first), shots[shots.length - 1].last + 1];
    const moves = shots
      .filter(({ index, locked }) => index > 0 && !locked && !shots[index - 1].locked)
      .filter(({ first }) => !range || (first >= range[0] && first <= range[1]))
      .map(({ index, first }) => ({ index, by: nearestBeat(grid, first, step) - first }))
      .sort((a, b) => Math.abs(a.by) - Math.abs(b.by));
    for (const { index, by } of moves) {
      if (starts[index] + by > starts[index - 1] && starts[index] + by < starts[index + 1]) starts[index] += by;
    }
    const count = shots.filter(({ index, first }) => starts[index] !== first).length;
    const notes = [say('shot.snapped', { count })];
    if (count === 0) return { ...state, notes };
    const takes = shots.map((shot) => retimed(lift(project, shot), starts[shot.index + 1] - starts[shot.index]));
    return { ...done(state, layTakes(project, 0, takes)), notes };
  },
});
