import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { AXE, axeChecks } from '../support/axe.ts';
import { boundShortcuts, listCommands, shortcutRows, startWithCommands } from '../support/commands.ts';
import { cameraFile, shareOf, writeFiles } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { workOnlyWhenLookedAt } from '../support/paused-work.ts';
import { editorWindow } from '../support/window.ts';

/** Commands that lead to each state in which some dialog can be opened. */
const STATES = {
  camera: ['workspace.camera', 'marker.add', 'select.all', 'keys.copy'],
  graph: ['time.graph', 'view.free', 'path.show', 'span.toggle'],
  music: ['span.toggle', 'time.keys', 'music.show'],
  motion: ['workspace.motion', 'rows.search', 'pose.pickAll', 'select.all', 'keys.copy'],
  hands: ['hands.show'],
  library: ['poses.show'],
  clips: ['time.clips', 'layers.add'],
  face: ['time.keys', 'workspace.face'],
  pair: ['actor.duplicate'],
};

test('axe finds nothing serious in any workspace or dialog @long', async ({ editor, page }) => {
  await workOnlyWhenLookedAt(page);
  const { table, run, idle } = await startWithCommands(editor);
  await page.evaluate(AXE);
  const { faults, check } = axeChecks(page);

  // A command that opens a dialog says so with an ellipsis.
  const unseen = new Set(table.filter(({ title }) => title.endsWith('…')).map(({ id }) => id));
  const titles = new Set();
  const checkDialog = async (id) => {
    await expect(page.getByRole('dialog'), id).toBeVisible();
    const isFiles = (await page.getByTestId('file-dialog').count()) > 0;
    const title = isFiles ? 'files' : id;
    if (!titles.has(title)) await check(id, '[role="dialog"], .tool-panel');
    titles.add(title);
    unseen.delete(id);
    do await page.keyboard.press('Escape');
    while ((await idle()) > 0);
  };
  await run('palette.open');
  await checkDialog('palette.open');
  for (const [index, [name, ids]] of Object.entries(STATES).entries()) {
    await run(index % 2 ? 'theme.light' : 'theme.dark', ...ids);
    await check(name, 'html');
    for (const { id, enabled } of await listCommands(page)) {
      // A lip tool goes to the Face workspace, which would end this state.
      const leaves = id.startsWith('lips.') && name !== 'face';
      if (!enabled || !unseen.has(id) || leaves || id === 'project.recover') continue;
      await run(id);
      await checkDialog(id);
    }
  }
  await run('workspace.camera', 'section.split');
  await check('sections', 'html');
  await run('section.rename');
  await checkDialog('section.rename');
  await run('workspace.face', 'expressions.save');
  await page.keyboard.type('Smile\n');
  await idle();
  await run('expressions.apply');
  await checkDialog('expressions.apply');
  await run('workspace.face', 'lips.fromLyrics');
  await page.getByRole('button', { name: /^Tap the \d+/ }).click();
  await checkDialog('tapping');
  await page.getByRole('slider', { name: /^Lips/ }).first().click();
  await check('syllable', 'html');
  await page.getByRole('complementary', { name: 'Face' }).getByRole('button', { name: 'Expressions' }).click();
  await page.getByRole('button', { name: 'Laugh' }).click();
  await check('expressions', 'html');
  await page.getByRole('menuitem', { name: 'View' }).click();
  await check('menu', '[role="menu"]');
  await editor.stop('SIGKILL');
  await editor.start();
  await page.evaluate(AXE);
  await checkDialog('project.recover');
  expect(faults).toEqual([]);
  expect([...unseen], 'dialogs that no state opened').toEqual([]);
});

/** Shortcuts that several commands share. What is selected (blocks, a strip, a bone, a morph or keys) decides which one runs. */
const SHARED_ON_PURPOSE = {
  'Ctrl D': ['Duplicate the strip', 'Move or duplicate keys…'],
  Delete: ['Delete the blocks', 'Remove the strip', 'Delete keys'],
  Backspace: ['Delete the blocks', 'Remove the strip', 'Delete keys'],
  'Alt ←': ['Move the blocks a frame earlier', 'Move the strip a frame earlier', 'Nudge keys earlier'],
  'Alt →': ['Move the blocks a frame later', 'Move the strip a frame later', 'Nudge keys later'],
  'Ctrl C': ['Copy the blocks', 'Copy keys'],
  'Ctrl V': ['Paste blocks at the playhead', 'Paste keys at the playhead'],
  'Ctrl B': ['Split the block at the playhead', 'Split the strip at the playhead'],
  'Ctrl ←': ['Select the previous block', 'Previous key'],
  'Ctrl →': ['Select the next block', 'Next key'],
  'Ctrl A': ['Select the whole row', 'Select all keys of the model or camera'],
  'Shift →': ['Select the later blocks too', 'Select keys from the playhead on'],
  Esc: ['Select no blocks', 'Select nothing'],
  F2: ['Retype the syllables', 'Rename…', 'Name the shot…'],
  Enter: ['Key the picked bones', 'Key the picked morphs', 'Set key'],
};

test('the keyboard alone reaches every panel, and does what the pointer does @long', async ({ editor, page }) => {
  await workOnlyWhenLookedAt(page);
  await editor.start();
  const window = editorWindow(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const palette = async (title) => {
    await press('Control+k');
    await expect(page.getByRole('combobox', { name: 'Search commands' })).toBeFocused();
    await page.keyboard.insertText(title);
    await expect(page.getByRole('option', { selected: true, name: title })).toBeVisible();
    await press('Enter');
  };
  const rows = page.getByRole('tree');
  await expect(window.row('Butai')).toBeVisible();

  await test.step('the song and the shots leave six rows of keys at 1280 x 720', async () => {
    await expect.poll(async () => (await rows.boundingBox()).height).toBeGreaterThan(6 * 22);
  });

  await test.step('F6 goes round the panels, from a field too, and the focus shows', async () => {
    const stops = [];
    for (let count = 0; count < 10; count++) {
      await press('F6');
      stops.push(
        await page.evaluate(() => {
          const focused = document.activeElement;
          const marked = document.getElementById(focused.getAttribute('aria-activedescendant')) ?? focused;
          const { outlineStyle, outlineWidth } = getComputedStyle(marked);
          return `${focused.closest('section, .transport').ariaLabel ?? 'Playback'} ${outlineStyle} ${outlineWidth}`;
        }),
      );
    }
    const panels = [
      'Scene',
      'Problems and history',
      'Viewport',
      'Shot 1',
      'Playback',
      'Music',
      'Shots',
      'Timeline',
      'Scene',
      'Problems and history',
    ];
    expect(stops).toEqual(panels.map((panel) => `${panel} solid 2px`));
  });

  await test.step('shots, keys and the view', async () => {
    await press('Shift+F6', 'Shift+F6', 'Shift+F6', 'ArrowRight');
    await expect(window.ruler).toHaveAttribute('aria-valuenow', '120');
    await press('F6', 'y');
    await expect(window.selected).toHaveText('1 key selected');
    await press('Control+ArrowDown', 'Shift+Y');
    await expect(window.selected).toHaveText('3 keys selected');
    await press('y');
    await expect(window.selected).toHaveText('2 keys selected');
    await press('Escape', 'Home');
    await expect(window.field('Angle Y')).toHaveValue('-8.0°');
    // Holding a key down makes a single undo step.
    for (const key of ['Alt', 'Shift', 'ArrowRight', 'ArrowRight']) await page.keyboard.down(key);
    for (const key of ['Alt', 'Shift', 'ArrowRight']) await page.keyboard.up(key);
    await expect(window.field('Angle Y')).toHaveValue('2.0°');
    await press('>', '>');
    await expect(window.side('Music').getByRole('textbox')).toHaveValue('2.0 f');
    await press('Control+z', 'Control+z', 'Control+z');
    await expect(window.field('Angle Y')).toHaveValue('-8.0°');
  });

  await test.step('a cut slides, and the focus comes back from a dialog or a menu', async () => {
    await press('Control+ArrowDown', 'ArrowRight', 'ArrowRight');
    await palette('Slide the nearest cut');
    await expect(page.getByRole('slider', { name: 'Current shot' })).toHaveAttribute('aria-valuetext', /122/);
    await expect(rows).toBeFocused();
    await press('F10', 'ArrowDown');
    await expect(page.getByRole('menu')).toBeVisible();
    await press('Escape');
    await expect(rows).toBeFocused();
  });

  await test.step('no two commands share a shortcut in either key map, and the manual lists them', async () => {
    await press('F1');
    for (const keyMap of ['butai', 'mmd']) {
      await page.getByRole('dialog').locator('select').selectOption(keyMap);
      const bound = await boundShortcuts(page);
      const titles = {};
      for (const [title, keys] of bound) for (const key of keys) titles[key] = [...(titles[key] ?? []), title];
      const manual = readFileSync('docs/reference/shortcuts.md', 'utf8')
        .replace(/ +/g, ' ')
        .match(/^\| .*`.*/gm);
      if (keyMap === 'butai') expect(manual, '`npm run pictures shortcuts` rewrites it').toEqual(shortcutRows(bound));
      if (keyMap === 'mmd') expect(titles['Ctrl X']).toEqual(['Redo']);
      expect(Object.fromEntries(Object.entries(titles).filter(([, all]) => all.length > 1))).toEqual({
        ...SHARED_ON_PURPOSE,
        [keyMap === 'mmd' ? 'Shift Delete' : 'Ctrl X']: ['Cut the blocks', 'Cut keys'],
      });
    }
  });
});

test('the theme and the scale reach the canvases and the pointer, and are remembered @long', async ({
  editor,
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 1600, height: 1000 });
  writeFiles(editor, { 'camera.vmd': cameraFile(0, 100, 200) });
  await editor.start('camera.vmd');
  const window = editorWindow(page);
  const [keys, root] = [page.getByTestId('keys'), page.locator('html')];
  const white = async () => shareOf(PNG.sync.read(await keys.screenshot()), [255, 255, 255]);
  const choose = async (item) => {
    await window.menu('View', 'Appearance');
    await page.getByRole('menu').getByText(item).click();
  };
  await expect(window.sceneItem('Camera')).toContainText('3 keys');
  expect(await white()).toBe(0);
  await choose('Theme: follow the system');
  await expect.poll(white).toBeGreaterThan(0.5);
  await expect(root).toHaveAttribute('data-still');
  await choose('Reduce motion');
  await expect(root).not.toHaveAttribute('data-still');
  for (let step = 0; step < 3; step++) await page.keyboard.press('Control+=');
  const sideWidth = async () => Math.round((await window.side('Scene').boundingBox()).width / 15) * 15;
  await expect.poll(sideWidth).toBe(240);
  await expect.poll(() => readFileSync(join(editor.home, 'settings.json'), 'utf8')).toContain('150');

  await editor.reopen('camera.vmd');
  await expect(window.sceneItem('Camera')).toContainText('3 keys');
  await expect.poll(white).toBeGreaterThan(0.5);
  await expect(root).not.toHaveAttribute('data-still');
  const box = await keys.boundingBox();
  expect(Math.abs((await keys.evaluate(({ width }) => width)) - box.width)).toBeLessThan(1);
  const at = async (frame) => {
    const { x, y } = await window.pointOf('Camera', frame);
    return { x: box.x + 1.5 * (x - box.x), y };
  };
  await window.drag(await at(100), await at(150));
  await expect(window.field('Key frame')).toHaveValue('150');
  await page.getByTestId('curve').scrollIntoViewIfNeeded();
  const handle = await page.locator('.curve-plot .handle').first().boundingBox();
  const plot = await page.getByTestId('curve').boundingBox();
  await window.drag(
    { x: handle.x + handle.width / 2, y: handle.y + handle.height / 2 },
    { x: plot.x + plot.width / 2 + 0.2, y: plot.y + plot.height / 2 - 0.2 },
  );
  await expect(page.locator('.curve-plot .curve')).toHaveAttribute('d', /C6[34] 6[34] /);
  await window.drag({ x: 246.5, y: 200 }, { x: 435.5, y: 200 });
  await expect.poll(sideWidth).toBe(435);

  // The interface scale is reduced when the window is too small for it.
  await page.setViewportSize({ width: 900, height: 600 });
  await expect(page.locator('.app')).toHaveCSS('zoom', '1');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(white).toBe(0);
});
