import { expect, test } from 'vitest';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { trackOf } from '../../../../engine/document/project.ts';
import { findProblems } from '../../../../engine/files/checks/find-problems.ts';
import { Evaluator, outsideParentAt } from '../../../../engine/playback/scene/evaluator.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { encodeCp932 } from '../../../../formats/text/cp932.ts';
import { NAMES, pmmBytes } from '../../../formats/fixtures/pmm.ts';
import { X_TEXT } from '../../../formats/fixtures/text-files.ts';
import { bone, rigidBody, tinyModel, vertexMorph } from '../../../support/models.ts';
import { boneAt, cameraAt, openBytes } from '../../../support/scenes.ts';

const dancer = tinyModel({
  bones: [bone(NAMES.bones[0]), bone(NAMES.bones[1], { ik: { effector: 0, iterations: 1, limitAngle: 1, links: [] } })],
  morphs: NAMES.morphs.map((name) => vertexMorph(name, [0], [0, 1, 0])),
});
const FILES = {
  'UserFile/show.pmm': pmmBytes(2),
  'UserFile/Model/表.pmd': writePmx(dancer),
  'stage.pmx': writePmx(tinyModel({ bones: [bone('b')] })),
  'UserFile/negi.x': encodeCp932(X_TEXT),
  'UserFile/歌.wav': encodeCp932('RIFF'),
};
const open = (files) => openBytes(files, ['UserFile/show.pmm']);

test('a project from another computer finds its files, and brings its keys, parents and settings', async () => {
  const scene = await open(FILES);
  const { project, models } = scene;
  expect(project.actors.map(({ kind, asset, edgeScale }) => [kind, asset.name, asset.hash !== '', edgeScale])).toEqual([
    ['model', '表.pmd', true, 1],
    ['model', 'stage.pmx', true, 4],
    ['accessory', 'negi.x', true, 1],
  ]);
  expect(boneAt(scene, 10, 0).position).toEqual([1, 0, 0]);
  const parent = trackOf(project, 'actor1', 'parent', 'センター');
  expect([outsideParentAt(project, parent, 14), outsideParentAt(project, parent, 15)]).toEqual([
    undefined,
    { actor: 'actor2', bone: 'b' },
  ]);
  expect([cameraAt(scene, 29).target, cameraAt(scene, 30).target]).toEqual([
    [1, 2, 3],
    [6, 2, 3],
  ]);
  const leek = new Evaluator(project, models).pose(project.actors[2], 0);
  expect([[...leek.positions], leek.scale, leek.opacity]).toEqual([[6, 2, 3], 2, 0.75]);
  expect(project).toMatchObject({
    stage: { width: 1280, height: 720, background: [0, 0, 0] },
    sound: { name: '歌.wav' },
  });
  expect(
    findProblems(scene)
      .filter(({ code }) => code === 'not-carried-over')
      .map(({ message }) => message.id),
  ).toEqual(expect.arrayContaining(['open.pmmBackdrop', 'open.pmmEdgeColor']));
});

test('a model that is missing or damaged is reported, and its keys are kept', async () => {
  const { 'UserFile/Model/表.pmd': _, ...rest } = FILES;
  const scene = await open({ ...rest, 'stage.pmx': FILES['stage.pmx'].subarray(0, 60) });
  expect([...keysIn(trackOf(scene.project, 'actor1', 'bone', 'センター')).frames]).toEqual([0, 10, 20]);
  expect(findProblems(scene)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ code: 'missing-file', name: '表.pmd' }),
      expect.objectContaining({ code: 'damaged-file', name: 'stage.pmx' }),
    ]),
  );
  expect(findProblems(scene).filter(({ name }) => name === 'stage.pmx')).toHaveLength(1);
});

test.each([
  [{ physicsMode: 1 }, 1, ['open.pmmPhysicsMode']],
  [{ physicsMode: 2 }, 1, []],
  [{ physicsMode: 0 }, 1, []],
  [{ physicsMode: 1 }, 0, []],
])('what physics does otherwise is said only where it shows: %j, body mode %i', async (settings, mode, expected) => {
  const { project } = await open({
    ...FILES,
    'UserFile/show.pmm': pmmBytes(2, settings),
    'UserFile/Model/表.pmd': writePmx({ ...dancer, rigidBodies: [rigidBody({ mode })] }),
  });
  expect(project.notices.map(({ message }) => message.id).filter((id) => /Physics/.test(id))).toEqual(expected);
});
