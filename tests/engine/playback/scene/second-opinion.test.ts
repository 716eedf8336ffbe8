// The expected values come from babylon-mmd as it runs here, not from MMD. These checks need no corpus.
import { describe, expect, test } from 'vitest';
import { openStage } from '../../../../engine/index.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { BoneFlag, MorphPanel } from '../../../../formats/pmx/model.ts';
import { readPmx } from '../../../../formats/pmx/read-pmx.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { babylonCamera, babylonPlayer } from '../../../support/babylon-player.ts';
import { bone, groupMorph } from '../../../support/models.ts';
import { sampleFiles } from '../../../support/sample.ts';
import {
  angleBetween,
  boneKey,
  cameraKey,
  gap,
  morphKey,
  openBytes,
  switchKey,
  trackWith,
  turn,
  vmdWith,
} from '../../../support/scenes.ts';

const SAMPLE = sampleFiles();
const DANCER = readPmx(SAMPLE['Butai.pmx']).model;

const framesTo = (last, step) => Array.from({ length: last / step + 1 }, (_, index) => index * step);
/** A different curve for each channel. */
const curvesFor = (channels) =>
  Array.from({ length: channels }, (_, channel) => [
    10 + 20 * channel,
    90 - 15 * channel,
    120 - 9 * channel,
    100,
  ]).flat();

/** The largest difference from babylon-mmd of each kind, and where it is. */
async function largestErrors(pmx, vmd, frames) {
  const { project, models } = await openBytes({ 'a.pmx': pmx, 'a.vmd': vmd });
  const [evaluator, theirs] = [new Evaluator(project, models), await babylonPlayer(pmx, vmd)];
  const { bones, morphs } = readPmx(pmx).model;
  const largest = {};
  for (const frame of frames) {
    const note = (kind, name, error) => {
      if (largest[kind] === undefined || !(error <= largest[kind].error)) largest[kind] = { error, name, frame };
    };
    const [{ positions, rotations, morphWeights }, wanted] = [evaluator.pose(project.actors[0], frame), theirs(frame)];
    for (const [index, { name }] of bones.entries()) {
      note('position', name, gap(wanted.bones.get(name), positions.subarray(index * 3)));
      note('rotation', name, angleBetween(wanted.rotation(name), [...rotations.subarray(index * 4, index * 4 + 4)]));
    }
    for (const [index, { name, kind }] of morphs.entries())
      if (kind === 'vertex') note('weight', name, Math.abs(wanted.vertexMorph(name) - morphWeights[index]));
  }
  return largest;
}

async function expectSamePoses(pmx, vmd, frames) {
  const largest = await largestErrors(pmx, vmd, frames);
  const limits = { position: 0.002, rotation: 0.001, weight: 0.0001 };
  for (const [kind, limit] of Object.entries(limits)) {
    const { error, name, frame } = largest[kind];
    expect(error, `${kind} of ${name} at frame ${frame}`).toBeLessThan(limit);
  }
}

async function expectSameCameras(vmd, frames) {
  const [stage, theirs] = [await openStage({ 'camera.vmd': vmd }), await babylonCamera(vmd)];
  for (const frame of frames) {
    const [camera, wanted, place] = [stage.camera(frame), theirs(frame), `frame ${frame}`];
    expect(Math.max(gap(camera.target, wanted.target), gap(camera.eye, wanted.eye)), place).toBeLessThan(0.01);
    expect(Math.max(gap(camera.rotation, wanted.rotation), gap(camera.up, wanted.up)), place).toBeLessThan(0.001);
    expect(gap([camera.distance, camera.fov], [wanted.distance, wanted.fov]), place).toBeLessThan(0.01);
  }
}

describe('the built-in dancer is posed as babylon-mmd poses her', () => {
  test('through her dance, with leg IK, twist bones, append bones and morphs', () =>
    expectSamePoses(SAMPLE['Butai.pmx'], SAMPLE['dance.vmd'], framesTo(600, 1.5)));

  // Her own rig and dance use none of these.
  test('with a bone morph, a group morph, an appended translation, a curve for each axis, and IK switched off', () => {
    const boneIndex = (name) => DANCER.bones.findIndex((each) => each.name === name);
    const follower = bone('追従', {
      parent: boneIndex('頭'),
      position: [1, 20, 0],
      flags: BoneFlag.rotatable | BoneFlag.movable | BoneFlag.appendRotation | BoneFlag.appendTranslation,
      append: { source: boneIndex('センター'), ratio: -0.5 },
    });
    const lean = {
      name: '傾き',
      englishName: '',
      panel: MorphPanel.other,
      kind: 'bone',
      entries: [{ bone: boneIndex('上半身'), translation: [0.5, 0, -1], rotation: turn([0, 0, 1], 40) }],
    };
    const pmx = writePmx({
      ...DANCER,
      bones: [...DANCER.bones, follower],
      morphs: [...DANCER.morphs, lean, groupMorph('まとめ', [0, DANCER.morphs.length], 0.5)],
    });
    const vmd = vmdWith(
      trackWith('bone', 'センター', [
        boneKey(0),
        boneKey(40, [2, -3, 1], turn([0, 1, 0], 30), { curves: curvesFor(4) }),
      ]),
      trackWith('bone', '上半身', [boneKey(0), boneKey(40, [0, 0, 0], turn([1, 0, 0], -30))]),
      trackWith('bone', '左足ＩＫ', [boneKey(0, [0, 1, 0]), boneKey(40, [1, 3, -2], turn([1, 0, 0], 20))]),
      trackWith('ik', '右足ＩＫ', [switchKey(0, true), switchKey(25, false)]),
      // They take turns, since babylon-mmd does not add up the weights that a bone morph gets from both.
      trackWith('morph', '傾き', [morphKey(0, 0), morphKey(10, 0.6), morphKey(20, 0)]),
      trackWith('morph', 'まとめ', [morphKey(0, 0), morphKey(20, 0), morphKey(40, 1)]),
    );
    return expectSamePoses(pmx, vmd, framesTo(40, 0.5));
  });
});

describe('a camera is where babylon-mmd puts it', () => {
  test('through the shots of the built-in dance, and between the two frames of each cut', () =>
    expectSameCameras(SAMPLE['camera.vmd'], framesTo(600, 0.5)));

  test('with a curve for each channel, more than one turn, and a distance that changes its sign', () => {
    const end = { target: [5, 14, -3], rotation: [0.6, 8, -0.4], distance: 5, fov: 55, curves: curvesFor(6) };
    return expectSameCameras(
      vmdWith(trackWith('camera', '', [cameraKey(0, { distance: -20 }), cameraKey(60, end)])),
      framesTo(60, 0.5),
    );
  });
});
