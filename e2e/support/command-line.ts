import { spawnSync } from 'node:child_process';
import { findTestBrowser } from '../../scripts/test-browser.mjs';
import { CLI } from './editor.ts';

/** Runs the built command to its end, in the test's folder and with the test's settings. */
export function butai({ folder, home }, ...args) {
  const env = { ...process.env, BUTAI_HOME: home, BUTAI_BROWSER: findTestBrowser() };
  return spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', env });
}
