import { keyAt } from '../../document/find-keys.ts';
import { type Transition, withFinish } from '../../document/finish.ts';
import type { Project } from '../../document/project.ts';
import { nearestTo } from '../../math/numbers.ts';
import { cameraTrack, cutsOf, shotsOf } from '../../playback/scene/shots.ts';
import type { EditResult } from '../edit/define-edit.ts';
import { say } from './messages.ts';

export function oneOnEachFrame(transitions: readonly Transition[]): Transition[] {
  return [...new Map(transitions.map((each) => [each.frame, each])).values()];
}

/** The view that each shot starts with, by its first frame. */
const openingViews = (project: Project): Map<number, string> =>
  new Map(shotsOf(project).map(({ first }) => [first, String(keyAt(cameraTrack(project), first)?.values)]));

/** Returns a function that gives the new frame of an old cut, or undefined if it is gone. */
function cutFinder(before: Project, after: Project): (cut: number) => number | undefined {
  const [old, now] = [openingViews(before), openingViews(after)];
  const [oldStarts, starts] = [[...old.keys()], [...now.keys()]];
  const changed = starts.filter((frame) => old.get(frame) !== now.get(frame));
  const startOfShot = (first: number): number | undefined =>
    now.get(first) === old.get(first)
      ? first
      : nearestTo(
          changed.filter((frame) => now.get(frame) === old.get(first)),
          first,
        );
  return (cut) => {
    // A shot that has become the first trades its cut with the shot that was.
    const ofShot = startOfShot(cut) === 0 ? startOfShot(0) : startOfShot(cut);
    const at = oldStarts.indexOf(cut);
    const inReach = starts.filter((frame) => frame > oldStarts[at - 1] && frame < (oldStarts[at + 1] ?? Infinity));
    return ofShot || nearestTo(inReach, cut);
  };
}

/**
 * After any edit, keeps each transition that was on a cut at the start of its shot. If the shot is gone, it takes the
 * nearest cut within the two shots that it lay between, and failing that stays on its frame.
 */
export function carryTransitions(before: Project, after: Project): Omit<EditResult, 'selection'> {
  const [old, transitions] = [before.finish?.transitions, after.finish?.transitions];
  if (!old || old.length !== transitions?.length || cameraTrack(before) === cameraTrack(after))
    return { project: after };
  const [moved, oldCuts, cuts] = [cutFinder(before, after), new Set(cutsOf(before)), new Set(cutsOf(after))];
  const carried = transitions.map((each, at) => {
    const isPlaced = !oldCuts.has(old[at].frame) || (each.frame !== old[at].frame && cuts.has(each.frame));
    return isPlaced ? each : { ...each, frame: moved(old[at].frame) ?? each.frame };
  });
  const count = carried.filter(({ frame }, at) => oldCuts.has(old[at].frame) && !cuts.has(frame)).length;
  return {
    project: withFinish(after, { transitions: oneOnEachFrame(carried) }),
    notes: count > 0 ? [say('finish.offCut', { count })] : [],
  };
}
