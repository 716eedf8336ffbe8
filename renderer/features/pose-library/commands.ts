import { commandsFor, defineCommands } from '../../commands/command.ts';
import { motionModel, showPoseTab } from '../../editor/state/pose-tab.ts';
import { addFolders, savePose } from './change-library.tsx';

const onModel = commandsFor(motionModel);

export const libraryCommands = defineCommands({
  'poses.show': onModel('Pose library', () => showPoseTab('library')),
  'poses.save': onModel('Save the pose to the library…', savePose),
  'poses.addFolder': onModel('Add a folder of poses…', addFolders),
});

export const LIBRARY_MENU = ['poses.show', 'poses.save', 'poses.addFolder'] as const;
