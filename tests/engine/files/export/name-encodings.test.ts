import { expect, test } from 'vitest';
import { nameProblems } from '../../../../engine/files/checks/track-names.ts';
import { clipFromPose } from '../../../../engine/files/vmd/pose-clip.ts';
import { readMotion } from '../../../../engine/files/vmd/vmd-to-clips.ts';
import { withName } from '../../../../engine/playback/body/mirror-names.ts';
import { bindClip } from '../../../../engine/playback/skeleton/bind.ts';
import { trackFinder } from '../../../../engine/tools/keys/import-keys.ts';
import { encodeName } from '../../../../formats/names/track-names.ts';
import { readVmd } from '../../../../formats/vmd/read-vmd.ts';
import { readVpd } from '../../../../formats/vpd/read-vpd.ts';
import { writeVpd } from '../../../../formats/vpd/write-vpd.ts';
import { hex, join, utf8 } from '../../../formats/fixtures/bytes.ts';
import { boneRecord, header, section } from '../../../formats/fixtures/vmd.ts';
import { bone, tinyModel } from '../../../support/models.ts';
import { boneKey, clipWith, trackWith, vmdWith } from '../../../support/scenes.ts';

/** In CP932; GBK that is no CP932; GBK that is also half-width kana; UTF-8, short and long; GBK that a VMD cuts. */
const NAMES = [
  'センター',
  'ﾈｸﾀｲ',
  'a\u301c',
  '头发',
  '裙带',
  '飘',
  '머리',
  'niño',
  '왼쪽머리카락',
  '左侧头发飘带辅助骨骼',
];
const model = tinyModel({ bones: NAMES.map((name) => bone(name)) });
const keyed = (name, x = 1) => trackWith('bone', name, [boneKey(0, [x, 0, 0])]);
const boundNames = (clip, { bones } = model) =>
  [...clip.tracks.keys()].map((id) => bones[bindClip(clip, { bones, morphs: [] }).get(id)]?.name);

const motionNaming = (...names) =>
  readMotion(join(header(), section(...names.map((name) => boneRecord(name, 0))))).model;
const poseNaming = (names) => ({
  modelName: '洛天依·语',
  bones: names.map((name) => ({ name, translation: [1, 0, 0], rotation: [0, 0, 0, 1] })),
  morphs: [],
});

test('a VMD gets CP932, else GBK, else UTF-8, name by name', () => {
  const { names } = readVmd(vmdWith(...['頭', '头发', '머리'].map((name) => keyed(name)))).vmd.bones;
  expect(names.map((name) => [...name])).toEqual(['93aa', 'cdb7b7a2', 'eba8b8eba6ac'].map((text) => [...hex(text)]));
});

test.each([...NAMES.map((name) => [[name]]), [NAMES]])('%j binds again from a VMD and from a VPD', (names) => {
  expect(boundNames(readMotion(vmdWith(...names.map((name) => keyed(name)))).model)).toEqual(names);
  expect(boundNames(clipFromPose(readVpd(writeVpd(poseNaming(names))).pose, ''))).toEqual(names);
});

test('without a model, the names of one file are read each in its own encoding', () => {
  const names = ['センター', 'ｳｨﾝｸ２右', '左头发', '右头发', '飘', '머리'];
  const { tracks } = readMotion(vmdWith(...names.map((name) => keyed(name)))).model;
  expect([...tracks.values()].map(({ name }) => name)).toEqual(names);
  expect(readVpd(writeVpd(poseNaming(names))).pose).toEqual(poseNaming(names));
  expect([...motionNaming('ﾈｸﾀｲ', 'ｽｶｰﾄ', 'ﾐｸ').tracks.keys()]).toEqual(['bone:ﾈｸﾀｲ', 'bone:ｽｶｰﾄ', 'bone:ﾐｸ']);
});

test('names from Korean and Western Windows, and from programs that write UTF-8 alone, bind', () => {
  const clip = motionNaming(
    hex('b8d3b8ae'),
    hex('6e69f16f'),
    utf8('センター'),
    utf8('头发'),
    utf8(NAMES[9]).slice(0, 15),
  );
  expect(boundNames(clip)).toEqual(['머리', 'niño', 'センター', '头发', NAMES[9]]);
});

test('the warnings say where MMD binds the names, once for each encoding', () => {
  const said = (clip) => nameProblems(clip, model).map(({ message }) => message.text);
  expect(said(clipWith(...['センター', '头发', '裙带', '머리'].map((name) => keyed(name))))).toEqual([
    expect.stringMatching(/头发.*GBK.*only on Simplified Chinese Windows/),
    expect.stringMatching(/머리.*set to use UTF-8/),
  ]);
  expect(said(motionNaming(hex('a5bba5f3a5bfa960'), hex('b8d3b8ae')))).toEqual([
    expect.stringMatching(/センター.*GBK.*will ignore their keys/),
    expect.stringMatching(/머리.*CP949/),
  ]);
});

test('mirroring keeps the encoding, and a misread name merges with its own track', () => {
  for (const encode of [encodeName, utf8]) {
    const mirrored = withName({ kind: 'bone', name: '头发左1', nameBytes: encode('头发左1') }, '头发右1');
    expect([...mirrored.nameBytes]).toEqual([...encode('头发右1')]);
  }
  const [[id, track]] = readMotion(vmdWith(keyed('飘'))).model.tracks;
  expect(trackFinder(clipWith(keyed('飘')))(id, track)).toBe('bone:飘');
});
