import { expect, test } from 'vitest';
import { clipOf, lastFrameOfProject } from '../../../engine/document/project.ts';
import { endOfScene } from '../../../engine/document/stray-keys.ts';
import { cameraKey, edited, sceneWith, trackWith } from '../../support/scenes.ts';
import { bones, DANCER, furthest, positionsOf, treadmill } from '../playback/mixing/support.ts';

const FAR = 999_999;
const actor = 'actor1';
const walk = [...treadmill().tracks.values(), bones('センター', [0, [0, -1, 0]], [20, [1, -1, 0]], [FAR, [3, -4, 1]])];

test('a stray key is still a stray after the legs are converted, and the dance plays as it did', () => {
  const scene = sceneWith([[DANCER, ...walk]]);
  const { project } = edited(scene, 'motion.legs', { actor, to: 'rotations' });
  const end = endOfScene(scene.project);
  expect([endOfScene(project), lastFrameOfProject(project)]).toEqual([end, FAR]);
  const [was, is] = [scene.project, project].map((each) => positionsOf(clipOf(each, actor), DANCER));
  expect(furthest(was, is, end)).toBeLessThan(0.02);
});

test('a camera with a stray key is fitted, and keeps the key', () => {
  const camera = trackWith('camera', '', [cameraKey(0), cameraKey(30), cameraKey(FAR)]);
  const { project } = edited(sceneWith([[DANCER, ...treadmill().tracks.values()]], camera), 'camera.fit', {
    actor,
  });
  expect([project.shots?.[0].fit, lastFrameOfProject(project)]).toEqual([expect.anything(), FAR]);
});
