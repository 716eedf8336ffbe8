import { spawnSync } from 'node:child_process';
import { findTestBrowser } from '../../scripts/test-browser.mjs';
import { CLI, commandEnvironment } from './editor.ts';

/** Runs the built command to its end, in the test's folder and with the test's settings. */
export function butai({ folder, home }, ...args) {
  const env = { ...commandEnvironment(home), BUTAI_BROWSER: findTestBrowser() };
  return spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', env });
}
