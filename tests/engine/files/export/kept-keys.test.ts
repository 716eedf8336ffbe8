import { expect, test } from 'vitest';
import { exportPose } from '../../../../engine/files/export/export-pose.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { readMotion } from '../../../../engine/files/vmd/vmd-to-clips.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { decodeCp932 } from '../../../../formats/text/cp932.ts';
import { readVmd } from '../../../../formats/vmd/read-vmd.ts';
import { CAMERA_MODEL_NAME } from '../../../../formats/vmd/vmd.ts';
import { readVpd } from '../../../../formats/vpd/read-vpd.ts';
import {
  boneAt,
  boneKey,
  cameraKey,
  gap,
  morphKey,
  openBytes,
  sceneWith,
  switchKey,
  trackWith,
  turn,
  vmdWith,
} from '../../../support/scenes.ts';

const swing = (name, degrees = 30) =>
  trackWith('bone', name, [boneKey(0), boneKey(30, [0, 0, 0], turn([1, 0, 0], degrees))]);
const LIPS = trackWith('morph', 'あ', [morphKey(0, 0), morphKey(30, 1)]);
const CAMERA = trackWith('camera', '', [cameraKey(0), cameraKey(30)]);
const COMBINED = vmdWith(swing('頭'), CAMERA);
const overCombined = ({ project, models }, options) =>
  readVmd(exportVmd(project, models, { ...options, replaces: readMotion(COMBINED, '') }).bytes).vmd;

test('a range leaves the other keys of the file that it is written over', () => {
  const { bones, camera } = overCombined(sceneWith([], CAMERA), { tracks: 'camera', range: [10, 15] });
  expect([bones, [...camera.frames]]).toEqual([readVmd(COMBINED).vmd.bones, [0, 5]]);
});

test.each([
  ['camera', [2, 0], 'テスト'],
  ['all', [0, 2], CAMERA_MODEL_NAME],
])('with %s deleted from a combined file, the rest stays under a header that MMD loads it by', (tracks, keys, name) => {
  const { bones, camera, modelName } = overCombined(sceneWith([]), { tracks });
  expect([[bones.frames.length, camera.frames.length], decodeCp932(modelName)]).toEqual([keys, name]);
});

test('a pose that is written over keeps its bones, and gets no others', () => {
  const { project, models } = sceneWith([[undefined, swing('頭', 60), swing('首'), LIPS]]);
  const replaces = readMotion(vmdWith(trackWith('bone', '頭', [boneKey(0)])), '');
  const { pose } = readVpd(exportPose(project, models, { frame: 30, tracks: 'morphs', replaces }).bytes);
  expect(pose).toMatchObject({ bones: [{ name: '頭', rotation: [0, 0, 0, 1] }], morphs: [{ weight: 1 }] });
});

test('the face has the gaze, and morphs alone say that they lack it', () => {
  const { project, models } = sceneWith([[standInModel(), swing('頭'), swing('両目'), LIPS]]);
  const [face, morphs] = (['face', 'morphs'] as const).map((tracks) => exportVmd(project, models, { tracks }));
  const { model } = readMotion(face.bytes, '');
  expect([[...model.tracks.keys()], face.warnings]).toEqual([['bone:両目', 'morph:あ'], []]);
  expect(morphs.warnings).toMatchObject([{ id: 'export.gazeLeftOut' }]);
});

test('a pose with IK off opens with its legs where they were', async () => {
  const model = standInModel();
  const off = ['左足ＩＫ', '左つま先ＩＫ'].map((name) => trackWith('ik', name, [switchKey(0, false)]));
  const scene = sceneWith([[model, swing('左足', 50), swing('左ひざ', -70), swing('左足首'), ...off]]);
  const { bytes } = exportPose(scene.project, scene.models, { frame: 30 });
  const posed = await openBytes({ 'm.pmx': writePmx(model), 'p.vpd': bytes });
  for (const name of ['左ひざ', '左足首', '左つま先']) {
    const index = model.bones.findIndex((each) => each.name === name);
    expect(gap(boneAt(posed, 0, index).position, boneAt(scene, 30, index).position), name).toBeLessThan(1e-3);
  }
});
