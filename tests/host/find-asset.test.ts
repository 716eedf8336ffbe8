import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findAssetOnDisk, findReadmesOnDisk } from '../../host/find-asset.ts';
import { readInputFile } from '../../host/read-file.ts';
import { filesBelow } from '../../host/read-folder.ts';
import { corpusPath, hasCorpus } from '../support/corpus.ts';
import { temporaryFolder } from './temporary-folder.ts';

const onLinux = test.runIf(process.platform === 'linux');

test('an absolute path of this computer is taken as it is', async () => {
  const [here, there] = [temporaryFolder('m.pmx', 'a.png'), temporaryFolder('a.png', 'a.txt')];
  expect(await findAssetOnDisk(join(here, 'm.pmx'), join(there, 'a.png'))).toBe(join(there, 'a.png'));
  expect(await findAssetOnDisk(join(here, 'm.pmx'), join(there, 'a.txt'))).toBeUndefined();
});

test('a file with an unfamiliar extension is found only if it starts as a picture does', async () => {
  const folder = temporaryFolder('m.pmx', 'diary.tex');
  writeFileSync(join(folder, 'b.tex'), 'GIF89a');
  const found = await Promise.all(
    ['B.tex.', 'diary.tex'].map((stored) => findAssetOnDisk(join(folder, 'm.pmx'), stored)),
  );
  expect(found).toEqual([join(folder, 'b.tex'), undefined]);
});

onLinux('a name in raw CP932 bytes is found and read', async () => {
  const folder = temporaryFolder('m.pmx');
  writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), Buffer.from('94af2e706e67', 'hex')]), 'hair');
  const found = await findAssetOnDisk(join(folder, 'm.pmx'), '髪.PNG');
  expect(new TextDecoder().decode(await readInputFile(found))).toBe('hair');
});

onLinux('a link counts only if it leads to an asset, and a loop of links ends', async () => {
  const root = temporaryFolder('model/m.pmx', 'store/real.png', 'store/diary.txt');
  const folder = join(root, 'model');
  symlinkSync('../store/real.png', join(folder, 'good.png'));
  symlinkSync('../store/diary.txt', join(folder, 'bad.png'));
  symlinkSync('../store/diary.txt', join(folder, 'readme.txt'));
  symlinkSync('.', join(folder, 'loop'));
  symlinkSync('self.png', join(folder, 'self.png'));
  const find = (stored) => findAssetOnDisk(join(folder, 'm.pmx'), stored);
  expect(await Promise.all(['good.png', 'bad.png', 'self.png'].map(find))).toEqual([
    join(folder, 'good.png'),
    undefined,
    undefined,
  ]);
  expect(await findReadmesOnDisk(join(folder, 'm.pmx'))).toEqual([]);
  expect(await filesBelow(folder)).toEqual(['good.png', 'm.pmx']);
});

onLinux('a linked model finds the textures beside the real one', async () => {
  const root = temporaryFolder('store/m.pmx', 'store/a.png', 'work/x');
  symlinkSync('../store/m.pmx', join(root, 'work/m.pmx'));
  expect(await findAssetOnDisk(join(root, 'work/m.pmx'), 'a.png')).toBe(join(root, 'store/a.png'));
});

test('a folder past the limit is refused', async () => {
  const folder = temporaryFolder();
  for (let index = 0; index <= 10_000; index++) writeFileSync(join(folder, `${index}`), '');
  await expect(filesBelow(folder)).rejects.toThrow('more than 10,000 entries');
});

test.skipIf(!hasCorpus)("corpus: a project finds the model that another computer's path names", async () => {
  const project = corpusPath('projects/v1/サンプル（きしめんAllStar).pmm');
  const found = await findAssetOnDisk(project, 'G:\\MikuMikuDance_v811x64\\UserFile\\Model\\初音ミク.pmd');
  expect(found).toBe(corpusPath('projects/UserFile/Model/初音ミク.pmd'));
});
