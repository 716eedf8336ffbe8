import { validateBytes } from 'gltf-validator';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { readBullet } from '../../../../cli/base/read-bullet.ts';
import { withActor } from '../../../../engine/document/actors.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { exportGlb } from '../../../../engine/files/export/glb/export-glb.ts';
import { vec3At } from '../../../../engine/math/vectors.ts';
import { Simulation } from '../../../../engine/playback/physics/simulation.ts';
import { cameraFrame } from '../../../../engine/playback/sampling/camera-frame.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { SkinKind } from '../../../../formats/pmx/model.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { gltfBuilder } from '../../../formats/fixtures/gltf.ts';
import { corpusBytes, hasCorpus } from '../../../support/corpus.ts';
import { bone, groupMorph, material, tinyModel, vertexMorph } from '../../../support/models.ts';
import { sampleFiles } from '../../../support/sample.ts';
import {
  boneKey,
  cameraAt,
  cameraKey,
  edited,
  gap,
  morphKey,
  openBytes,
  sceneWith,
  switchKey,
  trackWith,
  turn,
  vmdWith,
} from '../../../support/scenes.ts';
import { inMmd, placeOf, playInThree } from '../../../support/three.ts';

async function written(scene, options?) {
  const { bytes, warnings } = await exportGlb(scene, options);
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  const json = JSON.parse(Buffer.from(bytes.subarray(20, 20 + Buffer.from(bytes).readUInt32LE(12))).toString());
  return { bytes, json, warnings: warnings.map(({ id }) => id), three: await playInThree(bytes) };
}

const meshIn = ({ root }) => root.getObjectByProperty('isSkinnedMesh', true);

/** The furthest that a bone of the first model lies from where `placesAt` has it, over the range. */
function worstGap(scene, [first, last], placesAt, physics?) {
  const evaluator = new Evaluator(scene.project, scene.models, physics);
  let worst = 0;
  for (let frame = first; frame <= last; frame++) {
    const [{ positions }, places] = [evaluator.pose(scene.project.actors[0], frame), placesAt(frame - first)];
    for (let at = 0; at < positions.length; at += 3)
      worst = Math.max(worst, gap(vec3At(positions, at), places(at / 3)));
  }
  return worst;
}

const inThree = (three) => (frame) => {
  three.seek(frame);
  const { bones } = meshIn(three).skeleton;
  return (index) => inMmd(placeOf(bones[index]));
};

const inScene = ({ project, models }) => {
  const evaluator = new Evaluator(project, models);
  return (frame) => {
    const { positions } = evaluator.pose(project.actors[0], frame);
    return (index) => vec3At(positions, index * 3);
  };
};

test('the sample, placed and with physics, plays in three.js and opens again as the same dance', async () => {
  const files = sampleFiles();
  const opened = await openBytes(files);
  const placement = { position: [3, 0, -2], rotation: [0, 0.7, 0] };
  const scene = { ...opened, project: withActor(opened.project, opened.project.actors[0].id, { placement }) };
  const physics = new Simulation(await readBullet(), scene.project, scene.models);
  const range = [20, 45];
  const { bytes, json, three, warnings } = await written(scene, { range, physics });
  expect(worstGap(scene, range, inThree(three), physics)).toBeLessThan(0.01);
  expect(worstGap(scene, range, inThree(three)), 'the hair is not as keyed').toBeGreaterThan(0.1);
  expect(new Set(json.images.map(({ mimeType }) => mimeType))).toEqual(new Set(['image/png']));
  expect(warnings).toContain('glb.toon');

  const model = files[Object.keys(files).find((name) => name.endsWith('.pmx'))];
  const again = await openBytes({ 'm.pmx': model, 'a.glb': bytes });
  expect(worstGap(scene, range, inScene(again), physics)).toBeLessThan(0.01);
  const alone = await openBytes({ 'a.glb': bytes });
  const viaVmd = await openBytes({ 'm.pmx': model, 'a.vmd': exportVmd(alone.project, alone.models).bytes });
  expect(worstGap(scene, range, inScene(viaVmd), physics)).toBeLessThan(0.01);
});

test('a scaled model plays at its scale in three.js, and its dance opens again at its own size', async () => {
  const files = sampleFiles();
  const opened = await openBytes(files);
  const scene = edited(opened, 'actor.scale', { actor: opened.project.actors[0].id, scale: 1.5 });
  const range = [20, 25];
  const { bytes, three } = await written(scene, { range });
  expect(worstGap(scene, range, inThree(three))).toBeLessThan(0.01);
  const model = files[Object.keys(files).find((name) => name.endsWith('.pmx'))];
  expect(worstGap(opened, range, inScene(await openBytes({ 'm.pmx': model, 'a.glb': bytes })))).toBeLessThan(0.01);
});

test('a hidden model is shrunk to nothing on exactly those frames, and its dance opens again whole', async () => {
  const files = sampleFiles();
  const hiding = vmdWith(trackWith('visibility', '', [switchKey(0, false), switchKey(3, true), switchKey(6, false)]));
  const dancer = { 'm.pmx': files['Butai.pmx'] };
  const scene = await openBytes({ ...dancer, 'dance.vmd': files['dance.vmd'], 'hide.vmd': hiding });
  const { bytes, three } = await written(scene, { range: [0, 8] });
  const sizeAt = (frame) => {
    three.seek(frame);
    const [a, b] = [0, 500].map((vertex) => meshIn(three).getVertexPosition(vertex, new Vector3()));
    return Math.sign(a.distanceTo(b));
  };
  expect([0, 2.9, 3, 5.9, 6, 8].map(sizeAt)).toEqual([0, 0, 1, 1, 0, 0]);
  expect(worstGap(scene, [0, 8], inScene(await openBytes({ ...dancer, 'a.glb': bytes })))).toBeLessThan(0.01);
});

test('vertices follow bones and named morphs, whatever their stored weights', async () => {
  const model = tinyModel({
    bones: [bone('センター'), bone('腕', { parent: 0, position: [1, 0, 0] })],
    morphs: [vertexMorph('あ', [1], [0, 2, 1]), groupMorph('笑い', [0], 0.5)],
    materials: [material({ diffuse: [1, 1, 1, 0.5] })],
  });
  model.vertices.skinKinds.fill(SkinKind.bdef4);
  model.vertices.boneIndices.set([-1, -1, -1, -1, 0, 0, 1, -1, 1, 0, -1, -1]);
  model.vertices.boneWeights.set([1, 0, 0, 0, 0.3, 0.3, 0, 0, 1, 0, 0, 0]);
  const dance = vmdWith(
    trackWith('bone', 'センター', [boneKey(10, [0, 0, 5], turn([0, 1, 0], 90))]),
    trackWith('morph', '笑い', [morphKey(10, 1)]),
  );
  const { three, json, bytes } = await written(await openBytes({ 'm.pmx': writePmx(model), 'a.vmd': dance }));
  three.seek(10);
  const mesh = meshIn(three);
  const corners = [0, 1, 2].flatMap((at) => inMmd(mesh.getVertexPosition(at, new Vector3()).toArray()));
  expect(gap(corners, [0, 0, 0, 0.5, 2, 5, 0, 0, 4])).toBeLessThan(1e-4);
  expect([...mesh.geometry.index.array], 'counter-clockwise').toEqual([2, 1, 0]);
  expect([mesh.morphTargetDictionary, mesh.morphTargetInfluences]).toEqual([
    { あ: 0, 笑い: 1 },
    [0, expect.closeTo(1, 5)],
  ]);
  expect(json.materials[0].alphaMode).toBe('BLEND');
  const { project, models } = await openBytes({ 'm.pmx': writePmx(model), 'a.glb': bytes });
  expect([...new Evaluator(project, models).pose(project.actors[0], 10).morphWeights]).toEqual([0.5, 1]);
});

test('the camera cuts hard, and its view angle changes with it', async () => {
  const far = { target: [30, 5, 0], rotation: [0.3, 2, -0.2], distance: -10, fov: 50 };
  const scene = sceneWith(
    [],
    trackWith('camera', '', [
      cameraKey(0),
      cameraKey(3000, { distance: -30 }),
      cameraKey(3001, far),
      cameraKey(3010, far),
    ]),
  );
  const { bytes, three, warnings, json } = await written(scene);
  for (const frame of [0, 1500, 3000, 3000.5, 3000.99, 3001, 3001.5, 3010]) {
    three.seek(frame);
    const { elements } = three.named('Camera').matrixWorld;
    const { eye, up } = cameraFrame(cameraAt(scene, frame));
    expect(gap([...eye, ...up], [...inMmd(elements.slice(12)), elements[4], elements[5], -elements[6]])).toBeLessThan(
      0.001,
    );
  }
  expect([warnings, json.cameras[0].perspective.yfov]).toEqual([['glb.fov'], expect.closeTo(Math.PI / 6)]);
  expect([json.extensionsUsed, json.extensionsRequired]).toEqual([['KHR_animation_pointer'], undefined]);
  const reopened = await openBytes({ 'a.glb': bytes });
  expect([0, 3000, 3001, 3010].map((frame) => cameraAt(reopened, frame).fov)).toEqual([30, 30, 50, 50]);
});

test("a glTF stage's repeated mesh stays one mesh, and an empty scene is refused", async () => {
  const builder = gltfBuilder({ nodes: [1, 2, 3].map((x) => ({ mesh: 0, translation: [x, 0, 1], scale: [1, x, 1] })) });
  builder.square(1);
  const { json } = await written(await openBytes({ 'a.glb': builder.glb() }));
  expect(json.meshes).toHaveLength(1);
  expect(gap(json.nodes.at(-1).translation.concat(json.nodes.at(-1).scale), [3, 0, 1, 1, 3, 1])).toBeLessThan(1e-5);
  await expect(exportGlb(sceneWith([]))).rejects.toThrow('no model or camera');
});

describe.skipIf(!hasCorpus)('a real dance', () => {
  test.each(['reze/reze.pmx', 'low_miku/miku.pmd'])('on %s plays in three.js, and opens again', async (path) => {
    const model = corpusBytes(`models/${path}`);
    const scene = await openBytes({ model, dance: corpusBytes('motions/wavefile/wavefile_v2.vmd') });
    const range = [600, 640];
    const { bytes, three } = await written(scene, { range });
    expect(worstGap(scene, range, inThree(three))).toBeLessThan(0.01);
    expect(worstGap(scene, range, inScene(await openBytes({ model, bytes })))).toBeLessThan(0.01);
  });
});
