import { PNG } from 'pngjs';
import { angleBetween, boneKey, cameraKey, morphKey, trackWith, turn, vmdWith } from '../../tests/support/scenes.ts';
import { card, exportedVmd, startOn } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { share } from '../support/window.ts';

/** The graph's points, when the curves in view run from `low` to `high`. */
async function plot(page, window, low, high) {
  const { y, height } = await page.getByTestId('graph').boundingBox();
  return async (frame, value) => ({
    x: await window.xOf(frame),
    y: y + 12 + ((high - value) / (high - low)) * (height - 24),
  });
}
const drawn = async (page) => PNG.sync.read(await page.getByTestId('graph').screenshot());
const column = (values, stride, index) => Array.from(values).filter((_, at) => at % stride === index);

test("the camera's keys and handles are dragged, held to what a VMD stores", async ({ editor, page }) => {
  const keys = [
    cameraKey(0, { distance: -20 }),
    cameraKey(40, { distance: -60 }),
    cameraKey(100, { distance: -40, fov: 50 }),
  ];
  const window = await startOn(editor, { 'camera.vmd': vmdWith(trackWith('camera', '', keys)) });
  await window.button('Graph').click();
  await window.button('Show only Distance').click();
  const at = await plot(page, window, 20, 60);
  await window.drag(await at(40, 60), await at(50, 50));
  await window.drag(await at((50 * 20) / 127, 20 + (30 * 20) / 127), await at(25, 5));
  expect((await window.steps()).slice(1)).toEqual(['Move keys', 'Change curve']);
  const { frames, values, curves } = (await exportedVmd(editor)).camera;
  expect([...frames]).toEqual([0, 50, 100]);
  expect(Math.abs(values[14] + 50)).toBeLessThan(0.5);
  expect([Math.abs(curves[24 + 16] - 63.5) < 1, curves[24 + 17], curves[24 + 12]]).toEqual([true, 0, 20]);

  const shown = () => window.field('Distance').inputValue().then(Number);
  await window.seek(60);
  const before = await shown();
  const { x, y } = await at(75, 45);
  await page.mouse.dblclick(x, y);
  await expect(window.sceneItem('Camera')).toContainText('4 keys');
  await window.seek(60);
  expect(await shown()).toBeCloseTo(before, 1);
  await window.drag(await at(20, 58), await at(99, 42));
  await expect(window.selected).toHaveText('2 keys selected');

  await window.button('Show only View angle').click();
  const fov = await plot(page, window, 30, 50);
  await window.drag(await fov(100, 50), await fov(100, 44.3));
  expect(column((await exportedVmd(editor)).camera.values, 8, 7)).toEqual([30, 30, 40, 44]);
});

test('a rotation shows as angles that do not jump, and only the dragged key changes @long', async ({
  editor,
  page,
}) => {
  const flip = [0, 60, 120, 180, 240].map((degrees, index) =>
    boneKey(index * 20, [index, 0, 0], turn([1, 0, 0], degrees)),
  );
  const window = await startOn(editor, {
    'card.pmx': card(),
    'flip.vmd': vmdWith(trackWith('bone', 'センター', flip)),
  });
  const before = (await exportedVmd(editor)).bones.values;
  await window.row('Other').click();
  await window.row('センター').click();
  await window.button('Graph').click();
  await window.button('Show only センター Angle X').click();
  await window.seek(70);
  await expect(page.getByRole('list', { name: 'Channels' })).toContainText('Angle X210.00');
  const at = await plot(page, window, 0, 240);
  await window.drag(await at(40, 120), await at(40, 160));
  const after = (await exportedVmd(editor)).bones.values;
  expect(angleBetween([...after.subarray(17, 21)], turn([1, 0, 0], 160))).toBeLessThan(0.05);
  expect([...after].toSpliced(17, 4)).toEqual([...before].toSpliced(17, 4));

  // Normalised, the small channel fills the height too.
  await window.button('Show only センター Angle X').click();
  await page.getByRole('checkbox', { name: 'Show センター Angle X' }).click();
  await window.button('Normalise').click();
  await window.drag(await (await plot(page, window, 0, 4))(60, 3), await (await plot(page, window, 0, 4))(60, 1));
  expect((await exportedVmd(editor)).bones.values[21]).toBeCloseTo(1, 1);
});

test('the speed curve shows how fast a track changes, and the wheel and Fit scale the values', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, {
    'face.vmd': vmdWith(trackWith('morph', 'あ', [morphKey(0, 0), morphKey(30, 1), morphKey(60, 1)])),
  });
  await window.sceneItem('face').click();
  await page.keyboard.press('Control+A');
  await window.button('Graph').click();
  const plain = await drawn(page);
  const isHill = (red, green) => Math.abs(red - 28) < 4 && Math.abs(green - 60) < 4;
  await window.button('Speed').click();
  // The speed is constant over the first half of the graph, and zero after that.
  await expect.poll(async () => share(await drawn(page), isHill)).toBeCloseTo(0.45 / 2, 1);
  await window.button('Speed').click();
  const { x, y } = await (await plot(page, window, 0, 1))(30, 0.5);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await drawn(page)).data.equals(plain.data)).toBe(false);
  await window.button('Fit').click();
  await expect.poll(async () => (await drawn(page)).data.equals(plain.data)).toBe(true);
});
