import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { findProblems } from '../../../../engine/files/checks/find-problems.ts';
import { reportProblems } from '../../../../engine/files/checks/report-problems.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { encodeCp932 } from '../../../../formats/text/cp932.ts';
import { material, tinyModel } from '../../../support/models.ts';
import { openBytes } from '../../../support/scenes.ts';
import { line, singing } from '../../tools/lips/support.ts';

test('a damaged zip inside a zip is listed, and the rest still opens', async () => {
  const inner = zipSync({ 'b.txt': new Uint8Array(50) }).subarray(0, 40);
  const scene = await openBytes({ 'a.zip': zipSync({ 'a.pmx': writePmx(tinyModel()), 'more/dances.zip': inner }) });
  expect(scene.project.actors).toHaveLength(1);
  expect(findProblems(scene)).toMatchObject([{ code: 'damaged-file', name: 'dances.zip' }]);
});

test('a PNG is damaged if it is cut anywhere before the end of its pixels', async () => {
  const png = encode({ width: 8, height: 8, data: Uint8Array.from({ length: 256 }, (_, at) => at * 37) });
  const model = writePmx(tinyModel({ textures: ['a.png'], materials: [material({ texture: 0 })] }));
  const codesAt = async (end) =>
    reportProblems(await openBytes({ 'a.pmx': model, 'a.png': png.slice(0, end) }, ['a.pmx'])).map(({ code }) => code);
  for (const end of [24, 33, 45, -20]) expect(await codesAt(end), `cut at ${end}`).toEqual(['damaged-file']);
  for (const end of [-12, png.length]) expect(await codesAt(end)).toEqual([]);
});

test('a false byte order mark is named as the cause', async () => {
  const pose = encodeCp932(
    'Vocaloid Pose Data file\r\n\r\nmiku.osm;\r\n1;\r\n\r\nBone0{右親指１\r\n0,0,0;\r\n0,0,0,1;\r\n}\r\n',
  );
  await expect(openBytes({ 'a.vpd': Uint8Array.of(0xef, 0xbb, 0xbf, ...pose) })).rejects.toThrow(
    /a\.vpd.*byte order mark/,
  );
});

test("syllables count towards MMD's limit as the keys that they become", () => {
  const codesOf = (count) => findProblems(singing(line('あいうえお'.repeat(count / 5), 0, 8))).map(({ code }) => code);
  expect(codesOf(1000)).toEqual([]);
  expect(codesOf(6000)).toEqual(['over-mmd-limit']);
});
