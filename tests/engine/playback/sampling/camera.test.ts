import { expect, test } from 'vitest';
import { DEFAULT_CAMERA } from '../../../../engine/document/scene-state.ts';
import { cameraFrame } from '../../../../engine/playback/sampling/camera-frame.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { tinyModel } from '../../../support/models.ts';
import { boneKey, cameraAt, cameraKey, edited, gap, sceneWith, trackWith } from '../../../support/scenes.ts';

const withCamera = (...keys) => sceneWith([], trackWith('camera', '', keys));

test.each([
  [
    [-0.3, 0, 0],
    [0, 23.2984, -42.9901],
    [0, 0.9553, 0.2955],
  ],
  [
    [0, Math.PI / 2, 0],
    [45, 10, 0],
    [0, 1, 0],
  ],
  [
    [-0.3, 0.5, 0.2],
    [20.6106, 23.2984, -37.7274],
    [0.0355, 0.9363, 0.3494],
  ],
])('the angles %j', (rotation, eye, up) => {
  const frame = cameraFrame({ ...DEFAULT_CAMERA, rotation });
  expect(Math.max(gap(frame.eye, eye), gap(frame.up, up))).toBeLessThan(2e-4);
});

test('keys one frame apart are a cut, and two frames apart a move', () => {
  const back = { rotation: [0, 3, 0] };
  expect(cameraAt(withCamera(cameraKey(10), cameraKey(11, back)), 10.5).rotation).toEqual([0, 0, 0]);
  expect(cameraAt(withCamera(cameraKey(10), cameraKey(11, back)), 11).rotation).toEqual([0, 3, 0]);
  expect(cameraAt(withCamera(cameraKey(10), cameraKey(12, back)), 11).rotation).toEqual([0, 1.5, 0]);
});

test('angles are not wrapped', () => {
  const scene = withCamera(cameraKey(0), cameraKey(100, { rotation: [0, 4 * Math.PI, 0] }));
  expect(cameraAt(scene, 75).rotation[1]).toBeCloseTo(3 * Math.PI, 5);
});

test('the view never flips as the distance passes through zero', () => {
  const scene = withCamera(
    cameraKey(0, { distance: -30 }),
    cameraKey(10, { distance: 0 }),
    cameraKey(20, { distance: 12 }),
  );
  for (let frame = 0; frame <= 20; frame++) expect(gap(cameraFrame(cameraAt(scene, frame)).forward, [0, 0, 1])).toBe(0);
  expect(cameraFrame(cameraAt(scene, 20)).eye).toEqual([0, 10, 12]);
});

test('each channel takes its own curve, from the later key; the projection holds', () => {
  const [straight, late, early] = [
    [20, 20, 107, 107],
    [127, 0, 127, 0],
    [0, 127, 0, 127],
  ];
  const end = { target: [1, 11, 1], rotation: [1, 1, 1], distance: -44, fov: 31, flags: [1] };
  const curves = [late, straight, early, late, early, straight].flat();
  const camera = cameraAt(withCamera(cameraKey(0), cameraKey(10, { ...end, curves })), 5);
  const moved = [
    camera.target[0],
    camera.target[1] - 10,
    camera.target[2],
    ...camera.rotation,
    camera.distance + 45,
    camera.fov - 30,
  ];
  expect(gap(moved, [0.0088, 0.5, 0.9912, 0.0088, 0.0088, 0.0088, 0.9912, 0.5])).toBeLessThan(2e-4);
  expect(camera.orthographic).toBe(false);
});

test('the light is blended and the self shadow holds', () => {
  const light = trackWith('light', '', [
    { frame: 0, values: [0, 0, 0, 1, 0, 0] },
    { frame: 4, values: [1, 1, 1, 0, -1, 0] },
  ]);
  const shadow = trackWith('shadow', '', [
    { frame: 0, values: [0.5], flags: [2] },
    { frame: 4, values: [0.25], flags: [0] },
  ]);
  const evaluator = new Evaluator(sceneWith([], light, shadow).project, new Map());
  expect(evaluator.light(1)).toEqual({ color: [0.25, 0.25, 0.25], direction: [0.75, -0.25, 0] });
  expect([evaluator.shadow(3.9), evaluator.shadow(4)]).toEqual([
    { mode: 2, distance: 0.5 },
    { mode: 0, distance: 0.25 },
  ]);
});

test('starting to follow a bone keeps what the keys frame, and then moves with the bone', () => {
  const walk = trackWith('bone', 'センター', [boneKey(0, [3, 0, 0]), boneKey(20, [13, 0, 0])]);
  const still = sceneWith([[tinyModel(), walk]], trackWith('camera', '', [cameraKey(0)]));
  const outsideParent = { actor: 'actor1', bone: 'センター' };
  const following = edited(still, 'bone.follow', { clip: 'scene', name: '', frame: 0, outsideParent });
  expect([cameraAt(following, 0).target, cameraAt(following, 10).target]).toEqual([
    [0, 10, 0],
    [5, 10, 0],
  ]);
});
