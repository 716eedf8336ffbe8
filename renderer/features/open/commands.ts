import { EMPTY_PROJECT } from '../../../engine/document/project.ts';
import { defineCommands } from '../../commands/command.ts';
import { chooseFiles } from '../../files/load.tsx';
import { mayLeaveDocument, startDocument } from '../../project/document.ts';
import { platform } from '../../state/platform.ts';
import { openFiles, openSample } from './open-files.tsx';
import { rememberSample } from './sample.ts';
import { t } from './texts.ts';

export const openCommands = defineCommands({
  'file.new': {
    title: 'New',
    keys: ['Mod+Alt+N'],
    async run() {
      if (!(await mayLeaveDocument())) return;
      rememberSample();
      startDocument(EMPTY_PROJECT, { models: [], images: [] });
    },
  },
  'file.open': {
    title: 'Open…',
    keys: ['Mod+O'],
    run: async () => openFiles(await chooseFiles(t('open.title'), 'supported')),
  },
  'file.openFolder': {
    title: 'Open folder…',
    run: async () =>
      openFiles(await platform().chooseFiles({ title: t('open.folderTitle'), filters: [], folder: true })),
  },
  'file.import': {
    title: 'Import motion…',
    keys: ['Mod+I'],
    run: async () => openFiles(await chooseFiles(t('open.importTitle'), 'motions'), true),
  },
  'file.sample': { title: 'Open sample', run: openSample },
});
