import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { PNG } from 'pngjs';
import { standInModel } from '../../engine/playback/body/stand-in.ts';
import { MaterialFlag } from '../../formats/pmx/model.ts';
import { decodeCp932 } from '../../formats/text/cp932.ts';
import { readVmd } from '../../formats/vmd/read-vmd.ts';
import { gltfBuilder } from '../../tests/formats/fixtures/gltf.ts';
import { material } from '../../tests/support/models.ts';
import { walkerBvh } from '../../tests/support/walker.ts';
import { walkerFbx } from '../../tests/support/walker-fbx.ts';
import {
  cameraFile,
  card,
  dropFiles,
  exportedVmd,
  holdBack,
  shareOf,
  startOn,
  writeFiles,
} from '../support/documents.ts';
import { CLI, expect, test } from '../support/editor.ts';

const tracksOf = ({ bones }) => bones.names.map(decodeCp932);

test('a dropped FBX is mapped and converted', async ({ editor, page }) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0) });
  await dropFiles(page, { 'walk.fbx': walkerFbx().binary() });
  await page.getByRole('dialog', { name: 'Import walk.fbx' }).getByRole('button', { name: 'Import' }).click();
  await expect.poll(window.steps).toContain('Open walk.fbx');
  expect(tracksOf(await exportedVmd(editor, 'Motion only'))).toEqual(expect.arrayContaining(['頭', '左足ＩＫ']));
});

test('an unknown skeleton is mapped once, and the mapping is kept over a restart @long', async ({ editor, page }) => {
  const rename = (name) => name.replace('Head', 'Kopf').replace('LeftFoot', 'LeftFuss');
  writeFiles(editor, { 'walk.bvh': walkerBvh({ rename }) });
  let window = await startOn(editor, { 'camera.vmd': cameraFile(0) });
  const open = async () => {
    await page.keyboard.press('Control+O');
    await editor.openPaths('walk.bvh');
  };
  await open();
  const dialog = page.getByRole('dialog', { name: 'Import walk.bvh' });
  const list = (name) => dialog.getByRole('combobox', { name, exact: true });
  await expect(list('Right: Forearm').locator('option:checked')).toHaveText('RightForeArm');
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled();
  // The rest of the legs and the back follow from the foot.
  for (const [part, label] of [
    ['Left: Foot', 'LeftFuss'],
    ['Head', 'Kopf'],
  ]) {
    await list(part).selectOption({ label });
  }
  await expect(list('Left: Thigh').locator('option:checked')).toHaveText('LeftUpLeg');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect.poll(window.steps).toContain('Open walk.bvh');
  const first = tracksOf(await exportedVmd(editor, 'Motion only'));
  expect(first).toEqual(expect.arrayContaining(['頭', '左足ＩＫ', '左手捩']));

  const env = { ...process.env, BUTAI_HOME: editor.home };
  execFileSync(process.execPath, [CLI, 'export', 'walk.bvh', '-o', 'cli.vmd'], { cwd: editor.folder, env });
  expect(tracksOf(readVmd(readFileSync(join(editor.folder, 'cli.vmd'))).vmd)).toEqual(first);

  window = await startOn(editor, { 'camera.vmd': cameraFile(0) });
  await open();
  await expect.poll(window.steps).toContain('Open walk.bvh');
  // The model that comes afterwards has no twist bones, and the motion is made again for it.
  const bones = standInModel().bones.map((bone) => ({ ...bone, name: bone.name.replace('捩', '飾') }));
  const fit = await holdBack(page, /retarget\.worker/);
  const fitting = page.waitForRequest(/retarget\.worker/);
  await dropFiles(page, { 'dancer.pmx': card({ bones }) });
  // An edit made while the motion is being converted is kept.
  await fitting;
  await window.sceneItem('Camera').click();
  await window.type('Distance', '21');
  fit();
  await expect.poll(window.steps).toContain('Open dancer.pmx');
  await window.sceneItem('Camera').click();
  await expect(window.field('Distance')).toHaveValue('21.00');
  expect(tracksOf(await exportedVmd(editor, 'Motion only'))).toEqual(
    first.map((name) => name.replace('手捩', '手首')).filter((name) => !name.includes('捩')),
  );
});

test('a .gltf dropped with its data shows each placing, with textures, cut-outs and vertex colours @picture', async ({
  editor,
  page,
}) => {
  const unlit = (more) => ({ extensions: { KHR_materials_unlit: {} }, ...more });
  const painted = { pbrMetallicRoughness: { baseColorTexture: { index: 0 } } };
  const builder = gltfBuilder({
    materials: [unlit(painted), unlit({ ...painted, alphaMode: 'MASK' }), unlit()],
    textures: [{ source: 0 }],
    nodes: [
      ...[-0.6, 0, 0.6].map((x) => ({ mesh: 0, translation: [x, 1.2, 0], scale: [x < 0 ? -1 : 1, 1, 1] })),
      { mesh: 1, translation: [-0.6, 0.6, 0] },
      { mesh: 2, translation: [0.6, 0.6, 0] },
    ],
  });
  // Red, and nearly clear: an opaque material shows it, and a cut-out does not.
  const png = new PNG({ width: 1, height: 1 });
  png.data.set([255, 0, 0, 40]);
  builder.json.images = [{ bufferView: builder.view(PNG.sync.write(png)) }];
  builder.square(0.4, { material: 0 });
  builder.square(0.4, { material: 1 });
  builder.square(0.4, { material: 2, attributes: { COLOR_0: builder.accessor('VEC3', Array(4).fill([0, 0, 1])) } });
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0) });
  await dropFiles(page, { 'wall.gltf': builder.gltf('wall.bin'), 'wall.bin': builder.bin() });
  await expect.poll(window.steps).toContain('Open wall.gltf');
  const pixels = await window.pixels();
  const blue = shareOf(pixels, [0, 0, 255]);
  expect(blue).toBeGreaterThan(0.005);
  expect(shareOf(pixels, [255, 0, 0]) / blue).toBeCloseTo(3, 0);
  await expect(page.getByText('wall.bin')).toHaveCount(0);
});

test('the GLB dialog says what is lost, and writes a valid file', async ({ editor, page }) => {
  const outlined = card({ materials: [material({ flags: MaterialFlag.edge, indexCount: 6 })] });
  const window = await startOn(editor, { 'card.pmx': outlined, 'camera.vmd': cameraFile(0, 20) });
  await window.menu('File', 'Export GLB…');
  const dialog = page.getByRole('dialog', { name: 'Export GLB' });
  await expect(dialog.getByRole('list', { name: 'Warnings' })).toContainText('no toon shading or edges');
  await dialog.getByRole('button', { name: 'Export…' }).click();
  const { issues, info } = await validateBytes(await editor.saveAs('out.glb'));
  expect(issues.numErrors).toBe(0);
  expect(info).toMatchObject({ animationCount: 1, hasSkins: true, totalTriangleCount: 2 });
});
