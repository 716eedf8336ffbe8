import { InputError } from '../../../../formats/base/message.ts';
import { clipOf, type Project, SCENE_CLIP, trackOf } from '../../../document/project.ts';
import { type FrameRange, type FrameRanges, touches } from '../../../document/ranges.ts';
import { playAlike } from '../../../playback/sampling/compare-tracks.ts';
import { hasCamera, type Shot, shotAt, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import type { EditResult } from '../../edit/define-edit.ts';
import { say } from '../framing/messages.ts';
import { layTakes, takeOf } from '../takes/takes.ts';

const framesOfShot = ({ first, last }: Shot): FrameRange => [first, last];

export function filmsAlike(a: Project, b: Project, range: FrameRange): boolean {
  return (['camera', 'parent'] as const).every((kind) =>
    playAlike(trackOf(a, SCENE_CLIP, kind), trackOf(b, SCENE_CLIP, kind), [range]),
  );
}

/** The locked shots, except for a shot that contains the whole of `aim`. */
export function lockedShots(project: Project, aim?: FrameRange): Shot[] {
  if (!project.shots?.some(({ locked }) => locked)) return [];
  const shots = shotsOf(project);
  const isAimed = (shot: Shot): boolean => aim?.every((frame) => shotAt(shots, frame) === shot) ?? false;
  return shots.filter((shot) => shot.locked && !isAimed(shot));
}

export function lockedError({ index }: Shot): InputError {
  return new InputError(say('shot.locked', { shot: index + 1 }));
}

/** Restores these shots of `before` in `after`: their views, their cuts and their facts. */
export function keepShots(before: Project, after: Project, kept: readonly Shot[]): Omit<EditResult, 'selection'> {
  if (kept.length === 0 || clipOf(before, SCENE_CLIP) === clipOf(after, SCENE_CLIP)) return { project: after };
  const changed = kept.filter((shot) => !filmsAlike(before, after, framesOfShot(shot)));
  const isInPlace = (shot: Shot): boolean => {
    const { first, last, locked } = shotAt(shotsOf(after), shot.first);
    return first === shot.first && last === shot.last && locked && !changed.includes(shot);
  };
  const project = kept
    .filter((shot) => !isInPlace(shot))
    .reduce((next, shot) => layTakes(next, shot.first, [takeOf(before, framesOfShot(shot))]), after);
  return { project, notes: changed.length > 0 ? [say('shot.keptLocked', { count: changed.length })] : [] };
}

/** Marks each shot that a key edit has changed as edited by the user. */
export function markEdited(before: Project, after: Project, ranges: FrameRanges): Project {
  if (clipOf(before, SCENE_CLIP) === clipOf(after, SCENE_CLIP) || !hasCamera(after)) return after;
  const marked = shotsOf(after).map((shot) => {
    const frames = framesOfShot(shot);
    const isChanged = touches(ranges, ...frames) && !filmsAlike(before, after, frames);
    return isChanged ? { ...shot, edited: true, tentative: true } : shot;
  });
  return withShotNotes(after, marked);
}
