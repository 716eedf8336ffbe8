import { readFileSync } from 'node:fs';
import { test } from '../../e2e/support/browsers.ts';

// The packager makes Windows' and macOS's formats from this. Their icons leave a margin around the shape.
test('icon', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 1024 });
  await page.setContent(`<body style="margin: 80px">${readFileSync('renderer/icon.svg', 'utf8')}</body>`);
  await page.screenshot({ path: 'electron/icon.png', omitBackground: true });
});
