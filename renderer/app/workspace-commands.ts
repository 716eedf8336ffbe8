import { type Command, defineCommands } from '../commands/command.ts';
import { commandsRead } from '../commands/registry.ts';
import { settingSwitch } from '../commands/setting-switch.ts';
import { currentModel } from '../editor/state/focus.ts';
import { enterWorkspace, useWorkspace, type Workspace } from '../editor/state/workspace.ts';
import { changeAppearance, useAppearance } from '../ui/appearance.ts';

commandsRead(useWorkspace);

function workspaceCommand(title: string, key: string, workspace: Workspace): Command {
  return {
    title,
    keys: [key],
    enabled: () => workspace === 'camera' || currentModel() !== undefined,
    checked: () => useWorkspace.getState().workspace === workspace,
    run: () => enterWorkspace(workspace),
  };
}

function timeViewCommand(title: string, key: string, timeView: 'keys' | 'graph'): Command {
  return {
    title,
    keys: [key],
    checked: () => useWorkspace.getState().timeView === timeView,
    run: () => useWorkspace.setState({ timeView }),
  };
}

export const workspaceCommands = defineCommands({
  'workspace.camera': workspaceCommand('Camera workspace', '1', 'camera'),
  'workspace.motion': workspaceCommand('Motion workspace', '2', 'motion'),
  'workspace.face': workspaceCommand('Face workspace', '3', 'face'),
  'time.keys': timeViewCommand('Timeline of keys', '4', 'keys'),
  'time.graph': timeViewCommand('Graph editor', '5', 'graph'),
  'time.songRow': { title: 'Row of the song', ...settingSwitch(useAppearance, changeAppearance, 'songRow') },
  'time.shotRow': { title: 'Row of shots', ...settingSwitch(useAppearance, changeAppearance, 'shotRow') },
});
