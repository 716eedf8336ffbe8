import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ask, grantedFile } from '../../renderer/base/platform/host-client.ts';
import { POSE_LIBRARY } from '../../renderer/base/platform/pose-library.ts';
import { put, startHost } from './page-on-host.ts';
import { temporaryFolder } from './temporary-folder.ts';

const BYTES = Uint8Array.of(0, 130, 255);

async function withFolder() {
  const root = temporaryFolder();
  const files = { 'a.vpd': BYTES, 'deep/B.VPD': BYTES, 'big.vpd': new Uint8Array(2 ** 20 + 1), 'notes.txt': 'x' };
  put(join(root, 'mine'), files);
  put(root, { 'other/c.vpd': BYTES });
  const { host } = startHost(root);
  await grantedFile(await host.grants.file(join(root, 'mine'))).addToPoseLibrary();
  return { root, folder: join(root, 'mine') };
}

async function read(folder, file) {
  const [answer] = await POSE_LIBRARY.read({ poses: [{ folder, file }] });
  return answer.reason?.id ?? answer;
}

test('a folder is remembered by the next run, and says why when it has gone', async () => {
  const { root, folder } = await withFolder();
  startHost(root);
  const [own, mine] = await POSE_LIBRARY.folders();
  expect(own).toEqual({ name: 'poses', path: join(root, 'home', 'poses'), isOwn: true, poses: [] });
  expect(mine.poses.map(({ file }) => file)).toEqual(['a.vpd', 'big.vpd', 'deep/B.VPD']);
  expect([await read(folder, 'deep/B.VPD'), await read(folder, 'big.vpd')]).toEqual([BYTES, 'paths.tooLarge']);
  rmSync(folder, { recursive: true });
  expect((await POSE_LIBRARY.folders())[1].fault.id).toBe('host.missingFile');
});

test('the page reads only the VPD files of folders that the user added', async () => {
  const { root, folder } = await withFolder();
  await POSE_LIBRARY.folders();
  const refused = [
    await read(folder, 'notes.txt'),
    await read(folder, '../other/c.vpd'),
    await read(join(root, 'other'), 'c.vpd'),
  ];
  await POSE_LIBRARY.forgetFolder(folder);
  expect([...refused, await read(folder, 'a.vpd')]).toEqual(Array(4).fill('host.notGranted'));
  await expect(ask('addPoseFolder', { token: join(root, 'other') })).rejects.toThrow('no longer available');
  expect(await POSE_LIBRARY.folders()).toHaveLength(1);
});

test('a pose is saved, replaced and deleted in Butai’s own folder alone', async () => {
  const { root } = await withFolder();
  const own = join(root, 'home', 'poses');
  for (const name of ['../out', '.hidden', 'a:b', 'con', ''])
    await expect(POSE_LIBRARY.save(name, BYTES)).rejects.toThrow('A pose’s name');
  await POSE_LIBRARY.save('決め', Uint8Array.of(1));
  await POSE_LIBRARY.save('決め', BYTES);
  await POSE_LIBRARY.folders();
  expect([readdirSync(own), await read(own, '決め.vpd')]).toEqual([['決め.vpd', '決め.vpd.bak'], BYTES]);
  await expect(POSE_LIBRARY.removeSaved('../../mine/a.vpd')).rejects.toThrow('no longer available');
  await POSE_LIBRARY.removeSaved('決め.vpd');
  expect((await POSE_LIBRARY.folders())[0].poses).toEqual([]);
  const kept = readdirSync(own).map((name) => [name, [...readFileSync(join(own, name))]]);
  expect(Object.fromEntries(kept)).toEqual({ '決め.vpd.1.bak': [1], '決め.vpd.bak': [...BYTES] });
});
