import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createHost } from '../../host/create-host.ts';
import { temporaryFolder } from './temporary-folder.ts';

function setUp(options = {}) {
  const folder = temporaryFolder('page/index.html', 'page/a.js', 'page-notes.txt', 'm/m.pmx', 'm/tex/a.png');
  const launchPaths = [join(folder, 'm/m.pmx'), join(folder, 'm')];
  const host = createHost({ pageFolder: join(folder, 'page'), home: join(folder, 'home'), launchPaths, ...options });
  const get = (path) => host.handle(new Request(`butai://app${path}`));
  const post = (route, body = '') =>
    host.handle(new Request(`butai://app/api/${route}`, { method: 'POST', body, duplex: 'half' }));
  const ask = async (name, input = {}) => (await post(name, JSON.stringify(input))).json();
  return { folder, host, get, post, ask };
}

test('serves the page with its policy, and nothing outside it', async () => {
  const { get } = setUp();
  const page = await get('/');
  expect(await page.text()).toBe('page/index.html');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect((await get('/a.js')).headers.get('content-type')).toContain('text/javascript');
  for (const path of ['/..%2Fpage-notes.txt', '/%', '/%00', '/api/launchFiles']) {
    expect((await get(path)).status).toBe(404);
  }
});

test('a model grants its assets and a folder its files, never cached', async () => {
  const { ask, post } = setUp();
  const [model, folder] = await ask('launchFiles');
  const asset = await ask('findAsset', { token: model.token, storedPath: 'TEX\\a.png' });
  const read = await post(`read?token=${asset.token}`);
  expect([await read.text(), read.headers.get('cache-control')]).toEqual(['m/tex/a.png', 'no-store']);
  expect(await ask('findAsset', { token: model.token, storedPath: '..\\page-notes.txt' })).toBeNull();
  const listed = await ask('list', { token: folder.token });
  expect(listed.map(({ relativePath, file }) => [relativePath, file.size])).toEqual([
    ['m.pmx', 7],
    ['tex/a.png', 11],
  ]);
});

test('a token gives one right only', async () => {
  const { ask, post, host, folder } = setUp();
  const [model] = await ask('launchFiles');
  const target = host.grants.target(join(folder, 'page-notes.txt'));
  for (const route of [`write?token=${model.token}`, `read?token=${target.token}`, 'read?token=guess', 'read']) {
    expect((await (await post(route, 'x')).json()).reason.id).toBe('host.notGranted');
  }
  expect(readFileSync(model.path, 'utf8')).toBe('m/m.pmx');
});

test('a write whose sender stops halfway changes nothing', async () => {
  const { post, host, folder } = setUp();
  const { token, path } = host.grants.target(join(folder, 'm/m.pmx'));
  const body = new ReadableStream({
    start: (stream) => stream.enqueue(Uint8Array.of(1)),
    pull: (stream) => stream.error(new Error('gone')),
  });
  expect((await post(`write?token=${token}`, body)).ok).toBe(false);
  expect(readFileSync(path, 'utf8')).toBe('m/m.pmx');
});

test('paths are taken from the page only where the dialog is in the page', async () => {
  const { post } = setUp();
  for (const route of ['browse', 'chooseFiles', 'chooseTarget', 'job', 'constructor']) {
    expect((await post(route, '{}')).status).toBe(404);
  }
});

test.each(['', '{', '{"token":1}', 'null'])('the body %j is refused', async (body) => {
  expect((await (await setUp().post('list', body)).json()).reason.id).toBe('host.badRequest');
});

test('a typed path is understood however it was copied', async () => {
  const { ask, folder } = setUp({ inPageDialog: true });
  const locate = (text) => ask('locate', { folder, text });
  const path = join(folder, 'm', 'm.pmx');
  for (const text of ['m/m.pmx', ` "${path}" `, pathToFileURL(path).href]) {
    expect(await locate(text)).toMatchObject({ kind: 'file', path });
  }
  expect((await locate('~')).path).toBe(homedir());
  const kinds = await Promise.all(['m', 'm/new.vmd', 'none/new.vmd'].map(async (text) => (await locate(text)).kind));
  expect(kinds).toEqual(['folder', 'new', 'missing']);
});
