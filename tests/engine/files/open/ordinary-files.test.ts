import { encode as encodePng } from 'fast-png';
import { encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { findProblems } from '../../../../engine/files/checks/find-problems.ts';
import { archiveFiles, findEntry, memoryFiles } from '../../../../engine/files/open/file-set.ts';
import { referTo } from '../../../../engine/files/open/input-file.ts';
import { withUnreadable } from '../../../../engine/files/open/unreadable.ts';
import { say } from '../../../../engine/files/project/messages.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { readZip } from '../../../../formats/archive/read-zip.ts';
import { BoneFlag } from '../../../../formats/pmx/model.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { utf8 } from '../../../formats/fixtures/bytes.ts';
import { gltfBuilder } from '../../../formats/fixtures/gltf.ts';
import { zipBytes } from '../../../formats/fixtures/zip.ts';
import { material, tinyModel, verticesAt } from '../../../support/models.ts';
import { boneKey, openBytes, trackWith, vmdWith } from '../../../support/scenes.ts';

const PICTURE = encodePng({ width: 1, height: 1, data: new Uint8Array(4) });
const zip = (files, spell = utf8) =>
  zipBytes(Object.entries(files).map(([name, data]) => ({ name: spell(name), data })));
const asking = (texture, name = 'm') =>
  writePmx(tinyModel({ name, textures: [texture], materials: [material({ texture: 0 })] }));
const modelOf = ({ models }) => [...models.values()][0];
const DANCE = vmdWith(trackWith('bone', 'センター', [boneKey(0)]));

test.each([
  ['euckr', '모델/인형.pmx', '얼굴.png'],
  ['cp850', 'poupée.pmx', 'étoffe.png'],
  ['cp437', 'Mädchen.pmx', 'größe.png'],
  ['windows1252', 'niña.pmx', 'ñandú.png'],
  ['cp950', '模組/娃娃.pmx', '頭髮.png'],
  ['cp936', '娃娃.pmx', '脸.png'],
  ['ibm866', 'кукла.pmx', 'лицо.png'],
  ['cp852', 'lalka-ż.pmx', 'włosy.png'],
  ['windows874', 'ตุ๊กตา.pmx', 'ผม.png'],
  ['shiftjis', 'ｽｶｰﾄ.pmx', 'ﾈｸﾀｲ.png'],
])('a zip in %s opens with its names and its texture', async (page, entry, texture) => {
  const files = { [entry]: asking(texture), [entry.replace(/[^/]*$/, texture)]: PICTURE };
  const loaded = modelOf(await openBytes({ 'a.zip': zip(files, (name) => encode(name, page)) }));
  expect([loaded.ref.entry, loaded.textures]).toEqual([entry, [{ bytes: PICTURE }]]);
});

test("a model's own name shows the code page, and names that nothing explains stay apart", () => {
  const paths = (files, page) => readZip(zip(files, (name) => encode(name, page))).entries.map(({ path }) => path);
  expect(paths({ '인형.pmx': asking('a.png', '인형 v2'), '춤.vmd': DANCE }, 'euckr')).toEqual(['인형.pmx', '춤.vmd']);
  expect(paths({ 'thé.vmd': DANCE, 'thè.vmd': DANCE }, 'cp850')).toEqual(['thé.vmd', 'thè.vmd']);
});

test('a zip in a zip opens with its textures, and by name where there are several', async () => {
  const inner = zip({ 'm.pmx': asking('tex\\a.png'), 'tex/a.png': PICTURE });
  const scene = await openBytes({ 'a.zip': zip({ 'b.zip': zip({ 'c.ZIP': inner }), 'd.vmd': DANCE }) });
  expect([modelOf(scene).ref.entry, modelOf(scene).textures]).toEqual(['b.zip/c.ZIP/m.pmx', [{ bytes: PICTURE }]]);
  const two = { 'a.zip': zip({ 'x/b.zip': inner, 'c.zip': inner }) };
  await expect(openBytes(two)).rejects.toThrow('x/b.zip/m.pmx, c.zip/m.pmx');
  expect(modelOf(await openBytes(two, ['a.zip'], ['b.zip'])).ref.entry).toBe('x/b.zip/m.pmx');
  const withExtras = await openBytes({ 'a.zip': zip({ 'main.pmx': asking(''), 'extras.zip': inner }) });
  expect([...withExtras.models.values()].map(({ ref }) => ref.entry)).toEqual(['main.pmx']);
});

test('a zip in a zip that is cut off, or too deep, is refused by name', async () => {
  const inner = zip({ 'd.vmd': DANCE });
  await expect(openBytes({ 'a.zip': zip({ 'b.zip': inner.slice(0, -30) }) })).rejects.toThrow(
    /a.zip\/b.zip: .*cut off/,
  );
  const deep = [1, 2, 3, 4].reduce((bytes) => zip({ 'z.zip': bytes }), inner);
  await expect(openBytes({ 'a.zip': deep })).rejects.toThrow('more than 4 deep');
});

test.each([
  ['a.png.', 'a.png'],
  ['tex. \\a.png . ', 'tex/a.png'],
  ['a.png', 'a.png.'],
  ['b.tex', 'b.tex'],
  ['b.bin', 'tex/B.BIN'],
  ['face', 'face'],
])('the texture %j is found as %j', async (stored, path) => {
  const scene = await openBytes({ 'm.pmx': asking(stored), [path]: PICTURE }, ['m.pmx']);
  expect([modelOf(scene).textures, findProblems(scene)]).toEqual([[{ bytes: PICTURE }], []]);
});

test('what has an unfamiliar extension is kept only if it is a picture', async () => {
  const open = (bytes) => openBytes({ 'm.pmx': asking('b.tex'), 'b.tex': bytes }, ['m.pmx']);
  expect(modelOf(await open(utf8('a diary'))).textures).toEqual([{ missing: true }]);
  expect(modelOf(await open(PICTURE.slice(0, 12))).textures).toEqual([{ error: expect.anything() }]);
});

test('stages and rooms start without a ground shadow, and dancers and props with one', async () => {
  const sized = ([x, y, z], more) =>
    writePmx(
      tinyModel({
        vertices: verticesAt([
          [0, 0, 0],
          [x, y, 0],
          [0, 0, z],
        ]),
        ...more,
      }),
    );
  const floor = gltfBuilder({ nodes: [{ mesh: 0 }, { mesh: 0, translation: [5, 0, 5] }] });
  floor.square(1);
  const { project } = await openBytes({
    'room.pmx': sized([30, 9, 30]),
    'backdrop.pmx': sized([80, 40, 1]),
    'stage.x': utf8('xof 0303txt 0032 Mesh { 3; 0;0;0;, 4;1;0;, 0;0;4;; 1; 3;0,1,2;; }'),
    'floor.glb': floor.glb(),
    'sword.pmx': sized([2, 9, 30]),
    'oversized-sword.pmx': sized([2, 15, 100]),
    'winged.pmx': sized([70, 9, 30], {
      bones: standInModel().bones.map((bone) => ({ ...bone, flags: bone.flags | BoneFlag.tailIsBone })),
    }),
  });
  expect(project.actors.filter(({ groundShadow }) => groundShadow !== false).map(({ asset }) => asset.name)).toEqual([
    'sword.pmx',
    'oversized-sword.pmx',
    'winged.pmx',
  ]);
});

test('a file that is found but unreadable is reported once, and not as missing', async () => {
  const { project } = await openBytes({ 'm.pmx': asking('') });
  const cause = say('project.assetUnreadable', { name: 'm.pmx', cause: 'It is cut off.' });
  const codes = (each, models = new Map()) =>
    findProblems({ project: each, models, images: new Map() }).map(({ code }) => code);
  const damaged = withUnreadable(project, [cause]);
  expect([codes(damaged), codes(withUnreadable(damaged, []))]).toEqual([['damaged-file'], ['missing-file']]);
  expect(codes(damaged, (await openBytes({ 'm.pmx': asking('') })).models)).toEqual([]);
});

test('an entry that was saved under a garbled name is found by its hash', async () => {
  const bytes = zip({ '가.pmx': asking(''), '인형.pmx': asking('', 'other') });
  const listed = archiveFiles(memoryFiles({ 'a.zip': bytes })[0], bytes);
  const { hash } = await referTo(listed[1].file, asking('', 'other'));
  const found = await Promise.all(
    [hash, '0'].map((each) => findEntry(listed, { name: '', entry: '牢屈.pmx', hash: each })),
  );
  expect(found).toEqual([listed[1].file, undefined]);
});
