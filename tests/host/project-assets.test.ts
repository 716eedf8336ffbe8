import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCommand } from '../../cli/commands/export.ts';
import { assetProblems } from '../../engine/files/checks/asset-problems.ts';
import { describeScene } from '../../engine/files/open/describe-scene.ts';
import { writeProject } from '../../engine/files/project/write-project.ts';
import { CONTAINER_VERSION } from '../../formats/container/container.ts';
import { writeContainer } from '../../formats/index.ts';
import { findAssetOnDisk } from '../../host/find-asset.ts';
import { HOST_PROJECTS as projects } from '../../renderer/base/platform/host-projects.ts';
import { zipBytes } from '../formats/fixtures/zip.ts';
import { modelBytes, put, startHost } from './page-on-host.ts';
import { temporaryFolder } from './temporary-folder.ts';

const PICTURE = Uint8Array.of(1, 2, 3);
const FILES = { 'show/m/a.pmx': modelBytes(), 'show/m/tex/a.png': PICTURE, 'show/m/readme.txt': 'Terms' };
const firstModel = ({ models }) => [...models.values()][0];

async function setUp(files = FILES, options = {}) {
  const folder = temporaryFolder();
  put(folder, files);
  const { open, host } = startHost(folder);
  const { project, models } = await open(Object.keys(files)[0]);
  const { path } = host.grants.target(join(folder, 'show/p.butai'));
  const { file } = await projects.save({ path }, writeProject({ project, assets: models.values(), path, ...options }));
  return { folder, open, path, file };
}

test('a moved folder still opens, and is saved back to by a later host', async () => {
  const { folder, file } = await setUp();
  renameSync(join(folder, 'show'), join(folder, 'moved'));
  const path = join(folder, 'moved/p.butai');
  const { open } = startHost(folder);
  const bytes = writeProject({ project: (await open('moved/m/a.pmx')).project, path });
  await expect(projects.save({ path }, bytes)).rejects.toThrow('no longer available');
  const scene = await open('moved/p.butai');
  expect(scene.project.actors[0].asset.path).toBe(join(folder, 'moved/m/a.pmx'));
  expect(firstModel(scene).textures).toEqual([{ bytes: PICTURE }]);
  expect(await projects.save(scene.source.file, bytes)).toEqual({ kind: 'saved', file: { ...file, path } });
});

test('a missing model is saved again unchanged, and found nearby by its hash', async () => {
  const { folder, open, path } = await setUp();
  rmSync(join(folder, 'show/m'), { recursive: true });
  const without = await open('show/p.butai');
  expect(without.models.size).toBe(0);
  expect(Buffer.from(writeProject({ project: without.project, path }))).toEqual(readFileSync(path));
  put(folder, { 'show/a.pmx': modelBytes('namesake').subarray(0, 30) });
  expect(assetProblems(await open('show/p.butai'))).toMatchObject([{ code: 'missing-file' }]);
  put(folder, { 'show/a.pmx': modelBytes('namesake') });
  const offered = await open('show/p.butai');
  expect(offered.source.warnings).toMatchObject([{ id: 'project.assetOffered' }]);
  expect([offered.models.size, offered.project]).toEqual([0, without.project]);
  put(folder, { 'show/z/deep/a.pmx': modelBytes() });
  expect(firstModel(await open('show/p.butai')).ref.path).toBe(join(folder, 'show/z/deep/a.pmx'));
});

test('a model that was changed in its own folder is taken, wherever the whole show has moved', async () => {
  const { folder } = await setUp();
  renameSync(join(folder, 'show'), join(folder, 'moved'));
  put(folder, { 'moved/m/a.pmx': modelBytes('edited') });
  const scene = await startHost(folder).open('moved/p.butai');
  expect(scene.source.warnings).toMatchObject([{ id: 'project.assetChanged' }]);
  expect(firstModel(scene).model.name).toBe('edited');
});

test('a model that is there but unreadable is damaged, and not also missing', async () => {
  const { folder, open } = await setUp();
  put(folder, { 'show/m/a.pmx': modelBytes().subarray(0, 30) });
  expect(assetProblems(await open('show/p.butai'))).toMatchObject([{ code: 'damaged-file', name: 'a.pmx' }]);
});

test('a model in a zip is found again, but only a project may name a zip', async () => {
  const zip = zipBytes([
    { name: 'in/a.pmx', data: modelBytes() },
    { name: 'in/tex/a.png', data: PICTURE },
  ]);
  const { folder, open } = await setUp({ 'show/m.zip': zip, 'show/other.pmx': modelBytes() });
  const model = firstModel(await open('show/p.butai'));
  expect(model).toMatchObject({
    ref: { path: join(folder, 'show/m.zip'), entry: 'in/a.pmx' },
    textures: [{ bytes: PICTURE }],
  });
  expect(await findAssetOnDisk(join(folder, 'show/other.pmx'), 'm.zip')).toBeUndefined();
});

test('a packed project needs no other file, and stays packed when saved', async () => {
  const { folder, open, path } = await setUp(FILES, { pack: true });
  rmSync(join(folder, 'show/m'), { recursive: true });
  const scene = await open('show/p.butai');
  expect(firstModel(scene)).toMatchObject({ textures: [{ bytes: PICTURE }], readmes: [{ text: 'Terms' }] });
  expect(scene.source.packed).toBe(true);
  expect(Buffer.from(writeProject({ project: scene.project, assets: scene.models.values(), path }))).toEqual(
    readFileSync(path),
  );
});

test('recent projects have their thumbnails, and only they can be reopened by path', async () => {
  const { folder, path } = await setUp(FILES, { thumbnail: PICTURE });
  startHost(folder);
  expect(await projects.recent()).toMatchObject([
    { name: 'p.butai', exists: true, thumbnail: 'data:image/png;base64,AQID' },
  ]);
  expect(Buffer.from(await (await projects.openRecent(path)).read())).toEqual(readFileSync(path));
  await projects.forgetRecent(path);
  await expect(projects.openRecent(path)).rejects.toThrow('no longer available');
});

test("the export command packs, and leaves a newer version's project alone", async () => {
  const folder = temporaryFolder();
  put(folder, { ...FILES, 'newer.butai': writeContainer({ version: CONTAINER_VERSION + 1 }) });
  const run = (output) =>
    exportCommand.parseAsync([join(folder, 'show/m/a.pmx'), '--pack', '-o', join(folder, output)], { from: 'user' });
  await run('p.butai');
  const { facts } = describeScene(readFileSync(join(folder, 'p.butai')), 'p.butai', 'project');
  expect(facts).toMatchObject({ kind: 'project', assets: ['show/m/a.pmx'], packed: ['a.pmx'] });
  await expect(run('newer.butai')).rejects.toThrow('A newer version');
});
