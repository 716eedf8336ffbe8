import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '../host/installed-browser.mjs';
import { ROOT, readJson, run } from './run.mjs';
import { HEADLESS_SHELL } from './test-browser.mjs';

/**
 * The direct dependencies that are absent, or not at the locked version.
 * @param {string} root
 * @returns {string[]}
 */
export function missingPackages(root) {
  const { dependencies, devDependencies } = readJson(join(root, 'package.json'));
  const locked = readJson(join(root, 'package-lock.json'))?.packages ?? {};
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
    const installed = readJson(join(root, 'node_modules', name, 'package.json'))?.version;
    return installed === undefined || installed !== (locked[`node_modules/${name}`]?.version ?? installed);
  });
}

/**
 * The packages whose native part for this system is absent. npm leaves it out without a word under a Node that is too old for
 * it, and it is still absent after Node is upgraded.
 * @param {string} root
 * @returns {string[]}
 */
export function packagesWithoutBinding(root) {
  const locked = readJson(join(root, 'package-lock.json'))?.packages ?? {};
  return Object.keys(locked).filter((path) => {
    const bindings = Object.keys(locked[path].optionalDependencies ?? {})
      .map((name) => `node_modules/${name}`)
      .filter(
        (binding) => locked[binding]?.os?.includes(process.platform) && locked[binding].cpu?.includes(process.arch),
      );
    return (
      bindings.length > 0 &&
      existsSync(join(root, path)) &&
      !bindings.some((binding) => existsSync(join(root, binding)))
    );
  });
}

/** @returns {boolean} whether every dependency is there afterwards */
export function installPackages() {
  if (missingPackages(ROOT).length + packagesWithoutBinding(ROOT).length === 0) return true;
  console.error('Installing dependencies...');
  const args = ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  // Under `npm pack --dry-run` or `npm install --global`, those options would be inherited.
  args.push('--dry-run=false', '--global=false');
  // Standard output is kept for results, such as the editor's address.
  return run('npm', args, { stdio: ['ignore', 2, 2], shell: process.platform === 'win32' });
}

/**
 * Does nothing where there is no apt, or it would need a password.
 * @param {string[]} packages
 * @returns {void}
 */
function installFromDebian(packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  /** @type {(args: string[], stdio?: 'inherit' | 'ignore') => boolean} */
  const aptGet = (args, stdio = 'inherit') => {
    const [program, ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
    return run(program, rest, { stdio });
  };
  if (process.platform !== 'linux' || !aptGet(['--version'], 'ignore')) return;
  console.error(`Installing ${packages.join(', ')}...`);
  aptGet(['update', '-qq']);
  aptGet(['install', '-y', '-qq', '-o', 'DPkg::Lock::Timeout=120', '--no-install-recommends', ...packages]);
}

/**
 * Installs Debian's Chromium where there is no browser, its headless shell, and FFmpeg, which the tests of video need.
 * @returns {void}
 */
export function installPrograms() {
  const packages = [
    ...(findBrowser() === undefined ? ['chromium', 'fonts-noto-cjk'] : []),
    ...(spawnSync('ffprobe', ['-version']).status === 0 ? [] : ['ffmpeg']),
  ];
  if (packages.length > 0) installFromDebian(packages);
  // Ubuntu has apt too, but its Chromium is a snap with no such package.
  if (existsSync('/usr/lib/chromium') && !existsSync(HEADLESS_SHELL)) installFromDebian(['chromium-headless-shell']);
}

/**
 * Asks Playwright for its own where there is still none.
 * @param {() => boolean} installFromPlaywright
 * @returns {boolean} whether there is a browser afterwards
 */
export function installBrowser(installFromPlaywright) {
  if (findBrowser() !== undefined || installFromPlaywright()) return true;
  console.error('The browser tests need Chrome, Edge or Chromium. Install one, or name it in BUTAI_BROWSER.');
  return false;
}
