import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { boundShortcuts, shortcutRows } from '../../e2e/support/commands.ts';
import { expect, test } from '../../e2e/support/editor.ts';

const PAGE = 'docs/reference/shortcuts.md';

test('shortcuts', async ({ editor, page }) => {
  await editor.start();
  await expect(page).toHaveTitle(/ – Butai$/);
  await page.keyboard.press('F1');
  const rows = shortcutRows(await boundShortcuts(page));
  const [text] = readFileSync(PAGE, 'utf8').split(/^\|/m);
  writeFileSync(PAGE, `${text}| Command | Keys |\n| --- | --- |\n${rows.join('\n')}\n`);
  execSync(`npx biome format --write ${PAGE}`);
});
