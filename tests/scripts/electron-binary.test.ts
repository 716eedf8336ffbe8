import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../host/temporary-folder.ts';

const ZIP = zipSync({ electron: new Uint8Array(300_000), version: Buffer.from('1.9.9') }, { level: 0 });
const SCRIPT = `import { fetchElectron } from '${new URL('../../scripts/electron-binary.mjs', import.meta.url)}';
  console.log(fetchElectron(process.argv[1], { retry: process.argv[2] === 'true' }));`;

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Electron's real installer in a package of ours, with a mirror on this computer that has the binary under /good/. */
async function setUp() {
  const folder = temporaryFolder();
  copyFileSync('node_modules/electron/install.js', join(folder, 'install.js'));
  writeFileSync(join(folder, 'package.json'), '{ "version": "1.9.9" }');
  const checksum = createHash('sha256').update(ZIP).digest('hex');
  writeFileSync(join(folder, 'checksums.json'), JSON.stringify({ 'electron-v1.9.9-linux-x64.zip': checksum }));
  const asked = [];
  const port = await listen(
    createServer(({ url }, response) => {
      asked.push(url.split('/')[1]);
      if (url.startsWith('/good/')) response.end(ZIP);
      else response.writeHead(404).end();
    }),
  );
  const fetchFrom = (path, { retry = false, ...more } = {}) => {
    const env = {
      NODE_PATH: resolve('node_modules'),
      ELECTRON_INSTALL_PLATFORM: 'linux',
      ELECTRON_INSTALL_ARCH: 'x64',
      ELECTRON_MIRROR: `http://127.0.0.1:${port}/${path}/`,
      electron_config_cache: join(folder, 'cache'),
      ...more,
    };
    return promisify(execFile)(process.execPath, ['--input-type=module', '-e', SCRIPT, folder, String(retry)], { env });
  };
  return { folder, port, asked, fetchFrom };
}

test('a failed download says why, and is tried again only on request or from another mirror', async () => {
  const { folder, asked, fetchFrom } = await setUp();
  const failure = { stdout: 'false\n', stderr: expect.stringMatching(/404.*\n.*ELECTRON_MIRROR/) };
  expect([await fetchFrom('bad'), await fetchFrom('bad'), asked]).toEqual([failure, failure, ['bad']]);
  await fetchFrom('bad', { retry: true });
  expect(await fetchFrom('good')).toEqual({ stdout: 'true\n', stderr: expect.stringContaining('0.3 of 0.3 MB') });
  expect(await fetchFrom('bad')).toEqual({ stdout: 'true\n', stderr: '' });
  expect([asked, readFileSync(join(folder, 'dist', 'electron')).length]).toEqual([['bad', 'bad', 'good'], 300_000]);
});

test.each([
  ['HTTP_PROXY', ''],
  ['npm_config_proxy', 'http://'],
])('the download goes through the proxy in %s', async (name, scheme) => {
  const { port, fetchFrom } = await setUp();
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, client) => {
    tunnels.push(url);
    const mirror = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const socket of [client, mirror]) socket.on('error', () => undefined);
    client.pipe(mirror).pipe(client);
  });
  const { stdout } = await fetchFrom('good', { [name]: `${scheme}127.0.0.1:${await listen(proxy)}` });
  expect([stdout, tunnels]).toEqual(['true\n', [`127.0.0.1:${port}`]]);
});
