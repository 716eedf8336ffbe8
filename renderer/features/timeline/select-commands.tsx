import { type ReactNode, useState } from 'react';
import type { Project } from '../../../engine/document/project.ts';
import { ALL_FRAMES } from '../../../engine/document/ranges.ts';
import {
  invertSelection,
  selectAfter,
  selectBefore,
  selectColumn,
  selectRange,
  type TrackRef,
} from '../../../engine/document/select-keys.ts';
import {
  countSelected,
  NO_SELECTION,
  type Selection,
  selectClips,
  selectedExtent,
  selectionOf,
  subtractSelection,
  uniteSelections,
} from '../../../engine/document/selection.ts';
import { kindsWhere } from '../../../engine/document/track-kinds.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import type { Command } from '../../commands/command.ts';
import { titleOf } from '../../commands/registry.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { history, timelineState, useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { Choices } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { targetRows } from './chosen-rows.ts';
import { EntryField, isFrame, numberIn } from './entry.tsx';
import { t } from './messages.ts';
import { onSelection } from './on-selection.ts';
import type { Row } from './rows.ts';
import { activeClip, shownTree } from './timeline-state.ts';

const tracksOf = (rows: readonly Row[]): TrackRef[] =>
  rows.flatMap(({ clip, tracks }) => tracks.map(({ id }) => ({ clip, id })));

/** The camera stands for all of the scene's tracks, as in MMD. Its other parts stand only for their own. */
function isOfSubject(row: Row): boolean {
  const { subject } = useFocus.getState();
  return subject !== 'camera' && kindsWhere((kind) => kind.subject === subject).length > 0
    ? row.subject === subject
    : row.clip === activeClip();
}

/** The sets of tracks that a selection command can cover. Folded rows count, and filtered-out rows do not. */
const SCOPES = {
  subjectRows: () => tracksOf(shownTree().filter(isOfSubject)),
  chosenRows: () => tracksOf(targetRows()),
  allRows: () => tracksOf(shownTree()),
};

function selectWhole(tracks: readonly TrackRef[]): void {
  history.select(selectionOf(tracks.map((track) => ({ ...track, ranges: ALL_FRAMES }))));
}

function selecting(
  title: string,
  key: string,
  select: (project: Project, rows: readonly TrackRef[], frame: number) => Selection,
): Command {
  return {
    title,
    keys: [key],
    run: () => history.select(select(timelineState().project, SCOPES.subjectRows(), clock.pause())),
  };
}

/** Toggles the chosen rows' keys at the playhead, like a Shift-click. */
function toggleHere(): void {
  const { project, selection } = timelineState();
  const here = selectColumn(project, SCOPES.chosenRows(), clock.pause());
  const isSelected = countSelected(project, subtractSelection(here, selection)) === 0;
  history.select((isSelected ? subtractSelection : uniteSelections)(selection, here));
}

/** Extends the selection to the playhead over the chosen rows, like a box selection. */
function extendHere(): void {
  const [{ project, selection }, frame] = [timelineState(), clock.pause()];
  const [first, last] = selectedExtent(project, selection) ?? [frame, frame];
  const boxed = selectRange(project, SCOPES.chosenRows(), [Math.min(first, frame), Math.max(last, frame)]);
  history.select(uniteSelections(selection, boxed));
}

/** The range defaults to the loop range, if there is one. */
function RangeDialog({ close }: { close(): void }): ReactNode {
  const [from, to] = usePlayback.getState().range ?? [
    Math.floor(clock.frame),
    Math.max(Math.floor(clock.frame), useEditor.getState().lastFrame),
  ];
  const [[firstText, setFirst], [lastText, setLast]] = [useState(String(from)), useState(String(to))];
  const [scope, setScope] = useState<keyof typeof SCOPES>('subjectRows');
  const [first, last] = [numberIn(firstText), numberIn(lastText)];
  const endsWell = isFrame(last) && last >= first;
  const run = (): void => {
    history.select(selectRange(timelineState().project, SCOPES[scope](), [first, last]));
    close();
  };
  const options = (Object.keys(SCOPES) as (keyof typeof SCOPES)[]).map((value) => ({
    value,
    label: t(`timeline.${value}`),
  }));
  return (
    <Modal
      title={titleOf('select.range')}
      width={360}
      close={close}
      action={{ label: t('timeline.selectAction'), disabled: !isFrame(first) || !endsWell, run }}
    >
      <EntryField first label={t('timeline.fromFrame')} text={firstText} valid={isFrame(first)} onChange={setFirst} />
      <EntryField label={t('timeline.toFrame')} text={lastText} valid={endsWell} onChange={setLast} />
      <Choices label={t('timeline.scope')} value={scope} options={options} onChange={setScope} />
    </Modal>
  );
}

export const selectCommands = {
  'select.all': {
    title: 'Select all keys of the model or camera',
    keys: ['Mod+A'],
    run: () => selectWhole(SCOPES.subjectRows()),
  },
  'select.everything': {
    title: 'Select all keys in the scene',
    keys: ['Mod+Shift+A'],
    run: () => history.select(selectClips(timelineState().project)),
  },
  'select.none': onSelection('Select nothing', ['Escape'], () => history.select(NO_SELECTION)),
  'select.row': {
    title: 'Select the keys of the chosen rows',
    keys: ['Shift+R'],
    run: () => selectWhole(SCOPES.chosenRows()),
  },
  'select.toggle': { title: 'Select or deselect the key at the playhead', keys: ['Y'], run: toggleHere },
  'select.extend': { title: 'Extend the selection to the playhead', keys: ['Shift+Y'], run: extendHere },
  'select.column': selecting('Select keys at the playhead', 'Shift+K', selectColumn),
  'select.before': selecting('Select keys up to the playhead', 'Shift+ArrowLeft', selectBefore),
  'select.after': selecting('Select keys from the playhead on', 'Shift+ArrowRight', selectAfter),
  'select.invert': selecting('Invert the selection', 'Alt+I', (project, rows) =>
    invertSelection(project, rows, history.committed.selection),
  ),
  'select.range': {
    title: 'Select a range…',
    keys: ['Alt+A'],
    run: () => showDialog((close) => <RangeDialog close={close} />),
  },
} satisfies Record<string, Command>;
