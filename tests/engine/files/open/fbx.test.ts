import { expect, test } from 'vitest';
import { libraryOf } from '../../../../engine/document/library.ts';
import { clipIdOf, clipOf, lastFrameOfProject } from '../../../../engine/document/project.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { memoryFiles } from '../../../../engine/files/open/file-set.ts';
import { describeForeign } from '../../../../engine/files/open/load-capture.ts';
import { openScene } from '../../../../engine/files/open/open-scene.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { BoneFlag } from '../../../../formats/pmx/model.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { fbxBuilder } from '../../../formats/fixtures/fbx.ts';
import { zipBytes } from '../../../formats/fixtures/zip.ts';
import { tinyModel, vertexMorph } from '../../../support/models.ts';
import { gap, openBytes } from '../../../support/scenes.ts';
import { walkerFbx } from '../../../support/walker-fbx.ts';

const bones = standInModel().bones.map((bone) => ({ ...bone, flags: bone.flags | BoneFlag.tailIsBone }));
const MODEL = writePmx(
  tinyModel({ bones, morphs: ['あ', 'まばたき'].map((name) => vertexMorph(name, [0], [0, 1, 0])) }),
);
const zipOf = (files) => zipBytes(Object.entries(files).map(([name, data]) => ({ name, data })));

/** The walk, an empty take as Mixamo writes, and a nod of a second in which the face moves. */
function takes() {
  const builder = walkerFbx();
  builder.take('Take 001', [0, 3]);
  const [, layer] = builder.take('nod');
  const nod = [0, 30].map((angle) => [angle, 0, 0]);
  builder.animate(layer, builder.ids.get('Head'), 'Lcl Rotation', [0, 1], nod);
  const deformer = builder.add('Deformer', 'face', 'BlendShape');
  for (const [name, percent] of Object.entries({ 'face.Blink': 80, 'vrc.v_aa': 40 })) {
    const shape = builder.add('Deformer', name, 'BlendShapeChannel', {}, [], deformer);
    builder.animate(layer, shape, 'DeformPercent', [0, 1], [[0], [percent]]);
  }
  return builder.binary();
}

test('takes are listed, the first goes on the model, and the others into the library', async () => {
  const [file] = memoryFiles({ 'a.fbx': takes() });
  const { facts } = await describeForeign(file, await file.read(), 'fbx');
  expect(facts).toMatchObject({ kind: 'fbx', animations: ['walk', 'nod'], lastFrames: [60, 30] });
  const { project } = await openBytes({ 'm.pmx': MODEL, 'a.fbx': takes() });
  expect(libraryOf(project).map((id) => clipOf(project, id).name)).toEqual(['a.fbx: walk', 'a.fbx: nod']);
  expect(lastFrameOfProject(project)).toBe(60);
});

test('a take is chosen by its name, and its blend shapes move the morphs', async () => {
  const files = memoryFiles({ 'm.pmx': MODEL, 'a.fbx': takes() });
  const { project, models } = await openScene(files, { choose: async () => [], entries: ['nod'] });
  expect(clipOf(project, clipIdOf(project.actors[0])).name).toBe('a.fbx: nod');
  const { morphWeights } = new Evaluator(project, models).pose(project.actors[0], 30);
  expect(gap([...morphWeights], [0.4, 0.8])).toBeLessThan(0.001);
});

test('an FBX in a zip opens, unless it only copies or accompanies what is there for MMD', async () => {
  const open = (files) => openBytes({ 'a.zip': zipOf({ 'm.pmx': MODEL, ...files }) });
  const walked = await open({ 'Walk.FBX': walkerFbx().binary() });
  expect(lastFrameOfProject(walked.project)).toBe(60);
  expect((await open({ 'unity/body.fbx': fbxBuilder().binary() })).project.actors).toHaveLength(1);
  const { bytes } = exportVmd(walked.project, walked.models, { range: [0, 10] });
  const both = await open({ 'walk.vmd': bytes, 'fbx/Walk.fbx': takes() });
  expect(lastFrameOfProject(both.project)).toBe(10);
});
