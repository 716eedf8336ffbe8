import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesOfName, nameFromBytes } from '../../../formats/names/raw-names.ts';
import { isAssetName, isReadmeName } from '../../../formats/paths/asset-types.ts';
import { treeOfPaths } from '../../../formats/paths/file-tree.ts';
import { findAsset } from '../../../formats/paths/find-asset.ts';

const OWNER = 'mmd/miku/m.pmx';
const find = (stored, ...paths) => findAsset(treeOfPaths([OWNER, ...paths]), OWNER, stored);

describe('finds', () => {
  test.each([
    ['another case and slash', 'Tex\\A.PNG', 'mmd/miku/tex/a.png'],
    ['dots and doubled slashes', '.\\tex\\\\sub\\..\\a.png ', 'mmd/miku/tex/a.png'],
    ['a sibling folder', '..\\shared\\a.png', 'mmd/shared/a.png'],
    ['odd characters', 'a b\\#1 100%？.png', 'mmd/miku/a b/#1 100%？.png'],
    ['a decomposed name', 'ガラス.png', `mmd/miku/${'ガラス'.normalize('NFD')}.png`],
    ['a composed name', 'ガラス.png'.normalize('NFD'), 'mmd/miku/ガラス.png'],
    ['an absolute path by its ending', 'C:\\Users\\x\\model\\tex\\a.png', 'mmd/miku/tex/a.png'],
    ['a server path by its name', '\\\\nas\\x\\a.png', 'mmd/miku/a.png'],
    ['a flattened folder', 'tex\\a.png', 'mmd/miku/a.png'],
    ['a file moved into a folder', 'a.png', 'mmd/miku/new/tex/a.png'],
    ['a changed extension', 'tex\\a.tga', 'mmd/miku/tex/A.png'],
    ['a moved and converted picture', 'tex\\a.bmp', 'mmd/miku/a.png'],
    ["a project's model above it", 'G:\\MMD\\UserFile\\Model\\x.pmd', 'mmd/UserFile/Model/x.pmd'],
    ["a project's model beside it", 'G:\\MMD\\UserFile\\Model\\x.pmd', 'mmd/downloads/x/x.pmd'],
    ["a path from MMD's own folder", 'UserFile\\Wave\\song.wav', 'UserFile/Wave/song.wav'],
    ['CP932 shown as GBK', 'テクスチャ\\髪.png', 'mmd/miku/僥僋僗僠儍/敮.png'],
    ['CP932 shown as CP437', '髪.png', 'mmd/miku/ö».png'],
    ['CP932 shown as Latin-1', '髪.png', 'mmd/miku/\u0094¯.png'],
    ['CP932 shown as Windows-1252', '髪.png', 'mmd/miku/”¯.png'],
    ['UTF-8 shown as CP437', '髪.png', 'mmd/miku/Θ½¬.png'],
    ['GBK shown as CP932', '头发.png', 'mmd/miku/ﾍｷｷ｢.png'],
    ['a GBK name that the model stores', 'ﾍｷｷ｢.png', 'mmd/miku/头发.png'],
    ['raw CP932 bytes ending in a backslash', '表.png', 'mmd/miku/\udc95\\.png'],
    ['Korean shown as CP437', '얼굴.png', 'mmd/miku/╛≤▒╝.png'],
    ['a Korean name that a PMD stores', '倔奔.png', 'mmd/miku/얼굴.png'],
    ['CP932 shown as CP866', '髪.png', 'mmd/miku/Фп.png'],
    ['a Western name that a .x stores', 'caf\ufffd.png', 'mmd/miku/café.png'],
    ['raw GBK bytes', '头发.png', 'mmd/miku/\udccd\udcb7\udcb7\udca2.png'],
  ])('%s', async (_, stored, path) => expect(await find(stored, path)).toBe(path));
});

describe('prefers', () => {
  test.each([
    ['the exact case', 'a.png', 'mmd/miku/a.png', 'mmd/miku/A.png'],
    ['the stored folder', 'tex\\a.png', 'mmd/miku/tex/a.png', 'mmd/miku/a.png'],
    ['the stored extension', 'a.tga', 'mmd/miku/a.tga', 'mmd/miku/a.png'],
    ['the longer ending', 'D:\\x\\Model\\v2\\a.pmd', 'mmd/Model/v2/a.pmd', 'mmd/miku/v2/a.pmd'],
    ['the twin folder that has the file', 'tex\\a.png', 'mmd/miku/TEX/a.png', 'mmd/miku/tex/b.png'],
  ])('%s', async (_, stored, right, wrong) => expect(await find(stored, wrong, right)).toBe(right));
});

describe('never takes', () => {
  test.each([
    ['another kind of file', '..\\notes.txt', 'mmd/notes.txt'],
    ['a file with no extension', '..\\png', 'mmd/png'],
    ['a folder', 'a.png', 'mmd/miku/a.png/inside.txt'],
    ['an empty path', '', 'mmd/miku/a.png'],
    ["a neighbour's texture", 'tex\\face.png', 'mmd/rin/tex/face.png'],
    ["a neighbour's texture for an absolute path", 'C:\\miku\\tex\\face.png', 'mmd/rin/tex/face.png'],
    ['a texture for a sphere map', 'body.sph', 'mmd/miku/body.bmp'],
    ['a PMD for a PMX', 'a.pmx', 'mmd/miku/a.pmd'],
    ["macOS's notes", 'a.png', 'mmd/miku/__MACOSX/a.png'],
    ['one garbled name for another', '髪.png', 'mmd/miku/\ufffd\ufffd.png'],
  ])('%s', async (_, stored, path) => expect(await find(stored, path)).toBeUndefined());
});

test('a search of an endless tree lists a bounded number of folders', async () => {
  const entries = Array.from({ length: 50 }, (_, index) => ({ name: `f${index}`, isFolder: true }));
  const listed = new Set();
  const tree = { list: async (folder) => listed.add(folder) && entries };
  expect(await findAsset(tree, 'a/b/c/d/p.pmm', 'G:\\x\\y\\z.pmd')).toBeUndefined();
  expect(listed.size).toBeLessThan(300);
});

test('any stored path gives an asset of the tree, or nothing', async () => {
  const paths = ['mmd/miku/a.png', 'mmd/b.x', 'mmd/miku/key.pem', 'secret.txt'];
  const parts = fc.constantFrom('..', '.', '\\', '/', 'C:', 'mmd', 'a.png', 'b.x', 'key.pem', 'secret.txt', '\0', '髪');
  const property = fc.asyncProperty(fc.array(fc.oneof(parts, fc.string({ unit: 'binary' }))), async (names) => {
    const found = await find(names.join('\\'), ...paths);
    return found === undefined || (paths.includes(found) && isAssetName(found));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('any bytes survive as a name', () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    expect(bytesOfName(nameFromBytes(bytes))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1 });
});

test('readmes are told from other texts', () => {
  const readmes = ['ReadMe_en.txt', 'ｒｅａｄｍｅ.TXT', '利用規約.txt', '必ずお読みください.txt', '使用说明.txt'];
  expect([...readmes, 'diary.txt', 'readme.exe', '._readme.txt'].filter(isReadmeName)).toEqual(readmes);
});
