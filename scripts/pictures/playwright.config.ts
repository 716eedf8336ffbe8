// `npm run pictures` retakes the icon and the manual's pictures from a finished build, with the browser tests' helpers.
import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

export default defineConfig({
  testDir: '.',
  testMatch: '*.picture.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 1_800_000,
  expect: tests.expect,
  reporter: 'list',
  use: {
    ...tests.use,
    browserKind: 'gpu',
    viewport: { width: 1360, height: 850 },
  },
});
