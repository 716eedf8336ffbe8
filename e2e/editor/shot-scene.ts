import { emptyVertices } from '../../formats/pmx/model.ts';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { bone, material, tinyModel } from '../../tests/support/models.ts';
import { boneKey, cameraKey, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { expect } from '../support/editor.ts';

/** A red post with a head bone, which is quick to draw. */
export function post(height) {
  const base = tinyModel();
  const positions = Float32Array.of(-2, 0, 0, -2, height, 0, 2, height, 0, 2, 0, 0);
  const vertices = { ...emptyVertices(4), positions };
  for (let vertex = 0; vertex < 4; vertex++)
    [vertices.boneWeights[vertex * 4], vertices.normals[vertex * 3 + 2]] = [1, -1];
  return writePmx({
    ...base,
    vertices,
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    materials: [material({ indexCount: 6, flags: 1, diffuse: [1, 0, 0, 1], ambient: [1, 0, 0] })],
    bones: [bone('センター'), bone('頭', { parent: 0, position: [0, 0.85 * height, 0] })],
  });
}

export const DANCE = vmdWith(
  trackWith(
    'bone',
    'センター',
    [0, 90, 180, 270, 360].map((frame) => boneKey(frame, [frame % 180 ? 3 : -3, 0, 0])),
  ),
);
/** Shots from frames 0, 120 and 240, told apart by their distances. */
export const CAMERA = vmdWith(
  trackWith(
    'camera',
    '',
    [-45, -55, -70].flatMap((distance, shot) => [
      cameraKey(120 * shot, { distance }),
      cameraKey(120 * shot + 119, { distance }),
    ]),
  ),
);

export function shotRow(page, window) {
  const slider = page.getByRole('slider', { name: 'Current shot' });
  const bands = page.getByTestId('shots');
  return {
    says: (text) => expect(slider).toHaveAttribute('aria-valuetext', text),
    ready: () => expect(bands).toHaveAttribute('aria-busy', 'false'),
    bands,
    at: async (frame) => ({ x: await window.xOf(frame), y: (await slider.boundingBox()).y + 18 }),
  };
}

export const keysOf = ({ camera }) =>
  Array.from(camera.frames, (frame, key) => [frame, ...camera.values.subarray(key * 8, key * 8 + 8)]);
