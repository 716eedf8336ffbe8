import { expect, test } from 'vitest';
import { englishNameOf } from '../../../../engine/playback/body/english-names.ts';

test.each([
  ['bone', '頭', 'skull', 'skull'],
  ['bone', '頭', '', 'head'],
  ['bone', '右足ＩＫ', '足ＩＫ.R', 'leg IK_R'],
  ['bone', '右足IK親', '', 'leg IK parent_R'],
  ['bone', '上半身2', '上半身2', 'upper body2'],
  ['bone', '左親指０', '', 'thumb0_L'],
  ['bone', '左つま先ＩＫ', '', 'toe IK_L'],
  ['bone', '左足先EX', '', 'toe EX_L'],
  ['bone', 'ﾈｸﾀｲ１', '', 'necktie1'],
  ['bone', 'スカート_0_1', '', 'skirt_0_1'],
  ['bone', '体(上)', '', 'body (upper)'],
  ['morph', 'ｳｨﾝｸ２右', '', 'wink2_R'],
  ['morph', '上', '', 'up'],
  ['morph', 'あ', '', 'a'],
  ['bone', '左ちゃぶ台', '', undefined],
  ['bone', '左', '', undefined],
  ['bone', 'Hips', 'Hips', undefined],
  ['morph', '', '', undefined],
] as const)('the %s %s, which its model calls "%s", is %s', (kind, name, englishName, shown) => {
  expect(englishNameOf(kind, { name, englishName })).toBe(shown);
});
