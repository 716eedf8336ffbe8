import * as z from 'zod/mini';
import { create } from 'zustand';
import type { ClipId } from '../../../engine/document/clip.ts';
import { type Actor, type Project, SCENE_CLIP } from '../../../engine/document/project.ts';
import type { Selection } from '../../../engine/document/selection.ts';
import type { TrackId } from '../../../engine/document/track.ts';
import { isGrouped } from '../../../engine/document/track-kinds.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { timelineView } from '../../../engine/tools/edit/timeline-view.ts';
import type { KeyMove } from '../../../engine/tools/keys/plan-move.ts';
import { latestValue } from '../../../formats/base/memoize.ts';
import { useNameSettings } from '../../base/state/name-language.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { useLanguage } from '../../base/translation/translate.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { shownClip, useAlone, useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { focusedActor, useFocus } from '../../editor/state/focus.ts';
import { usePicked } from '../../editor/state/picked.ts';
import { useToolPreview, withPreview } from '../../editor/state/previewed.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { faceTree, isInUseGroup } from './face-rows.ts';
import { filterRows } from './filter-rows.ts';
import { haveSameRows, refreshRow } from './refresh-rows.ts';
import { type Row, rowTree } from './rows.ts';

export const ROW_HEIGHT = 22;

/** What a drag shows. Only the canvases read it. */
export interface Gesture {
  /** The selection box: its extent in frames, and in pixels down from the first row. */
  readonly box?: { readonly frames: readonly [number, number]; readonly pixels: readonly [number, number] };
  readonly move?: KeyMove;
  /** Whether the document already shows the move. Otherwise it is only drawn. */
  readonly live?: boolean;
  /** The keys that the move lands on, and how many they are. */
  readonly replaced?: { readonly keys: Selection; readonly count: number };
}

export const useGesture = create<Gesture>(() => ({}));

export interface TimelineState {
  /** Whether each group is unfolded, by row id, where the user has changed it. */
  readonly open: Readonly<Record<string, boolean>>;
  /** Like `open`, but used while a search or "only selected" narrows the rows, when groups start unfolded. */
  readonly openNarrowed: Readonly<Record<string, boolean>>;
  readonly search: string;
  /** The rows that "only selected" keeps. It is a snapshot, so that no row vanishes under the pointer. */
  readonly only?: ReadonlySet<string>;
  readonly scrollTop: number;
  /** The row that the arrow keys move from. */
  readonly active?: string;
  /** The ids of chosen rows other than a model's bones and morphs, which are in `usePicked`. */
  readonly chosen: ReadonlySet<string>;
}

export const useTimeline = create<TimelineState>(() => ({
  open: {},
  openNarrowed: {},
  search: '',
  scrollTop: 0,
  chosen: new Set(),
}));

useDocumentCount.subscribe(() =>
  useTimeline.setState({ open: {}, search: '', only: undefined, active: undefined, chosen: new Set() }),
);

export const [useRowFilter, changeRowFilter] = defineSettings(z.object({ onlyKeyedRows: z.catch(z.boolean(), false) }));

export function subscribeToRows(listener: () => void): () => void {
  const stops = [
    useEditor,
    useAssets,
    useTimeline,
    useRowFilter,
    useFocus,
    usePicked,
    useWorkspace,
    useToolPreview,
  ].map((store) => store.subscribe(listener));
  return () => {
    for (const stop of stops) stop();
  };
}

export function narrowRows(changes: Partial<Pick<TimelineState, 'search' | 'only'>>): void {
  useTimeline.setState({ ...changes, openNarrowed: {} });
}

function isNarrowed(): boolean {
  const { search, only } = useTimeline.getState();
  return search.trim() !== '' || only !== undefined;
}

/** The model whose face is being worked on, if the workspace is Face. */
function faceActor(): string | undefined {
  return useWorkspace.getState().workspace === 'face' ? useFocus.getState().actor : undefined;
}

/** Whether a model starts unfolded: one of at most two dancers, or the one whose face is being worked on. */
function startsOpen({ id }: Actor): boolean {
  const [{ project }, { models }] = [useEditor.getState(), useAssets.getState()];
  const performers = performersAmong(project, project.actors, models);
  const leading = performers.length > 0 ? performers : project.actors;
  return id === faceActor() || (leading.length <= 2 && leading.some((actor) => actor.id === id));
}

/** Whether a group is unfolded. The look starts unfolded. */
export function isOpen(row: Row): boolean {
  const { open, openNarrowed } = useTimeline.getState();
  if (isNarrowed()) return openNarrowed[row.id] ?? true;
  return (
    open[row.id] ??
    (isGrouped(row.subject) ||
      isInUseGroup(row) ||
      (row.depth === 0 && row.actor?.kind === 'model' && startsOpen(row.actor)))
  );
}

export function setOpen(rows: readonly Row[], value: boolean): void {
  const table = isNarrowed() ? 'openNarrowed' : 'open';
  useTimeline.setState((state) => ({
    [table]: { ...state[table], ...Object.fromEntries(rows.map(({ id }) => [id, value])) },
  }));
}

function memoized<Value>(inputsNow: () => readonly unknown[], compute: () => Value): () => Value {
  const last = latestValue<Value>();
  return () => last(inputsNow(), compute);
}

let built: { project: Project; models: Models; tree: readonly Row[] } | undefined;

function forgetLabels(): void {
  built = undefined;
}
useLanguage.subscribe(forgetLabels);
useNameSettings.subscribe(forgetLabels);

/** The tree of rows before any filter. */
export function wholeTree(): readonly Row[] {
  const [{ timeline: project }, { models }] = [useEditor.getState(), useAssets.getState()];
  if (built?.project === project && built.models === models) return built.tree;
  const old = built?.models === models && haveSameRows(built.project, project) ? built.tree : undefined;
  built = { project, models, tree: old?.map((row) => refreshRow(row, project)) ?? rowTree(project, models) };
  return built.tree;
}

/** The tree in the workspace's order. The morphs of blocks that a tool is previewing count as in use. */
const orderedTree = memoized(
  () => [wholeTree(), useWorkspace.getState().workspace === 'face' && withPreview().actors],
  () => {
    if (faceActor() === undefined) return wholeTree();
    const project = timelineView(withPreview(), useAlone.getState().actors);
    return faceTree(wholeTree(), project, useAssets.getState().models);
  },
);

export const shownTree = memoized(
  () => [orderedTree(), useTimeline.getState().search, useTimeline.getState().only, useRowFilter.getState()],
  () => filterRows(orderedTree(), { ...useTimeline.getState(), onlyKeyed: useRowFilter.getState().onlyKeyedRows }),
);

function unfold(rows: readonly Row[], list: Row[] = []): Row[] {
  for (const row of rows) {
    list.push(row);
    if (row.children && isOpen(row)) unfold(row.children, list);
  }
  return list;
}

/** The rows that are neither filtered out nor folded away, from the top. */
export const visibleRows = memoized<readonly Row[]>(
  () => [shownTree(), useTimeline.getState().open, useTimeline.getState().openNarrowed, faceActor()],
  () => unfold(shownTree()),
);

export function activate(row: Row): void {
  useTimeline.setState({ active: row.id });
  useFocus.setState(row.actor ? { subject: 'actor', actor: row.actor.id } : { subject: row.subject });
}

/** The active row if it belongs to the subject, and otherwise the subject's first row. */
export function activeRow(): Row | undefined {
  const [{ subject, actor }, { active }] = [useFocus.getState(), useTimeline.getState()];
  const ofSubject = (row: Row): boolean => row.subject === subject && (!row.actor || row.actor.id === actor);
  const rows = visibleRows();
  return rows.find((row) => row.id === active && ofSubject(row)) ?? rows.find(ofSubject);
}

/** The clip of the chosen model or accessory, or else the scene's clip, with the camera and light. */
export function activeClip(): ClipId {
  const actor = focusedActor();
  return actor ? shownClip(actor) : SCENE_CLIP;
}

/** Unfolds a row's groups and makes it active. Returns false if the filters hide it. */
export function revealRow(wanted: (row: Row) => boolean): boolean {
  const pathIn = (rows: readonly Row[]): Row[] => {
    for (const row of rows) {
      const below = row.children ? pathIn(row.children) : [];
      if (row.children ? below.length > 0 : wanted(row)) return [row, ...below];
    }
    return [];
  };
  const path = pathIn(shownTree());
  const last = path.pop();
  if (!last) return false;
  setOpen(path, true);
  activate(last);
  return true;
}

export function revealTrack(clip: ClipId, id: TrackId): void {
  const holds = (row: Row): boolean => row.clip === clip && row.own?.id === id;
  if (revealRow(holds)) return;
  narrowRows({ search: '', only: undefined });
  revealRow(holds);
}
