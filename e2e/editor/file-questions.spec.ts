import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { boneKey, morphKey, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { walkerBvh } from '../../tests/support/walker.ts';
import { AXE, axeChecks } from '../support/axe.ts';
import { startWithCommands } from '../support/commands.ts';
import { stiffDancer, writeFiles } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';

const dance = (last) =>
  vmdWith(
    trackWith('bone', 'センター', [boneKey(0), boneKey(last, [0, -1, 0])]),
    trackWith('morph', 'ない', [morphKey(0, 0), morphKey(last, 1)]),
  );

test('axe finds nothing serious in the dialogs that only files raise @long', async ({ editor, page }) => {
  const [a, b] = ['A', 'B'].map((name) => stiffDancer({ name }));
  writeFiles(editor, {
    'a.pmx': a,
    'b.pmx': b,
    'two.zip': zipSync({ 'a.pmx': a, 'b.pmx': b }),
    'one.vmd': dance(30),
    'other.vmd': dance(40),
    'walk.bvh': walkerBvh(),
    'show.pmm': 'not yet',
  });
  const { run, idle } = await startWithCommands(editor);
  const { faults, check } = axeChecks(page);
  const dialog = page.getByRole('dialog').last();
  /** Checks the dialog that holds the text, and answers it with a key. */
  const answer = async (text, key = 'Escape') => {
    await expect(dialog).toContainText(text);
    await page.evaluate(AXE);
    await check(text, '[role="dialog"]');
    await page.keyboard.press(key);
    await idle();
  };
  const open = async (command, ...paths) => {
    await run(command);
    await editor.openPaths(...paths);
  };

  await run('file.new');
  await open('file.open', 'two.zip');
  await answer('What should be opened');
  await open('file.open', 'a.pmx', 'b.pmx', 'one.vmd');
  await answer('Who gets which motion?', 'Enter');
  await open('file.import', 'other.vmd');
  await answer('Replace');
  await open('file.import', 'walk.bvh');
  await answer('Import walk.bvh');

  await run('panel.problems');
  await page.getByText('has no morph').click();
  await page.getByRole('button', { name: 'Map…' }).click();
  await answer('ない');

  await run('export.pmm');
  await page.keyboard.press('Enter');
  await page.getByTestId('file-dialog-path').fill(join(editor.folder, 'show.pmm'));
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('file-dialog-replace')).toBeVisible();
  await check('overwrite', '[role="dialog"], [role="alertdialog"]');
  await page.getByTestId('file-dialog-replace').click();
  await answer('show.pmm was written');

  writeFiles(editor, { 'all/A.vmd': 'in the way' });
  await run('export.everything');
  await dialog.getByRole('textbox').first().fill('all');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Choose folder' }).click();
  await answer('all/A.vmd');

  await run('project.save');
  await editor.saveAs('show.butai');
  await idle();
  appendFileSync(join(editor.folder, 'show.butai'), ' ');
  await run('marker.add', 'project.save');
  await answer('show.butai');
  await run('file.new');
  await answer('Discard changes');

  await editor.stop('SIGKILL');
  editor.errors.length = 0;
  rmSync(join(editor.folder, 'b.pmx'));
  await editor.start();
  await answer('Recover unsaved work', 'Enter');
  await page.getByRole('region', { name: 'Problems' }).getByText('b.pmx').click();
  await expect(page.getByRole('button', { name: 'Find…' })).toBeVisible();
  await check('missing file', 'html');
  expect(faults).toEqual([]);
});
