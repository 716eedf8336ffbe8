import { expect, test } from '../support/editor.ts';
import { openMotion } from './timeline-scene.ts';

test('a shortcut is rebound, shown everywhere, remembered and reset @long', async ({ editor, page }) => {
  let ui = await openMotion(editor);
  const search = page.getByRole('searchbox', { name: 'Search commands, keys and gestures' });
  await ui.press('?');
  await search.fill('duplicate keys');
  await expect(page.getByRole('list', { name: 'Mouse' }).getByRole('listitem')).toHaveText(/Alt \+ drag a key/);
  await search.fill('go to the');
  await ui.button('Change End for Go to the end').click();
  await ui.press('Home');
  await expect(page.getByRole('listitem', { name: 'Go to the start' })).toContainText(
    'Home is also assigned to “Go to the end”',
  );
  await ui.press('Enter', 'Escape', 'Enter', 'Control+Shift+j');
  await expect(page.getByText('is also assigned to')).toHaveCount(0);
  await ui.press('Escape', 'End');
  expect(await ui.frame()).toBe(0);
  await expect(ui.button('Go to the end')).toHaveAttribute('title', 'Go to the end (Ctrl Shift J)');
  await page.getByRole('menuitem', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('menuitem', { name: 'Go to the end' })).toContainText('Ctrl Shift J');
  await ui.press('Escape', 'Control+k');
  await expect(page.getByRole('option', { name: 'Go to the end' })).toContainText('Ctrl Shift J');

  ui = await openMotion(editor);
  await ui.press('Control+Shift+j');
  await expect.poll(ui.frame).toBe(60);
  await ui.press('Home', 'F1');
  await search.fill('ctrl+shift+j');
  await ui.button('Reset Go to the end').click();
  await ui.press('Escape', 'End');
  await expect.poll(ui.frame).toBe(60);
});

test('Ctrl+X cuts, and in the MMD key map redoes', async ({ editor, page }) => {
  const ui = await openMotion(editor);
  await ui.clickKey('右腕', 60);
  await ui.press('Control+x');
  await expect(page.getByTestId('last-frame')).toHaveText('/ 50');
  await ui.press('Alt+i', 'Control+d', '5', 'Enter', 'Control+z', 'Control+k');
  await page.keyboard.insertText('mmd key map');
  await ui.press('Enter');
  await expect(ui.button('Redo')).toHaveAttribute('title', 'Redo (Ctrl X)');
  await ui.press('Control+x');
  await expect(page.getByTestId('last-frame')).toHaveText('/ 55');
});
