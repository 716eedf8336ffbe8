import * as z from 'zod/mini';
import type { Project } from '../../../document/project.ts';
import { frameParam } from '../../../document/schemas.ts';
import { NO_SELECTION } from '../../../document/selection.ts';
import { clamp, nearestTo } from '../../../math/numbers.ts';
import { cutsOf, type Shot, shotAt, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import type { Edit, EditState } from '../../edit/define-edit.ts';
import { framesOfShots, ON_SHOT, ofCamera } from '../../edit/footprint.ts';
import { gridOf, nearestBeat } from '../../music/beat-grid.ts';
import { ofPulls } from './pulls.ts';
import { type Take, takeOf } from './takes.ts';

/** A shot edit identifies its shot by any frame inside it. */
export const inShot = z.object({ frame: frameParam });

/** Clears the selection if the shots changed, since the selected frames would now hold different keys. */
export function done(state: EditState, project: Project): EditState {
  return project === state.project ? state : { project, selection: NO_SELECTION };
}

export function lift(project: Project, { first, last }: Shot): Take {
  return takeOf(project, [first, last]);
}

export const asEdited = (take: Take): Take => ({ ...take, edited: true });

/** Marks the shot that starts on `first` as edited by the user. */
export function asEditedAt(project: Project, first: number): Project {
  return withShotNotes(
    project,
    shotsOf(project).map((shot) => (shot.first === first ? { ...shot, edited: true } : shot)),
  );
}

/** A cut this near to an existing cut or a beat snaps to it, since rounding makes bars differ by a frame. */
export const SNAP_FRAMES = 1;

/** Snaps a cut on `frame` to a nearby existing cut or, with `keepsBeats`, to a nearby beat. */
export function cutNear(project: Project, frame: number, keepsBeats: boolean): number {
  const grid = keepsBeats ? gridOf(project) : undefined;
  const places = [...cutsOf(project), ...(grid ? [nearestBeat(grid, frame)] : [])];
  return nearestTo(places, frame, SNAP_FRAMES) ?? frame;
}

export function isOnBeats(project: Project, shots: readonly Shot[]): boolean {
  const grid = gridOf(project);
  return (
    grid !== undefined &&
    shots.every(({ first }) => first === 0 || Math.abs(nearestBeat(grid, first) - first) <= SNAP_FRAMES)
  );
}

/** The shared fields of edits that change the shot at `frame`, `before` earlier shots and `after` later ones. */
export function onShots(
  before: number,
  after: number,
): Pick<Edit<string, { frame: number }>, 'footprint' | 'aim' | 'locks' | 'notesShots'> {
  return {
    ...ON_SHOT,
    locks: () => 'refuse',
    footprint({ project }, { frame }) {
      const shots = shotsOf(project);
      const at = (by: number): Shot => shots[clamp(shotAt(shots, frame).index + by, 0, shots.length - 1)];
      return [...ofCamera(framesOfShots(project, at(-before).first, at(after).first)), ...ofPulls(project)];
    },
  };
}

export function findShot(
  { project }: EditState,
  frame: number,
): { project: Project; shots: readonly Shot[]; shot: Shot } {
  const shots = shotsOf(project);
  return { project, shots, shot: shotAt(shots, frame) };
}
