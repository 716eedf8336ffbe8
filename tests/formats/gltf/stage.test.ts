import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { diskFile } from '../../../cli/base/disk-file.ts';
import { openScene } from '../../../engine/files/open/open-scene.ts';
import { writeProject } from '../../../engine/files/project/write-project.ts';
import { writePmx } from '../../../formats/pmx/write-pmx.ts';
import { temporaryFolder } from '../../host/temporary-folder.ts';
import { material, tinyModel, vertexMorph } from '../../support/models.ts';
import { cameraAt, gap, openBytes, turn } from '../../support/scenes.ts';
import { gltfBuilder } from '../fixtures/gltf.ts';

const PICTURE = new Uint8Array(PNG.sync.write(new PNG({ width: 1, height: 1 })));
const assetOf = (scene) => [...scene.models.values()][0];

function textured(image) {
  const builder = gltfBuilder({
    nodes: [{ mesh: 0, translation: [0.8, 0, 1.6] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 0.214, 0, 1], baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
  });
  builder.square(0.16, { material: 0 });
  builder.json.images = [image ?? { bufferView: builder.view(PICTURE), mimeType: 'image/png' }];
  return builder;
}

test("a still glTF is an accessory in MMD's units and hand, with its colour and picture", async () => {
  const scene = await openBytes({ 'wall.glb': textured().glb() });
  const { model, textures } = assetOf(scene);
  expect(scene.project.actors.map(({ kind, name }) => [kind, name])).toEqual([['accessory', 'wall']]);
  const corners = [...model.indices.subarray(0, 3)].map((at) => [
    ...model.vertices.positions.subarray(at * 3, at * 3 + 3),
  ]);
  expect(gap(corners.flat(), [11, 1, -20, 11, -1, -20, 9, -1, -20])).toBeLessThan(1e-5);
  expect(model.vertices.normals[2]).toBe(-1);
  const [red, green, blue] = model.materials[0].ambient;
  expect([green / red, blue]).toEqual([expect.closeTo(0.5, 2), 0]);
  expect(textures[model.materials[0].texture].bytes).toEqual(PICTURE);
});

test('a mesh placed a thousand times is held once, and once more for its mirror images', async () => {
  const nodes = Array.from({ length: 1000 }, (_, at) => ({
    mesh: 0,
    translation: [at, 0, 0],
    scale: [at < 10 ? -1 : 1, 1, 1],
  }));
  const builder = gltfBuilder({ nodes });
  builder.square(1);
  const { vertices, scenery } = assetOf(await openBytes({ 'a.glb': builder.glb() })).model;
  expect(vertices.count).toBe(8);
  expect(scenery.runs.map(({ count }) => count)).toEqual([10, 990]);
  expect(scenery.placements.at(-4)).toBeCloseTo(999 / 0.08, 2);
});

test('a skinned mesh stands where its joints put it, and a strip becomes flat triangles', async () => {
  const builder = gltfBuilder({ nodes: [{ mesh: 0, skin: 0, translation: [9, 9, 9] }, { translation: [0, 0.8, 0] }] });
  const attributes = {
    POSITION: builder.accessor('VEC3', [
      [0, 0, 0],
      [0.08, 0, 0],
      [0, 0.08, 0],
      [0.08, 0.08, 0],
    ]),
    JOINTS_0: builder.accessor('VEC4', new Uint8Array(16)),
    WEIGHTS_0: builder.accessor('VEC4', Array(4).fill([1, 0, 0, 0])),
  };
  Object.assign(builder.json, { skins: [{ joints: [1] }], meshes: [{ primitives: [{ attributes, mode: 5 }] }] });
  const { positions, normals } = assetOf(await openBytes({ 'a.glb': builder.glb() })).model.vertices;
  expect(new Set(positions.filter((_, at) => at % 3 === 1).map(Math.round))).toEqual(new Set([10, 11]));
  expect([...normals.filter((_, at) => at % 3 === 2)]).toEqual(Array(6).fill(-1));
});

test('a stage with a moving camera gives both', async () => {
  const builder = textured();
  builder.json.cameras = [{ type: 'perspective', perspective: { yfov: Math.PI / 4, znear: 0.1 } }];
  builder.json.nodes.push({ camera: 0 });
  builder.animate('', [[1, 'rotation', [0, 1], [turn([0, 1, 0], 0), turn([0, 1, 0], 40)]]]);
  const scene = await openBytes({ 'a.glb': builder.glb() });
  expect(scene.project.actors.map(({ kind }) => kind)).toEqual(['accessory']);
  expect(cameraAt(scene, 30).fov).toBe(45);
});

test('moving morph targets are a face if the model has them, and otherwise a curtain on a stage', async () => {
  const builder = gltfBuilder({ nodes: [{ mesh: 0 }] });
  builder.square(1, { targets: [{}] });
  builder.json.meshes[0].extras = { targetNames: ['blink'] };
  builder.animate('', [[0, 'weights', [0, 1], [0, 1]]]);
  const kindsWith = async (name) => {
    const model = writePmx(tinyModel({ morphs: [vertexMorph(name, [0], [0, 1, 0])] }));
    return (await openBytes({ model, 'a.glb': builder.glb() })).project.actors.map(({ kind }) => kind);
  };
  expect([await kindsWith('まばたき'), await kindsWith('あ')]).toEqual([['model'], ['model', 'accessory']]);
});

test('a .gltf packed in a project keeps its data file and its picture', async () => {
  const builder = textured({ uri: 'tex/a%20b.png' });
  const files = { 'a.gltf': builder.gltf('a%20b.bin'), 'a b.bin': builder.bin(), 'tex/a b.png': PICTURE };
  const { project, models } = await openBytes(files);
  const { model, textures } = assetOf(
    await openBytes({ 'p.butai': writeProject({ project, assets: models.values() }) }),
  );
  expect([model.vertices.count, textures[0].bytes]).toEqual([4, PICTURE]);
});

test('a URI reaches only the assets of its own file', async () => {
  const top = temporaryFolder();
  const builder = textured();
  for (const folder of ['own', 'other']) mkdirSync(join(top, folder));
  for (const path of ['far.bin', 'other/a.bin', 'own/data.txt', 'own/good.bin'])
    writeFileSync(join(top, path), builder.bin());
  writeFileSync(join(top, 'other/a.png'), PICTURE);
  // Windows lets only administrators make links.
  if (process.platform !== 'win32') symlinkSync(join(top, 'far.bin'), join(top, 'own/link.bin'));
  const open = (name, bytes) => {
    writeFileSync(join(top, 'own', name), bytes);
    return openScene([diskFile(join(top, 'own', name))], { textures: true, choose: async () => [] });
  };
  expect(assetOf(await open('a.gltf', builder.gltf('good.bin'))).model.vertices.count).toBe(4);
  for (const uri of [
    '../far.bin',
    '%2e%2e/far.bin',
    '..\\far.bin',
    join(top, 'far.bin'),
    `file://${top}/far.bin`,
    'data.txt',
  ]) {
    await expect(open('a.gltf', builder.gltf(uri))).rejects.toThrow('reads only .bin files in or below');
  }
  for (const uri of ['far.bin', 'a.bin', 'link.bin'])
    await expect(open('a.gltf', builder.gltf(uri))).rejects.toThrow('was not found');
  for (const uri of [join(top, 'other/a.png'), `file://${top}/other/a.png`, 'data.txt', 'good.bin']) {
    expect(assetOf(await open('a.glb', textured({ uri }).glb())).textures).toEqual([{ missing: true }]);
  }
  const nosy = writePmx(tinyModel({ textures: ['good.bin'], materials: [material({ texture: 0 })] }));
  expect(assetOf(await open('a.pmx', nosy)).textures).toEqual([{ missing: true }]);
});
