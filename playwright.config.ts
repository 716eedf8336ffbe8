import { defineConfig } from '@playwright/test';

// Playwright forces colour, and Node would then warn about NO_COLOR on the standard error that tests read.
delete process.env.NO_COLOR;

// `e2e/support/browsers.ts` chooses each test's browser.
export default defineConfig({
  testDir: 'e2e',
  // A test often waits for a frame, so two workers would leave two cores partly idle.
  workers: 3,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Software WebGPU on a small machine draws a few frames a second.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    actionTimeout: 30_000,
  },
});
