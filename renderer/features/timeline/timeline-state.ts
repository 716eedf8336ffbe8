import { create } from 'zustand';
import type { ClipId } from '../../../engine/document/clip.ts';
import type { TrackId } from '../../../engine/document/track.ts';
import { useAssets } from '../../state/assets.ts';
import { useEditor } from '../../state/editor.ts';
import { useFocus } from '../../state/focus.ts';
import { type Row, rowTree } from './rows.ts';

export const ROW_HEIGHT = 22;

/** A box that is being dragged: frames across, and pixels down from the first row. */
export interface Box {
  readonly frames: readonly [number, number];
  readonly pixels: readonly [number, number];
}

export interface TimelineState {
  /** Groups that the person has folded or unfolded. */
  readonly open: Readonly<Record<string, boolean>>;
  readonly scrollTop: number;
  /** The row that the arrow keys move from. */
  readonly active?: string;
  readonly box?: Box;
}

export const useTimeline = create<TimelineState>(() => ({ open: {}, scrollTop: 0 }));

/** A lone model starts unfolded. */
export function isOpen(row: Row): boolean {
  const alone = row.depth === 0 && useEditor.getState().project.actors.length <= 2;
  return useTimeline.getState().open[row.id] ?? (alone && row.actor?.kind === 'model');
}

export function setOpen(rows: readonly Row[], value: boolean): void {
  useTimeline.setState(({ open }) => ({ open: { ...open, ...Object.fromEntries(rows.map(({ id }) => [id, value])) } }));
}

let cached: { inputs: readonly unknown[]; tree: readonly Row[]; visible: readonly Row[] } | undefined;

function rows(): NonNullable<typeof cached> {
  const [{ project }, { models }] = [useEditor.getState(), useAssets.getState()];
  const inputs = [project, models, useTimeline.getState().open];
  if (!cached?.inputs.every((input, index) => input === inputs[index])) {
    const unfold = (row: Row): Row[] => [row, ...(row.children && isOpen(row) ? row.children.flatMap(unfold) : [])];
    const tree = rowTree(project, models);
    cached = { inputs, tree, visible: tree.flatMap(unfold) };
  }
  return cached;
}

/** Those that are not folded away, from the top. */
export function visibleRows(): readonly Row[] {
  return rows().visible;
}

export function activate(row: Row): void {
  useTimeline.setState({ active: row.id });
  useFocus.setState(row.actor ? { subject: 'actor', actor: row.actor.id } : { subject: row.subject });
}

/** The row that was chosen, while it belongs to the subject; otherwise the subject's first. */
export function activeRow(): Row | undefined {
  const { subject, actor } = useFocus.getState();
  const ofSubject = visibleRows().filter((row) => row.subject === subject && (!row.actor || row.actor.id === actor));
  return (
    ofSubject.find(({ id }) => id === useTimeline.getState().active) ?? ofSubject.find(({ look }) => look !== 'shots')
  );
}

/** Unfolds the way to a track's row, and makes it the active one. */
export function revealTrack(clip: ClipId, id: TrackId): void {
  const holds = (row: Row): boolean =>
    row.clip === clip && row.look !== 'shots' && row.tracks.some((each) => each.id === id);
  const path: Row[] = [];
  for (let row = rows().tree.find(holds); row; row = row.children?.find(holds)) path.push(row);
  const last = path.pop();
  setOpen(path, true);
  if (last) activate(last);
}
