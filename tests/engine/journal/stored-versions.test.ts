import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withTrack } from '../../../engine/document/project.ts';
import { readJournal } from '../../../engine/journal/read-journal.ts';
import { openSettings } from '../../../host/settings.ts';
import { plain, sampleProject, trackWith } from '../../fixtures/sample-project.ts';
import { temporaryFolder } from '../../host/temporary-folder.ts';

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);

test('a journal of version 1 opens whole', () => {
  const { project, view } = readJournal(new Uint8Array(readFileSync(fixture('version-1.journal'))));
  expect(plain(project)).toEqual(plain(withTrack(sampleProject(), 'scene', trackWith('light', '', [7]))));
  expect(view.frame).toBe(7);
});

test('settings of version 1 open whole', async () => {
  const home = temporaryFolder();
  copyFileSync(fixture('version-1.settings.json'), join(home, 'settings.json'));
  expect(await openSettings(home).load()).toEqual({ autoKey: false, layouts: { window: { top: 70, time: 30 } } });
});
