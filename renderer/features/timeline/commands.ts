import { create } from 'zustand';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import { countSelected, NO_SELECTION, selectClips } from '../../../engine/document/selection.ts';
import { type CopiedKeys, copyKeys } from '../../../engine/edits/paste-keys.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { clock } from '../../state/clock.ts';
import { edit, history, useEditor } from '../../state/editor.ts';
import { focusedActor } from '../../state/focus.ts';
import { keyUnkeyed } from '../../state/keying.ts';
import { toast } from '../../state/toasts.ts';
import { keyCurrentView } from '../../state/view.ts';
import { nearestKey } from './pick-keys.ts';
import { t } from './texts.ts';
import { activate, activeRow, useTimeline, visibleRows } from './timeline-state.ts';

const useClipboard = create<{ copied?: CopiedKeys }>(() => ({}));
commandsRead(useClipboard);
commandsRead(useTimeline);

const hasSelection = (): boolean => useEditor.getState().selection.size > 0;

function copy(): void {
  const state = history.committed;
  const copied = copyKeys(state);
  if (!copied) return;
  useClipboard.setState({ copied });
  toast(t('timeline.copied', { count: countSelected(state.project, state.selection) }));
}

/** Keys what waits to be keyed; otherwise the view, or the active row as it stands. */
function setKey(): void {
  const frame = clock.pause();
  const row = activeRow();
  const own = (row?.own ? row : row?.children?.[0])?.own;
  if (!row || own?.kind === 'camera') keyCurrentView();
  else if (!keyUnkeyed(frame) && own) edit('keys.set', { clip: row.clip, ...own, frame });
}

function jumpToKey(title: string, key: string, direction: 1 | -1): Command {
  const run = (): void => {
    const row = activeRow();
    const frame = row && nearestKey(row, clock.pause() + direction, direction);
    if (frame !== undefined && Number.isFinite(frame)) clock.seek(frame);
  };
  return { title, keys: [key], repeats: true, run };
}

function stepRow(title: string, key: string, by: number): Command {
  const run = (): void => {
    const [rows, active] = [visibleRows(), activeRow()];
    const row = rows[(active ? rows.indexOf(active) : 0) + by];
    if (row) activate(row);
  };
  return { title, keys: [key], repeats: true, run };
}

export const timelineCommands = defineCommands({
  'keys.set': { title: 'Set key', keys: ['Enter'], run: setKey },
  'keys.copy': { title: 'Copy keys', keys: ['Mod+C'], enabled: hasSelection, run: copy },
  'keys.cut': {
    title: 'Cut keys',
    keys: ['Mod+X'],
    enabled: hasSelection,
    run() {
      copy();
      edit('keys.delete', {});
    },
  },
  'keys.paste': {
    title: 'Paste keys at the playhead',
    keys: ['Mod+V'],
    enabled: () => useClipboard.getState().copied !== undefined,
    run() {
      const { copied } = useClipboard.getState();
      if (copied) edit('keys.paste', { copied, frame: clock.pause(), actor: focusedActor()?.id });
    },
  },
  'keys.delete': {
    title: 'Delete keys',
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: () => edit('keys.delete', {}),
  },
  'select.all': {
    title: 'Select all keys of the model or camera',
    keys: ['Mod+A'],
    run: () => history.select(selectClips(history.committed.project, [activeRow()?.clip ?? SCENE_CLIP])),
  },
  'select.everything': {
    title: 'Select all keys in the scene',
    keys: ['Mod+Shift+A'],
    run: () => history.select(selectClips(history.committed.project)),
  },
  'select.none': {
    title: 'Select nothing',
    keys: ['Escape'],
    enabled: hasSelection,
    run: () => history.select(NO_SELECTION),
  },
  'play.previousKey': jumpToKey('Previous key', 'Mod+ArrowLeft', -1),
  'play.nextKey': jumpToKey('Next key', 'Mod+ArrowRight', 1),
  'rows.previous': stepRow('Previous row', 'ArrowUp', -1),
  'rows.next': stepRow('Next row', 'ArrowDown', 1),
});
