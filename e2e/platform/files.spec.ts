import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeCp932, encodeCp932 } from '../../formats/text/cp932.ts';
import { writeFiles } from '../../tests/host/write-files.ts';
import { SETTINGS } from '../support/editor.ts';
import { expect, startBare, test } from './bare-platform.ts';

const FOLDER = 'ミク #1 100% ？';

test.beforeEach(({ editor }) => {
  writeFiles(editor.folder, `${FOLDER}/m.pmx`, `${FOLDER}/tex/a.png`, `${FOLDER}/ReadMe.txt`, 'shared/b.png');
});

/** A real drop from the desktop, as the browser receives it. */
async function drop(editor, ...paths) {
  const session = await editor.page.context().newCDPSession(editor.page);
  const data = { items: [], files: paths.map((path) => join(editor.folder, path)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
  await editor.page.waitForFunction(() => window.seen.dropped !== undefined);
}

test('a file of the command line finds its assets and readme, and a changed texture is read anew', async ({
  editor,
}) => {
  await startBare(editor, `${FOLDER}/m.pmx`);
  const read = (storedPath) =>
    editor.page.evaluate(async (path) => {
      const [model] = await window.platform.launchFiles();
      const file = path === '' ? (await model.readmes())[0] : await model.findAsset(path);
      return file && new TextDecoder().decode(await file.read());
    }, storedPath);
  expect(await read('Tex\\A.PNG')).toBe(`${FOLDER}/tex/a.png`);
  expect(await read('..\\shared\\b.png')).toBe('shared/b.png');
  expect(await read('ReadMe.txt')).toBeUndefined();
  expect(await read('')).toBe(`${FOLDER}/ReadMe.txt`);
  writeFileSync(join(editor.folder, FOLDER, 'tex/a.png'), 'repainted');
  expect(await read('Tex\\A.PNG')).toBe('repainted');
});

test('a missing file and a stopped host are InputErrors that name the file', async ({ editor }) => {
  await startBare(editor, 'absent.vmd');
  const file = await editor.page.evaluateHandle(async () => (await window.platform.launchFiles())[0]);
  const failure = () => file.evaluate((chosen) => chosen.read().catch((error) => `${error.name} ${error.message}`));
  expect(await failure()).toBe('InputError absent.vmd: There is no such file.');
  await editor.stop();
  expect(await failure()).toMatch(/^InputError absent.vmd: Butai's background process has stopped/);
});

test('a dropped folder is listed whole, and its model finds what was dropped with it', async ({ editor }) => {
  writeFiles(editor.folder, ...Array.from({ length: 120 }, (_, n) => `${FOLDER}/many/${n}.bmp`), `${FOLDER}/._m.pmx`);
  await startBare(editor);
  await drop(editor, FOLDER, 'shared');
  const found = await editor.page.evaluate(async () => {
    const [folder] = await window.seen.dropped;
    const listed = await folder.list();
    const model = listed.find((entry) => entry.relativePath === 'm.pmx').file;
    const files = [await model.findAsset('TEX\\a.png'), await model.findAsset('..\\shared\\b.png')];
    const text = async (file) => new TextDecoder().decode(await file.read());
    return [listed.length, ...(await Promise.all([...files, ...(await model.readmes())].map(text)))];
  });
  expect(found).toEqual([123, `${FOLDER}/tex/a.png`, 'shared/b.png', `${FOLDER}/ReadMe.txt`]);
});

test('loose dropped files find each other by name, and nothing else', async ({ editor }) => {
  await startBare(editor);
  await drop(editor, `${FOLDER}/m.pmx`, `${FOLDER}/tex/a.png`);
  const found = await editor.page.evaluate(async () => {
    const [model] = await window.seen.dropped;
    return [model.path, (await model.findAsset('tex\\a.png'))?.name, await model.findAsset('..\\shared\\b.png')];
  });
  expect(found).toEqual([undefined, 'a.png', undefined]);
});

test('settings outlive a restart, and module workers run under the content policy', async ({ editor }) => {
  await startBare(editor);
  await editor.page.evaluate(() => window.platform.saveSettings({ language: 'ja', gone: 1 }));
  await editor.page.evaluate(() => window.platform.saveSettings({ gone: undefined }));
  await startBare(editor);
  const { hasAdapter: _, ...settings } = await editor.page.evaluate(() => window.platform.loadSettings());
  expect(settings).toEqual({ ...SETTINGS, language: 'ja' });
  expect(await editor.page.evaluate(() => window.askWorker())).toBe('from a worker');
});

test('the close guard asks before the window closes', async ({ editor }) => {
  const { page } = editor;
  await startBare(editor);
  await page.getByRole('button').click();
  await page.evaluate(() => window.platform.setCloseGuard({ message: '', detail: '', close: '', stay: '' }));
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await page.evaluate(() => window.platform.setCloseGuard(undefined));
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
});

test("the page spells all of CP932 as a script does, from the browser's own table", async ({ editor }) => {
  const spell = ({ decodeCp932: decode, encodeCp932: encode } = window.cp932) =>
    Array.from({ length: 0x10000 }, (_, code) => [
      decode(Uint8Array.of(code >> 8, code & 0xff)),
      encode(String.fromCharCode(code)).join(),
    ]).join('\n');
  await startBare(editor);
  const [inPage, here] = [await editor.page.evaluate(spell), spell({ decodeCp932, encodeCp932 })].map((all) =>
    all.split('\n'),
  );
  expect(here.length).toBeGreaterThanOrEqual(0x10000);
  expect(here.filter((line, index) => line !== inPage[index]).slice(0, 20)).toEqual([]);
});
