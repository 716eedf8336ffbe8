import { selectedTracks } from '../../../engine/document/selection.ts';
import { changeSettings, useSettings } from '../../base/state/settings.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { edit, timelineState } from '../../editor/state/editor.ts';
import { posedModel } from '../../editor/state/picked.ts';
import { showTool } from '../../editor/tools/open-tool.ts';
import { applyAtOnce } from '../../ui/drag.ts';
import { beginBetween, SHARE_STEP } from './between.ts';
import { FollowTool } from './follow-tool.tsx';

const onPosed = commandsFor(posedModel);

const between = (title: string, shareFrom: (start: number) => number): Command =>
  onPosed(title, (posed) => applyAtOnce(beginBetween(posed), shareFrom));

function hasBoneKeys(): boolean {
  const { project, selection } = timelineState();
  return selectedTracks(project, selection).some(({ track }) => track.kind === 'bone');
}

export const animatingCommands = defineCommands({
  'keys.autoEase': { title: 'Auto-ease', ...settingSwitch(useSettings, changeSettings, 'autoEase') },
  'curves.automatic': { title: 'Automatic curves', enabled: hasBoneKeys, run: () => edit('keys.ease', {}) },
  'between.half': between('In-between: halfway', () => 0.5),
  'between.previous': between('In-between: nearer the previous key', (start) => start - SHARE_STEP),
  'between.next': between('In-between: nearer the next key', (start) => start + SHARE_STEP),
  'pose.followThrough': onPosed('Follow through…', () => showTool((close) => <FollowTool close={close} />)),
});

export const ANIMATING_MENU = [['between.half', 'between.previous', 'between.next'], ['pose.followThrough']] as const;
