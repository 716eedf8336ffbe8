import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createHost } from '../../host/create-host.ts';
import { writeWithFolders } from '../../host/write-below.ts';
import { temporaryFolder } from './temporary-folder.ts';

function setUp() {
  const folder = temporaryFolder();
  const host = createHost({ pageFolder: folder, home: temporaryFolder(), launchPaths: [] });
  const post = (route, body) => host.handle(new Request(`http://butai.invalid/api/${route}`, { method: 'POST', body }));
  const write = async ({ token }, path, text = 'a') =>
    (await post(`writeBelow?query=${encodeURIComponent(JSON.stringify({ token, path }))}`, text)).status;
  return { folder, grants: host.grants, post, write };
}

test('files go below a chosen folder, and only a different one is in the way', async () => {
  const { folder, grants, post, write } = setUp();
  const target = grants.target(folder);
  expect([await write(target, 'show/a.vmd'), await write(target, 'show/a.vmd')]).toEqual([200, 200]);
  const files = ['a', 'b'].flatMap((text) =>
    ['show/a.vmd', 'show/b.vmd'].map((path) => ({ path, hash: createHash('sha256').update(text).digest('hex') })),
  );
  expect(await (await post('filesInTheWay', JSON.stringify({ token: target.token, files }))).json()).toEqual([
    'show/a.vmd',
  ]);
  expect(readdirSync(join(folder, 'show'))).toEqual(['a.vmd']);
  await write(target, 'show/a.vmd', 'b');
  expect(readFileSync(join(folder, 'show/a.vmd.bak'), 'utf8')).toBe('a');
});

test('a file where the folder should be is named as the cause', async () => {
  const file = join(temporaryFolder(), 'show');
  writeFileSync(file, 'mine');
  await expect(writeWithFolders(join(file, 'a.vmd'), Uint8Array.of(1))).rejects.toThrow(/folder cannot be made/);
});

test('nothing else is written', async () => {
  const { folder, grants, write } = setUp();
  const [pmm, vmd] = ['show.pmm', 'show.vmd'].map((name) => grants.target(join(folder, name)));
  const refused = [
    [pmm, 'a.pmx'],
    [pmm, 'show_files/../a.pmx'],
    [pmm, 'show_files/a\\b.pmx'],
    [pmm, 'show_files/a.exe'],
    [vmd, 'show_files/a.pmx'],
    [await grants.file(folder), 'a.vmd'],
  ];
  for (const [grant, path] of refused) expect(await write(grant, path), path).toBe(400);
  expect([readdirSync(folder), await write(pmm, 'show_files/a/a.pmx')]).toEqual([[], 200]);
});
