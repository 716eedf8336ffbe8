import { expect, test } from 'vitest';
import { guessCodePage } from '../../../formats/names/guess-code-page.ts';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { readX } from '../../../formats/x/read-x.ts';
import { hex, join, utf8 } from '../fixtures/bytes.ts';

test.each(['ﾈｸﾀｲ１', 'ﾃｸｽﾁｬ', 'ﾓﾃﾞﾙ', 'ﾘﾎﾞﾝ', '狼牙棒', '髪', '巫女', '読んで', '薔薇', '箒', '珈琲', 'ﾙｶ', '｢ﾀﾞﾝｽ｣'])(
  '%s stays CP932',
  (name) => {
    expect(guessCodePage([encodeCp932(name)]).name).toBe('CP932');
  },
);

test.each([
  ['头发', 'cdb7 b7a2'],
  ['模型', 'c4a3 d0cd'],
  ['贴图', 'ccf9 cdbc'],
  ['脸', 'c1b3'],
  ['说明', 'cbb5 c3f7'],
  ['动作', 'b6af d7f7'],
  ['動作', '84d3 d7f7'],
  ['ダミー', 'a5c0 a5df a960'],
])('%s is seen to be GBK', (_, bytes) => expect(guessCodePage([hex(bytes)]).name).toBe('GBK'));

test('a half-width name that is also good GBK follows the names beside it', () => {
  const doubtful = encodeCp932('ｽｶｰﾄ');
  expect(guessCodePage([doubtful, encodeCp932('肌')]).name).toBe('CP932');
  expect(guessCodePage([doubtful, hex('cdb7 b7a2')]).name).toBe('GBK');
});

test('a name that its field cut inside a character does not make the others GBK', () => {
  const cut = encodeCp932('髪'.repeat(10)).subarray(0, 19);
  expect(guessCodePage([cut, encodeCp932('巫女'), encodeCp932('狼牙棒')]).name).toBe('CP932');
});

const readTextured = (name, padding = 0) =>
  readX(
    join(
      utf8('xof 0302txt 0064\nMesh{3;0;0;0;,1;0;0;,0;1;0;;1;3;0,1,2;;MeshMaterialList{1;1;0;;\n'),
      utf8(' \n'.repeat(padding)),
      utf8('Material{1;1;1;1;;5;0;0;0;;0;0;0;;TextureFilename{\n"'),
      name,
      utf8('.png";\n}}}}'),
    ),
  );

test.each([
  ['ﾈｸﾀｲ', encodeCp932('ﾈｸﾀｲ')],
  ['ﾓﾃﾞﾙ', encodeCp932('ﾓﾃﾞﾙ')],
  ['头发', hex('cdb7 b7a2')],
])('a file whose only name, %s, is valid in both code pages says so, with both readings', (name, bytes) => {
  const { model, warnings } = readTextured(bytes);
  expect(warnings).toMatchObject([{ id: 'names.ambiguous', values: { read: model.textures[0].slice(0, -4) } }]);
  expect(Object.values(warnings[0].values)).toContain(name);
});

test.each([
  ['髪', encodeCp932('髪')],
  ['ﾓﾃﾞﾙ', utf8('ﾓﾃﾞﾙ')],
  ['衣服', hex('d2c2 b7fe')],
])('a file whose name can only be %s gives no warning', (name, bytes) => {
  expect(readTextured(bytes)).toMatchObject({ model: { textures: [`${name}.png`] }, warnings: [] });
});

test('a name in GBK is read rightly after a stage’s worth of vertices', () => {
  expect(readTextured(hex('d2c2 b7fe'), 300_000)).toMatchObject({ model: { textures: ['衣服.png'] }, warnings: [] });
});

test('a rare kanji that is read as Chinese gives a warning with the right reading', () => {
  const { model, warnings } = readTextured(encodeCp932('珈琲'));
  expect([model.textures[0].slice(0, -4), warnings[0]?.values.other]).toContain('珈琲');
});
