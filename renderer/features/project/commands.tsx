import { defineCommands } from '../../commands/command.ts';
import { packProject, saveProject } from '../../editor/project/save.ts';
import { offerRecovery } from './recovery-dialog.tsx';

export const projectCommands = defineCommands({
  'project.save': { title: 'Save', keys: ['Mod+S'], run: () => saveProject() },
  'project.saveAs': { title: 'Save as…', keys: ['Mod+Shift+S'], run: () => saveProject({ as: true }) },
  'project.pack': { title: 'Pack with its models…', run: packProject },
  'project.recover': { title: 'Recover unsaved work…', run: () => offerRecovery(true) },
});
