import { Converter } from 'opencc-js/t2cn';
import { expect, test } from 'vitest';
import { findProblems } from '../../../../engine/files/checks/find-problems.ts';
import { nameSuggester } from '../../../../engine/files/checks/suggest-names.ts';
import { pinningIkBones } from '../../../../engine/tools/fit/pinning-ik.ts';
import { decodeCp932, encodeCp932 } from '../../../../formats/text/cp932.ts';
import { bone, tinyModel } from '../../../support/models.ts';
import {
  boneAt,
  boneKey,
  edited,
  gap,
  legModel,
  morphKey,
  sceneWith,
  trackWith,
  turn,
} from '../../../support/scenes.ts';

const codes = (scene) => findProblems(scene).map(({ code }) => code);
const moving = (name, frame = 7) => trackWith('bone', name, [boneKey(0), boneKey(frame, [1, 0, 0])]);

test('an unbound track is reported where it first moves, and mapping it binds it', () => {
  const scene = sceneWith([[tinyModel(), moving('ｾﾝﾀｰ'), trackWith('morph', 'あ', [morphKey(0, 0)])]]);
  expect(findProblems(scene)).toMatchObject([
    { code: 'unbound-track', name: 'ｾﾝﾀｰ', frame: 7, harmless: false },
    { code: 'unbound-track', name: 'あ', harmless: true },
  ]);
  const mapped = edited(scene, 'tracks.rename', { clip: 'actor1', id: 'bone:ｾﾝﾀｰ', name: 'センター' });
  expect([codes(mapped).length, boneAt(mapped, 7, 0).position]).toEqual([1, [1, 0, 0]]);
});

test('names that a VMD cuts, confuses or cannot spell', () => {
  const names = ['右側前方補助回転骨甲', '右側前方補助回転骨乙', '头发'];
  const model = tinyModel({ bones: names.map((name) => bone(name)) });
  expect(codes(sceneWith([[model, moving(names[0])]]))).toEqual(['name-too-long', 'name-collision']);
  expect(codes(sceneWith([[model, moving(names[2])]]))).toEqual(['name-not-japanese']);
});

test('a name that came cut, and that the model lacks, is only unbound', () => {
  const nameBytes = encodeCp932('手ダミーボーン左').slice(0, 15);
  const cut = { ...moving(decodeCp932(nameBytes)), nameBytes };
  expect(codes(sceneWith([[tinyModel(), cut]]))).toEqual(['unbound-track']);
  expect(codes(sceneWith([[tinyModel({ bones: [bone('手ダミーボーン左')] }), cut]]))).toEqual(['name-too-long']);
});

test("MMD's limit counts a key at frame 0 for every morph of the model", () => {
  const morphs = ['あ', 'い'].map((name) => ({ name, englishName: '', panel: 3, kind: 'group', members: [] }));
  const keys = (count) =>
    trackWith(
      'morph',
      'あ',
      Array.from({ length: count }, (_, frame) => morphKey(frame, 1)),
    );
  expect([19_999, 20_000].map((count) => codes(sceneWith([[tinyModel({ morphs }), keys(count)]])))).toEqual([
    [],
    ['over-mmd-limit'],
  ]);
});

test('legs keyed with no IK keys are noticed, and the fix frees the foot', () => {
  const thigh = trackWith('bone', '左足', [boneKey(0, [0, 0, 0], turn([1, 0, 0], 90))]);
  const scene = sceneWith([[legModel(), thigh, trackWith('bone', '左足ＩＫ', [boneKey(0)])]]);
  expect(codes(scene)).toEqual(['leg-ik-unkeyed']);
  const fixed = edited(scene, 'ik.off', {
    clip: 'actor1',
    bones: pinningIkBones(scene.project.clips.get('actor1'), legModel()),
  });
  expect(codes(fixed)).toEqual([]);
  expect(gap(boneAt(fixed, 0, 3).position, [1, 10, -9])).toBeLessThan(1e-5);
  expect(codes(sceneWith([[legModel(), thigh, moving('左足ＩＫ')]]))).toEqual([]);
});

const BONES = [
  'センター',
  '上半身',
  '上半身2',
  '頭',
  '左足ＩＫ',
  '右足ＩＫ',
  '左ひじ',
  '右ひじ',
  '左人指１',
  '前髪',
  '両目',
];
const suggest = nameSuggester(
  [...BONES.map((name) => bone(name)), bone('ネクタイ', { englishName: 'Necktie' })],
  Converter({ from: 'jp', to: 'cn' }),
);

test.each([
  ['ｾﾝﾀｰ', 0],
  ['上半身２', 2],
  ['左足IK', 4],
  ['头', 3],
  ['前髮', 9],
  ['两目', 10],
  ['右肘', 7],
  ['左人差指1', 8],
  ['elbow_L', 6],
  ['RightForeArm', 7],
  ['leg IK_R', 5],
  ['fore1_L', 8],
  ['necktie', 11],
])('%s is suggested as the same name', (name, index) => expect(suggest(name)[0]).toEqual({ index, sure: true }));

test('a name is not suggested for the other side, or for nothing like it', () => {
  expect(suggest('左ひじ補助')).toEqual([{ index: 6, sure: false }]);
  expect(suggest('スカート')).toEqual([]);
});
