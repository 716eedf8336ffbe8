import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nodeVersionProblem } from './node-version.mjs';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

// Every script imports this file, so none gets as far as the bundler, whose own error blames a missing native binding.
const problem = nodeVersionProblem(process.versions.node, readJson(join(ROOT, 'package.json')).engines.node);
if (problem !== undefined) {
  console.error(problem);
  process.exit(1);
}

/**
 * Runs a program in the project's folder, showing its output.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 * @returns {boolean} whether it succeeded
 */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/**
 * Runs a package's command through Node itself, which needs no shell on Windows.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 * @returns {boolean} whether it succeeded
 */
export function runTool(packageName, command, args, options = {}) {
  const folder = join(ROOT, 'node_modules', packageName);
  const bin = readJson(join(folder, 'package.json'))?.bin;
  const entry = typeof bin === 'string' ? bin : bin?.[command];
  if (entry === undefined) console.error(`${packageName} is not installed.`);
  return entry !== undefined && run(process.execPath, [join(folder, entry), ...args], options);
}

/**
 * The parsed file, or undefined if it is absent or damaged.
 * @param {string} path
 * @returns {ReturnType<typeof JSON.parse>}
 */
export function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}
