import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyAt } from '../../../../engine/document/find-keys.ts';
import { selectKey } from '../../../../engine/document/selection.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { quatOfEuler } from '../../../../engine/math/rotations.ts';
import { nameMirror, withName } from '../../../../engine/playback/body/mirror-names.ts';
import { cameraFrame } from '../../../../engine/playback/sampling/camera-frame.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { findBone } from '../../../../engine/playback/skeleton/bind.ts';
import { eulerTrack } from '../../../../engine/tools/edit/euler-track.ts';
import { decodeCopiedKeys, encodeCopiedKeys } from '../../../../engine/tools/keys/copied-text.ts';
import { copyKeys } from '../../../../engine/tools/keys/copy-keys.ts';
import { copyCurves } from '../../../../engine/tools/keys/paste-curves.ts';
import { decodeCp932, encodeCp932 } from '../../../../formats/text/cp932.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import { actor, boneKeys, corpusScene, edit, found, gap, SEEDED, stateOf, track, valuesAt } from './scenes.ts';

const turned = (frame, angles) => ({ frame, values: [1, 2, 3, ...quatOfEuler(angles)] });

test.each([
  ['左足ＩＫ', '右足ＩＫ'],
  ['眉上左', '眉上右'],
  ['ウィンク', 'ウィンク右'],
  ['ウィンク２', 'ｳｨﾝｸ２右'],
  ['arm_L', 'arm_R'],
  ['hand.l', 'hand.r'],
  ['LeftArm', 'RightArm'],
  ['Leg', 'Leg'],
  ['ALL', 'ALL'],
  ['センター', 'センター'],
])('%s mirrors to %s and back', (name, other) => {
  expect([nameMirror()(name), nameMirror()(other)]).toEqual([other, name]);
});

test('a name cut inside a character changes only its side', () => {
  const nameBytes = encodeCp932('左前髪先端補助骨').subarray(0, 15);
  const name = decodeCp932(nameBytes);
  const other = withName({ kind: 'bone', name, nameBytes }, nameMirror()(name));
  expect(other.nameBytes).toEqual(encodeCp932('右前髪先端補助骨').subarray(0, 15));
  expect(withName(other, name).nameBytes).toEqual(nameBytes);
});

test
  .skipIf(!hasCorpus)
  .each([
    'motions/wavefile/wavefile_v2.vmd',
    'motions/boom.vmd',
    'motions/physics_toggle_test_yyb10th.vmd',
    'cameras/GimmexGimme.vmd',
  ])('mirroring %s twice writes the same bytes', async (path) => {
  const { state, models } = await corpusScene(path);
  const bytes = ({ project }) => Buffer.from(exportVmd(project, models).bytes);
  const once = edit(state, 'keys.mirror');
  expect(bytes(once).equals(bytes(state))).toBe(false);
  expect(bytes(edit(once, 'keys.mirror')).equals(bytes(state))).toBe(true);
});

test.skipIf(!hasCorpus)('a mirrored dance and camera are mirror images', async () => {
  const { state, models, model } = await corpusScene(
    'models/初音ミク/初音ミク.pmx',
    'motions/wavefile/wavefile_v2.vmd',
    'cameras/Classic_camera.vmd',
  );
  const [was, is] = [state, edit(state, 'keys.mirror', {}, models)].map(
    ({ project }) => new Evaluator(project, models),
  );
  const flipped = ([x, y, z]) => [-x, y, z];
  for (const frame of [100, 777, 1500]) {
    const at = (evaluator, name) =>
      evaluator
        .pose(state.project.actors[0], frame)
        .positions.slice(findBone(model, name) * 3)
        .slice(0, 3);
    for (const name of ['左手首', '右ひじ', '左ひざ', '右足首', '頭']) {
      expect(gap(flipped(at(was, name)), at(is, nameMirror()(name)))).toBeLessThan(0.01);
    }
    for (const part of ['eye', 'up', 'forward']) {
      expect(gap(flipped(cameraFrame(was.camera(frame))[part]), cameraFrame(is.camera(frame))[part])).toBeLessThan(
        1e-9,
      );
    }
  }
});

test('copied keys survive the clipboard, and paste mirrored or onto another bone', () => {
  fc.assert(
    fc.property(boneKeys, (keys) => {
      const state = stateOf(track('bone', '左腕', keys));
      const copied = decodeCopiedKeys(encodeCopiedKeys(copyKeys(state)));
      expect(copied).toEqual(copyKeys(state));
      const paste = (params) =>
        edit(stateOf(), 'keys.paste', { copied, frame: keys[0].frame, actor, mode: 'merge', ...params });
      expect(found(paste({ mirrored: true }), 'bone', '右腕')).toEqual(
        found(edit(state, 'keys.mirror'), 'bone', '右腕'),
      );
      expect(found(paste({ onto: { kind: 'bone', name: '首' } }), 'bone', '首').chunks).toEqual(
        found(state, 'bone', '左腕').chunks,
      );
    }),
    SEEDED,
  );
});

test('other text is not keys, and damaged keys are refused', () => {
  const text = encodeCopiedKeys(copyKeys(stateOf(track('morph', 'あ', [{ frame: 0, values: [1] }]))));
  expect(decodeCopiedKeys('hello')).toBeUndefined();
  for (const damaged of [text.slice(0, -9), text.replace('0000803f', '0000c07f'), text.replace('0000803f', '00')]) {
    expect(() => decodeCopiedKeys(damaged)).toThrow('damaged');
  }
});

test('rotations are scaled as Euler angles, and curves are pasted as a set', () => {
  const curves = Array.from({ length: 16 }, (_, index) => index);
  const state = stateOf(track('bone', '首', [{ ...turned(0, [0.2, 0.3, 0.4]), curves }, turned(9, [0, 0, 0])]));
  const scaled = edit(state, 'keys.scale', { kind: 'bone', multiply: [2, 1, 1, 1, 2], add: [1] });
  expect(gap(valuesAt(scaled, 'bone', '首', 0), [3, 2, 3, ...quatOfEuler([0.2, 0.6, 0.4])])).toBeLessThan(1e-6);
  expect([
    ...keyAt(found(edit(state, 'keys.pasteCurves', { curves: copyCurves(state) }), 'bone', '首'), 9).curves,
  ]).toEqual(curves);
});

test.each([0, 1, 2])('angles stay continuous through two turns about axis %i, and one is written alone', (axis) => {
  const wanted = Array.from({ length: 26 }, (_, key) => [0.1, 0.2, 0.3].with(axis, key / 2));
  const state = stateOf(
    track(
      'bone',
      '首',
      wanted.map((angles, frame) => turned(frame, angles)),
    ),
  );
  expect(gap(eulerTrack(found(state, 'bone', '首')).angles, wanted.flat())).toBeLessThan(1e-4);
  const changed = found(
    edit({ ...state, selection: selectKey(actor, 'bone:首', 20) }, 'keys.angle', { axis, multiply: 0, add: 10.1 }),
    'bone',
    '首',
  );
  expect(gap(eulerTrack(changed).angles, wanted.with(20, wanted[20].with(axis, 10.1)).flat())).toBeLessThan(1e-4);
  expect(keyAt(changed, 21)).toEqual(keyAt(found(state, 'bone', '首'), 21));
});
