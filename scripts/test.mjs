// Installs what is missing, then runs every check. The last line is the count.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installBrowser, installPackages } from './install.mjs';
import { ROOT, readJson, run, runTool } from './run.mjs';
import { playwrightTally, stageTally, summary, vitestTally } from './tally.mjs';

/** @typedef {import('./tally.mjs').Tally} Tally */

const reports = mkdtempSync(join(tmpdir(), 'butai-reports-'));
/** @type {Tally[]} */
const tallies = [];
/** @type {string[]} */
const failedStages = [];

/**
 * @param {string} name
 * @param {() => boolean} work
 * @param {() => Tally | undefined} counts a stage without tests counts only when it fails
 * @returns {boolean}
 */
function stage(name, work, counts = () => ({ passed: 0, failed: 0, skipped: 0 })) {
  console.log(`\n== ${name}`);
  let tally = stageTally(false, undefined);
  try {
    tally = stageTally(work(), counts());
  } catch (error) {
    console.error(error);
  }
  tallies.push(tally);
  if (tally.failed > 0) failedStages.push(name);
  return tally.failed === 0;
}

const programs = once(
  spawn(process.execPath, ['scripts/install-programs.mjs'], { cwd: ROOT, stdio: 'inherit' }),
  'exit',
);
if (stage('Dependencies', installPackages)) {
  const unit = join(reports, 'unit.json');
  const browser = join(reports, 'browser.json');
  stage('Lint', () => runTool('@biomejs/biome', 'biome', ['check', '--error-on-warnings', '.']));
  stage('Types', () => run(process.execPath, ['scripts/types.mjs']));
  stage('Build', () => run(process.execPath, ['scripts/build.mjs']));
  stage(
    'Unit tests',
    () => runTool('vitest', 'vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${unit}`]),
    () => vitestTally(readJson(unit)),
  );
  await programs;
  stage('Browser', () => installBrowser(() => runTool('@playwright/test', 'playwright', ['install', 'chromium'])));
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: browser };
  stage(
    'Browser tests',
    () => runTool('@playwright/test', 'playwright', ['test', '--reporter=list,json'], { env }),
    () => playwrightTally(readJson(browser)),
  );
}

await programs;
rmSync(reports, { recursive: true, force: true });
if (failedStages.length > 0) console.log(`\nFailed: ${failedStages.join(', ')}`);
console.log(`\n${summary(tallies)}`);
process.exitCode = failedStages.length > 0 ? 1 : 0;
