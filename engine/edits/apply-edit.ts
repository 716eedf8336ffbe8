import { InputError } from '../../formats/message.ts';
import type { Models } from '../animation/evaluator.ts';
import { carryShotNotes } from '../direction/carry-notes.ts';
import { cameraTrack, shotsOf } from '../direction/shots.ts';
import { frameFrom } from '../document/find-keys.ts';
import type { ActorId, Project } from '../document/project.ts';
import type { FrameRange } from '../document/ranges.ts';
import { intersectRanges, NO_END } from '../document/ranges.ts';
import { lastFrameOfTrack } from '../document/track.ts';
import { fromTimelineView, timelineView } from '../mix/timeline-view.ts';
import { confine } from './confine.ts';
import type { Edit, EditResult, EditState } from './edit.ts';
import { rangeFinder, selectedCamera } from './footprint.ts';
import { wholeDances, withStripLengths, withStripPlaces } from './hold-strips.ts';
import { withLongerStrips } from './lengthen-strips.ts';
import { filmsAlike, keepShots, lockedError, lockedShots, markEdited } from './locks.ts';
import { say } from './messages.ts';

export interface EditOptions {
  /** The actors whose open clips are being edited alone, each in its own time. */
  readonly alone?: readonly ActorId[];
  /** Called with the part that is done, from 0 to 1. */
  progress?(part: number): void;
}

/** An edit with checked parameters, and the state that it is given. */
export interface EditCall {
  readonly edit: Edit;
  readonly params: unknown;
  readonly state: EditState;
  readonly inTimeline: boolean;
}

/** Checks the parameters, so that nothing that a file cannot hold enters the document. */
export function prepareEdit(
  edit: Edit,
  given: unknown,
  { project, selection }: EditState,
  alone?: readonly ActorId[],
): EditCall {
  const checked = edit.params.safeParse(given);
  if (!checked.success) throw new InputError(say('edit.badParams', { cause: checked.error.issues[0].message }));
  const params = checked.data;
  const inTimeline = typeof edit.inTimeline === 'object' ? edit.inTimeline.where(params) : Boolean(edit.inTimeline);
  return {
    edit,
    params,
    inTimeline,
    state: { project: inTimeline ? timelineView(project, alone) : project, selection },
  };
}

/** An edit of the whole camera is no work on any one of its shots. */
function isHandwork(project: Project, aim: FrameRange | undefined): boolean {
  if (!aim) return false;
  const track = cameraTrack(project);
  return aim[0] > frameFrom(track, 0) || aim[1] < lastFrameOfTrack(track) || shotsOf(project).length === 1;
}

/** Runs an edit, and holds it to the rules: nothing outside its footprint plays differently, and locked shots stay. */
export function applyEdit(
  edit: Edit,
  given: unknown,
  start: EditState,
  models: Models,
  { alone, progress }: EditOptions = {},
): EditResult {
  const { params, state, inTimeline } = prepareEdit(edit, given, start, alone);
  const before = state.project;
  const result = edit.run(state, params, models, progress);
  if (result.project === before) return { ...result, project: start.project };

  const footprint = edit.footprint(state, params, models);
  const confined = confine(before, result.project, footprint, models);
  const [aim, locks] = [edit.aim?.(state, params), edit.locks?.(params) ?? 'skip'];
  const locked = locks === 'carry' ? [] : lockedShots(before, aim);
  const inTheWay = locks === 'refuse' && locked.find(({ first, last }) => !filmsAlike(before, confined, [first, last]));
  if (inTheWay) throw lockedError(inTheWay);

  const kept = keepShots(before, edit.notesShots ? confined : carryShotNotes(before, confined), locked);
  const marks = !edit.notesShots && locks !== 'carry' && isHandwork(before, aim);
  // Shots that only made room are no more the person's work than they were.
  const { from = NO_END, by = 1 } = result.moved?.push ?? {};
  const worked = intersectRanges(rangeFinder(footprint)({ kind: 'camera' }), [[0, from + by - 1]]);
  const marked = marks ? markEdited(before, kept.project, worked) : kept.project;
  const { selection } = result;
  const restored = inTimeline ? fromTimelineView(start.project, alone, { project: marked, selection }) : marked;
  const held = withStripLengths(start.project, restored);
  const unplaced = [...(alone ?? []), ...(inTimeline && edit.aim === selectedCamera ? wholeDances(state) : [])];
  const placed = inTimeline ? withStripPlaces(start.project, held, models, unplaced) : held;
  const { project, ...longer } =
    result.moved && inTimeline
      ? withLongerStrips(start.project, placed, result.moved, alone)
      : { project: placed, notes: [] };
  const notes = [...(result.notes ?? []), ...(kept.notes ?? []), ...longer.notes];
  return { project, selection, ...(notes.length > 0 && { notes }) };
}
