import { existsSync } from 'node:fs';
import { findBrowser } from '../host/installed-browser.mjs';

/** Debian's Chromium without its windows and tabs, which opens a page in much less time. */
export const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell';

/**
 * The browser that runs most tests. Undefined stands for the one that Playwright installs.
 * @returns {string | undefined}
 */
export function findTestBrowser() {
  return !process.env.BUTAI_BROWSER && existsSync(HEADLESS_SHELL) ? HEADLESS_SHELL : findBrowser();
}
