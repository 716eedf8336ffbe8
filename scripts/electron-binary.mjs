import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readJson } from './run.mjs';

export const ELECTRON = join(ROOT, 'node_modules', 'electron');

const ADVICE =
  'To use a mirror or a proxy, set ELECTRON_MIRROR or HTTPS_PROXY (docs/reference/setup.md). `npm run fetch-electron` tries again.';

/**
 * Electron's installer ignores proxies unless it is told otherwise, and never reads those of npm's configuration.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function proxiesOf(env) {
  /** @type {(address?: string) => string | undefined} */
  const withScheme = (address) => address?.replace(/^(?!\w+:\/\/|$)/, 'http://');
  const plain = env.http_proxy || env.HTTP_PROXY || env.npm_config_proxy;
  return {
    ELECTRON_GET_USE_PROXY: 'true',
    http_proxy: withScheme(plain),
    https_proxy: withScheme(env.https_proxy || env.HTTPS_PROXY || env.npm_config_https_proxy || plain),
    no_proxy: env.no_proxy || env.NO_PROXY || env.npm_config_noproxy?.replace(/\s+/g, ','),
  };
}

/**
 * Identifies the download route: the mirror and the proxy. It is a hash, since a proxy's address may hold a password.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string}
 */
function routeOf(env) {
  const mirror = Object.entries(env).filter(([name]) => /electron_(mirror|custom)/i.test(name));
  return createHash('sha256')
    .update(JSON.stringify([mirror.sort(), proxiesOf(env)]))
    .digest('hex');
}

/**
 * Runs Electron's own installer, unless the binary is there or the same route has failed before.
 * @param {string} folder of the `electron` package, so that a new version forgets the failure
 * @param {{ retry: boolean }} options
 * @returns {boolean} whether the binary is there afterwards
 */
export function fetchElectron(folder, { retry }) {
  if (!retry && existsSync(join(folder, 'path.txt'))) return true;
  const [note, route] = [join(folder, 'failed-download.json'), routeOf(process.env)];
  const earlier = readJson(note);
  if (!retry && earlier?.route === route) {
    console.error(`Electron could not be fetched earlier (${earlier.cause}).\n${ADVICE}`);
    return false;
  }
  console.error(
    'Fetching Electron, once. If this is slow, stop with Ctrl+C and set ELECTRON_MIRROR (docs/reference/setup.md).',
  );
  const progress = new URL('download-progress.mjs', import.meta.url).href;
  const { status, signal, stderr } = spawnSync(
    process.execPath,
    ['--no-warnings', '--import', progress, join(folder, 'install.js')],
    {
      env: { ...process.env, ...proxiesOf(process.env), ELECTRON_GET_NO_PROGRESS: 'true' },
      // Standard output is kept for results, such as the editor's address.
      stdio: ['ignore', 2, 'pipe'],
      encoding: 'utf8',
    },
  );
  if (status === 0) return true;
  const cause = /^\w*Error\b[^:\n]*: (.+)/m.exec(stderr)?.[1] ?? `its installer ended with ${signal ?? status}`;
  console.error(`Electron could not be fetched (${cause}).\n${ADVICE}`);
  writeFileSync(note, JSON.stringify({ route, cause }));
  return false;
}
