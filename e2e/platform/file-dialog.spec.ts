import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../tests/host/write-files.ts';
import { expect, startBare, test } from './bare-platform.ts';

const MOTIONS = { label: 'Motions', extensions: ['vmd'] };

const chooseFiles = (page, folder = false) =>
  page.evaluate(async (options) => (await window.platform.chooseFiles(options)).map((file) => file.name), {
    title: 'Open files',
    filters: [MOTIONS],
    folder,
  });
const saveText = (page, text) =>
  page.evaluate(
    async ([filter, content]) => {
      const target = await window.platform.chooseTarget({ title: 'Export', name: 'dance.vmd', filter });
      await target?.write(new TextEncoder().encode(content));
      return target?.name;
    },
    [MOTIONS, text],
  );
const rows = (page) => page.getByRole('listbox').getByRole('option');
const names = (page) => rows(page).evaluateAll((all) => all.map((row) => row.ariaLabel));

async function type(page, text) {
  await page.getByLabel('File name or full path').fill(text);
  await page.keyboard.press('Enter');
}

test.beforeEach(async ({ editor }) => {
  writeFiles(editor.folder, 'a2.vmd', 'a10.VMD', '<b>踊り #%.vmd', 'notes.txt', '.hidden.vmd', 'more/inner.vmd');
  await startBare(editor);
});

test('browses, filters and selects with the mouse, and remembers the folder across a restart', async ({ editor }) => {
  const { page } = editor;
  const chosen = chooseFiles(page);
  await type(page, editor.folder);
  await expect.poll(() => names(page)).toEqual(['more', '<b>踊り #%.vmd', 'a2.vmd', 'a10.VMD']);
  await page.getByLabel('File type').selectOption('All files');
  await page.getByLabel('Filter by name').fill('NOTE');
  await expect.poll(() => names(page)).toEqual(['notes.txt']);
  await page.getByLabel('Filter by name').fill('');
  await rows(page).first().dblclick();
  await expect.poll(() => names(page)).toEqual(['inner.vmd']);
  await page.getByLabel('Current folder').getByRole('button', { name: 'work' }).click();
  await page.getByRole('option', { name: '踊り' }).click();
  await page.getByRole('option', { name: 'a10.VMD' }).click({ modifiers: ['ControlOrMeta'] });
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  expect(await chosen).toEqual(['<b>踊り #%.vmd', 'a10.VMD']);

  await startBare(editor);
  const again = chooseFiles(page);
  await page.getByRole('option', { name: 'a2.vmd' }).dblclick();
  expect(await again).toEqual(['a2.vmd']);
});

test('works by keyboard alone, keeps its keys from the page, and gives the focus back', async ({ editor }) => {
  const { page } = editor;
  await page.getByRole('button', { name: 'Behind' }).focus();
  const chosen = chooseFiles(page);
  await type(page, join(editor.folder, 'more'));
  await expect.poll(() => names(page)).toEqual(['inner.vmd']);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Backspace');
  await expect(rows(page)).toHaveCount(4);
  for (const key of ['a', 'Shift+ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(await chosen).toEqual(['a2.vmd', 'a10.VMD']);

  const cancelled = chooseFiles(page);
  await expect(page.getByLabel('File name or full path')).toBeFocused();
  await page.keyboard.press('Escape');
  expect(await cancelled).toEqual([]);
  expect(await page.evaluate(() => window.seen.keys)).toEqual([]);
  await expect(page.getByRole('button', { name: 'Behind' })).toBeFocused();
});

test('says when a typed path does not exist, and takes several in quotes', async ({ editor }) => {
  const chosen = chooseFiles(editor.page);
  await type(editor.page, join(editor.folder, 'absent.vmd'));
  await expect(editor.page.getByRole('alert')).toContainText('absent.vmd: There is no such file.');
  await editor.openPaths('notes.txt', 'more/inner.vmd');
  expect(await chosen).toEqual(['notes.txt', 'inner.vmd']);
});

test('chooses a folder, in the language of the moment', async ({ editor }) => {
  await editor.page.evaluate(() => window.switchLanguage('ja', { 'platform.chooseFolder': '選ぶ' }));
  const chosen = chooseFiles(editor.page, true);
  await editor.page.getByLabel('Places').getByRole('button', { name: 'work' }).click();
  await expect.poll(() => names(editor.page)).toEqual(['more']);
  await rows(editor.page).click();
  await editor.page.getByRole('button', { name: '選ぶ' }).click();
  expect(await chosen).toEqual(['more']);
});

test('adds the extension before asking about overwriting, and Enter never replaces', async ({ editor }) => {
  const { page } = editor;
  const saved = saveText(page, 'new');
  await type(page, join(editor.folder, 'nowhere', 'x'));
  await expect(page.getByRole('alert')).toContainText('There is no such folder.');
  await type(page, join(editor.folder, 'a2'));
  await expect(page.getByRole('alert')).toHaveText('a2.vmd: This file already exists. Replace it?');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await type(page, join(editor.folder, 'fresh'));
  expect(await saved).toBe('fresh.vmd');
  expect(readFileSync(join(editor.folder, 'a2.vmd'), 'utf8')).toBe('a2.vmd');
  expect(readFileSync(join(editor.folder, 'fresh.vmd'), 'utf8')).toBe('new');

  const replaced = saveText(page, 'newer');
  expect(new TextDecoder().decode(await editor.saveAs('a2.vmd'))).toBe('newer');
  expect(await replaced).toBe('a2.vmd');
});

test("opens over one of the editor's dialogs, and leaves it open", async ({ editor }) => {
  const { page } = editor;
  await page.evaluate(() => window.showModal());
  await expect(page.getByRole('button', { name: 'Go' })).toBeFocused();
  const saved = saveText(page, 'new');
  await editor.saveAs('a2.vmd');
  expect(await saved).toBe('a2.vmd');
  const cancelled = chooseFiles(page);
  await page.getByRole('option', { name: 'a2.vmd' }).click();
  await page.keyboard.press('Escape');
  expect(await cancelled).toEqual([]);
  await expect(page.getByRole('button', { name: 'Go' })).toBeFocused();
});
