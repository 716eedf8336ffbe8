import { expect, test } from 'vitest';
import { selectionOf } from '../../../../engine/document/selection.ts';
import { exportPose } from '../../../../engine/files/export/export-pose.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { decodeCp932 } from '../../../../formats/text/cp932.ts';
import { readVmd } from '../../../../formats/vmd/read-vmd.ts';
import { bone, tinyModel } from '../../../support/models.ts';
import { sampleFiles } from '../../../support/sample.ts';
import {
  angleBetween,
  boneAt,
  boneKey,
  cameraAt,
  cameraKey,
  edited,
  gap,
  legModel,
  morphKey,
  openBytes,
  sceneWith,
  switchKey,
  trackWith,
  turn,
} from '../../../support/scenes.ts';

const EASED = [64, 0, 64, 127];
const exported = ({ project, models }, options) => exportVmd(project, models, options).bytes;
const reopened = (model, bytes) => openBytes({ 'm.pmx': writePmx(model), 'out.vmd': bytes });

test('a range gets a key at both ends, starts at frame 0, and moves as before', async () => {
  const curves = Array(4).fill(EASED).flat();
  const walk = trackWith('bone', 'センター', [
    boneKey(0),
    boneKey(40, [10, 0, 0], turn([0, 1, 0], 90), { curves }),
    boneKey(80, [0, 0, 4], undefined, { curves }),
  ]);
  const ik = trackWith('ik', '左足ＩＫ', [switchKey(5, false)]);
  const scene = sceneWith([[legModel(), walk, ik, trackWith('morph', 'あ', [morphKey(0, 0), morphKey(100, 1)])]]);
  const bytes = exported(scene, { range: [12, 70] });
  const { bones, morphs, properties } = readVmd(bytes).vmd;
  expect([[...bones.frames], [...morphs.frames], [...morphs.values]]).toEqual([
    [0, 28, 58],
    [0, 58],
    [0.12, 0.7].map(Math.fround),
  ]);
  expect(properties[0]).toMatchObject({ frame: 0, visible: 1, ik: [{ enabled: 0 }] });
  const cut = await reopened(legModel(), bytes);
  for (let frame = 0; frame <= 58; frame++) {
    expect(gap(boneAt(cut, frame, 0).position, boneAt(scene, frame + 12, 0).position)).toBeLessThan(0.05);
  }
});

test('the selected keys are exported alone, the first at frame 0', () => {
  const scene = sceneWith(
    [],
    trackWith(
      'camera',
      '',
      [0, 10, 20, 30].map((frame) => cameraKey(frame, { distance: -frame })),
    ),
  );
  const selection = selectionOf([
    {
      clip: 'scene',
      id: 'camera:',
      ranges: [
        [5, 12],
        [30, 30],
      ],
    },
  ]);
  const { camera } = readVmd(exported(scene, { selection })).vmd;
  expect([[...camera.frames], camera.values[6], camera.values[14]]).toEqual([[0, 20], -10, -30]);
});

test('a new key has the straight curve, and setting a key again changes none of its bits', () => {
  const scene = sceneWith(
    [],
    trackWith('camera', '', [
      cameraKey(0, {
        target: [1234.5678, 0, 0],
        rotation: [0, (450 * Math.PI) / 180, 0],
        curves: Array(6).fill(EASED).flat(),
      }),
    ]),
  );
  expect(edited(scene, 'keys.set', { clip: 'scene', kind: 'camera', frame: 0 }).project).toBe(scene.project);
  const bytes = exported(edited(scene, 'keys.set', { clip: 'scene', kind: 'camera', frame: 9 }));
  expect([...bytes.subarray(62 + 61 + 32, 62 + 61 + 56)]).toEqual(Array(6).fill([20, 107, 20, 107]).flat());
});

test('placement is baked into the roots, so that MMD shows the dancer where the camera looks', async () => {
  const uneven = [EASED, [20, 20, 107, 107], [0, 90, 30, 127], EASED].flat();
  const step = trackWith('bone', 'センター', [
    boneKey(4, [1, -2, 0]),
    boneKey(20, [2, -3, 2], turn([0, 1, 0], 30), { curves: uneven }),
  ]);
  const placement = { position: [8, 0, -3], rotation: [0, 1.1, 0] };
  const scene = edited(sceneWith([[legModel(), step]]), 'actor.change', { actor: 'actor1', change: { placement } });
  const baked = await reopened(legModel(), exported(scene));
  expect(gap(boneAt(scene, 0, 4).position, [8 + Math.cos(1.1), 1, -3 - Math.sin(1.1)])).toBeLessThan(1e-6);
  for (let frame = 0; frame <= 22; frame++) {
    for (const index of [0, 1, 4])
      expect(gap(boneAt(baked, frame, index).position, boneAt(scene, frame, index).position)).toBeLessThan(1e-4);
  }
});

test('placement without the model is warned about', () => {
  const placement = { position: [8, 0, 0], rotation: [0, 0, 0] };
  const { project, models } = edited(sceneWith([[undefined, trackWith('bone', '頭', [boneKey(0)])]]), 'actor.change', {
    actor: 'actor1',
    change: { placement },
  });
  expect(exportVmd(project, models).warnings).toMatchObject([{ id: 'export.bakeNeedsModel' }]);
});

test.each(['柄', ''])('an outside parent of "%s" is baked, and the header names the chosen model', async (name) => {
  const prop = tinyModel({ name: '剣', bones: [bone('根'), bone('柄', { parent: 0, position: [0, 3, 0] })] });
  const swing = trackWith('bone', 'センター', [boneKey(0), boneKey(30, [6, 1, 0], turn([0, 0, 1], 120))]);
  const apart = sceneWith([
    [tinyModel(), swing],
    [prop, trackWith('bone', '根', [boneKey(0), boneKey(30, [0, 0, 9])])],
  ]);
  const held = edited(apart, 'bone.follow', {
    clip: 'actor2',
    name,
    frame: 10,
    outsideParent: { actor: 'actor1', bone: 'センター' },
  });
  const scene = edited(held, 'bone.follow', { clip: 'actor2', name, frame: 20 });
  const bytes = exported(scene, { actor: scene.project.actors[1] });
  expect(decodeCp932(readVmd(bytes).vmd.modelName)).toBe('剣');
  const baked = await reopened(prop, bytes);
  expect(gap(boneAt(scene, 15, 1, 1).position, boneAt(apart, 15, 1, 1).position)).toBeGreaterThan(1);
  for (let frame = 0; frame <= 30; frame++) {
    expect(gap(boneAt(baked, frame, 1).position, boneAt(scene, frame, 1, 1).position)).toBeLessThan(1e-4);
    expect(angleBetween(boneAt(baked, frame, 1).rotation, boneAt(scene, frame, 1, 1).rotation)).toBeLessThan(1e-4);
  }
});

test('a following camera is baked, and its slow zoom does not judder', async () => {
  const walk = trackWith('bone', 'センター', [boneKey(0), boneKey(25, [9, 0, 0]), boneKey(60, [0, 0, 5])]);
  const still = sceneWith([[tinyModel(), walk]], trackWith('camera', '', [cameraKey(0), cameraKey(60, { fov: 32 })]));
  const scene = edited(still, 'bone.follow', {
    clip: 'scene',
    name: '',
    frame: 0,
    outsideParent: { actor: 'actor1', bone: 'センター' },
  });
  const baked = await openBytes({ 'out.vmd': exported(scene, { tracks: 'camera' }) });
  const height = ({ distance, fov }) => distance * Math.tan((fov * Math.PI) / 360);
  for (let frame = 0; frame <= 60; frame++) {
    expect(gap(cameraAt(baked, frame).target, cameraAt(scene, frame).target)).toBeLessThan(1e-5);
    expect(height(cameraAt(baked, frame))).toBeCloseTo(height(cameraAt(scene, frame)), 4);
  }
});

test('a saved pose opens as the frame that it was taken from', async () => {
  const files = sampleFiles();
  const scene = await openBytes(files, ['Butai.pmx', 'dance.vmd']);
  const posed = await openBytes({ ...files, 'p.vpd': exportPose(scene.project, scene.models, { frame: 211 }).bytes }, [
    'Butai.pmx',
    'p.vpd',
  ]);
  const [{ model }] = scene.models.values();
  for (const name of ['左手首', '右人指３', '頭', '左足ＩＫ']) {
    const index = model.bones.findIndex((each) => each.name === name);
    expect(gap(boneAt(posed, 0, index).position, boneAt(scene, 211, index).position), name).toBeLessThan(1e-3);
  }
});
