// Installs what is missing, then runs every check. The last line is the count.
// With --long it runs the browser tests that are tagged @long instead.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installBrowser, installPackages } from './install.mjs';
import { ROOT, readJson, run, runTool } from './run.mjs';
import { playwrightTally, stageTally, summary, vitestTally } from './tally.mjs';

/** @typedef {import('./tally.mjs').Tally} Tally */

const isLong = process.argv.includes('--long');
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
  const start = performance.now();
  let tally = stageTally(false, undefined);
  try {
    tally = stageTally(work(), counts());
  } catch (error) {
    console.error(error);
  }
  console.log(`${name} took ${((performance.now() - start) / 1000).toFixed(0)} s.`);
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
  stage('Build', () => run(process.execPath, ['scripts/build.mjs']));
  if (!isLong) {
    stage('Lint', () => runTool('@biomejs/biome', 'biome', ['check', '--error-on-warnings', '.']));
    stage('Types', () => run(process.execPath, ['scripts/types.mjs']));
    stage(
      'Unit tests',
      () => runTool('vitest', 'vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${unit}`]),
      () => vitestTally(readJson(unit)),
    );
  }
  await programs;
  stage('Browser', () => installBrowser(() => runTool('@playwright/test', 'playwright', ['install', 'chromium'])));
  const args = ['test', '--reporter=list,json', isLong ? '--grep' : '--grep-invert', '@long'];
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: browser };
  stage(
    'Browser tests',
    () => runTool('@playwright/test', 'playwright', args, { env }),
    () => playwrightTally(readJson(browser)),
  );
}

await programs;
rmSync(reports, { recursive: true, force: true });
if (failedStages.length > 0) console.log(`\nFailed: ${failedStages.join(', ')}`);
console.log(`\n${summary(tallies)}`);
process.exitCode = failedStages.length > 0 ? 1 : 0;
