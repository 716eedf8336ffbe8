import { expect, test } from 'vitest';
import { DEFAULT_CAMERA, DEFAULT_LIGHT } from '../../../../engine/document/scene-state.ts';
import { cameraFrame } from '../../../../engine/playback/sampling/camera-frame.ts';
import { directionAt, placeOnDial } from '../../../../renderer/features/light/light-dial.ts';
import { gap } from '../../../support/scenes.ts';

test('the sun is where the light comes from, and outside the ring when that is behind', () => {
  const view = cameraFrame(DEFAULT_CAMERA);
  expect(gap(placeOnDial(view, [0, 0, 1]), [0, 0])).toBeLessThan(1e-9);
  expect(gap(placeOnDial(view, [0, -1, 0]), [0, -1])).toBeLessThan(1e-9);
  expect(gap(placeOnDial(view, [-1, 0, -1]), [1.5, 0])).toBeLessThan(1e-9);
});

test('from any view, an unmoved sun keeps the direction, and a moved one stays within the range of MMD', () => {
  const view = cameraFrame({ ...DEFAULT_CAMERA, rotation: [0.4, 2.5, 0.3] });
  const { direction } = DEFAULT_LIGHT;
  expect(gap(directionAt(view, placeOnDial(view, direction), direction), direction)).toBeLessThan(1e-9);
  for (const place of [
    [0, 0],
    [0, -1],
    [9, 9],
  ] as const)
    expect(Math.max(...directionAt(view, place, [5, 5, 5]).map(Math.abs))).toBeCloseTo(1, 9);
});
