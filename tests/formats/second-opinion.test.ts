import { PmxReader } from 'babylon-mmd/esm/Loader/Parser/pmxReader.js';
import { VmdObject } from 'babylon-mmd/esm/Loader/Parser/vmdObject.js';
import { VpdReader } from 'babylon-mmd/esm/Loader/Parser/vpdReader.js';
import { expect, test } from 'vitest';
import { readVmd, writePmx, writeVmd, writeVpd } from '../../formats/index.ts';
import { fullModel } from './fixtures/pmx.ts';
import { POSE } from './fixtures/text-files.ts';
import { BONE_CURVES, FULL_VMD } from './fixtures/vmd.ts';

test('babylon-mmd reads our VMD', () => {
  const vmd = VmdObject.ParseFromBuffer(writeVmd(readVmd(FULL_VMD).vmd).buffer);
  const key = vmd.boneKeyFrames.get(0);
  expect(key).toMatchObject({ boneName: 'センター', frameNumber: 30, position: [1, 2, 3], rotation: [0, 0, 0, 1] });
  expect(BONE_CURVES.map((_, i) => key.interpolation[i * 4])).toEqual(BONE_CURVES);
  expect(vmd.morphKeyFrames.get(0)).toMatchObject({ morphName: 'あ', frameNumber: 7, weight: 1.5 });
  expect(vmd.cameraKeyFrames.get(0)).toMatchObject({ distance: -45, position: [1, 2, 3], fov: 30 });
  expect(vmd.lightKeyFrames.get(0)).toMatchObject({ color: [0.5, 0.25, 1] });
  expect(vmd.selfShadowKeyFrames.get(0)).toMatchObject({ mode: 2, distance: 0.0625 });
  expect(vmd.propertyKeyFrames).toMatchObject([
    {
      visible: false,
      ikStates: [
        ['左足ＩＫ', false],
        ['右足ＩＫ', true],
      ],
    },
  ]);
});

test('babylon-mmd reads our PMX', async () => {
  const model = fullModel();
  const pmx = await PmxReader.ParseAsync(writePmx(model).buffer);
  expect(pmx.header).toMatchObject({ modelName: model.name, comment: model.comment });
  expect(pmx.vertices.flatMap(({ position }) => position)).toEqual([...model.vertices.positions]);
  expect(pmx.vertices[3].boneWeight).toMatchObject({
    boneIndices: [1, 2],
    boneWeights: { boneWeight0: 0.75, r1: [7, 8, 9] },
  });
  expect([[...pmx.indices], pmx.textures]).toEqual([[...model.indices], model.textures]);
  expect(pmx.materials).toMatchObject([
    { diffuse: [1, 2, 3, 4], shininess: 8, edgeSize: 16, sphereTextureMode: 2, comment: 'メモ' },
    { isSharedToonTexture: true, toonTextureIndex: 9 },
  ]);
  expect(pmx.bones).toMatchObject([
    { tailPosition: [0, 1, 2] },
    { axisLimit: [1, 0, 0] },
    { appendTransform: { parentIndex: 0, ratio: -0.5 }, externalParentTransform: 7 },
    { transformOrder: 2, ik: { target: 2, iteration: 40, links: [{ limitation: { minimumAngle: [-3, 0, 0] } }, {}] } },
  ]);
  expect(pmx.morphs.map(({ type }) => type)).toEqual([1, 0, 2, 4, 8, 9, 10]);
  expect(pmx.rigidBodies[1]).toMatchObject({ collisionGroup: 3, collisionMask: 5, shapeSize: [1, 2, 3], mass: 4 });
  expect(pmx.joints).toMatchObject([{ positionMax: [4, 5, 6], rotationMin: [7, 8, 9], springRotation: [3, 2, 1] }]);
  expect(pmx.softBodies).toMatchObject([{ name: '布', totalMass: 7, anchors: [{ vertexIndex: 4 }] }]);
});

test('babylon-mmd reads our VPD', () => {
  const pose = VpdReader.Parse(new TextDecoder('shift_jis').decode(writeVpd(POSE)));
  expect(pose.bones.センター).toEqual({ position: POSE.bones[0].translation, rotation: POSE.bones[0].rotation });
  expect(pose.morphs).toEqual({ まばたき: 0.25 });
});
