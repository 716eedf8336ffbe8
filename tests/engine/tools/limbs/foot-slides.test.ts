import { expect, test } from 'vitest';
import { lastFrameOfProject } from '../../../../engine/document/project.ts';
import { limbProblemsOf } from '../../../../engine/tools/contacts/limb-problems.ts';
import { clipWith, edited, gap, sceneWith, switchKey, trackWith, turn } from '../../../support/scenes.ts';
import { bones, DANCER, HERE, oneLayer, X, Y } from '../../playback/mixing/support.ts';
import { actor, frames, placesOf } from './support.ts';

const CROUCH = bones('センター', [0, [0, -1, 0]], [100, [0, -1, 0]]);
const SLIDE = bones('左足ＩＫ', [0], [20], [60, [2.5, 0, 0]]);
const problemsOf = ({ project, models }) =>
  limbProblemsOf(project, models, project.actors[0]).map(({ code, name, frame, last }) => [code, name, frame, last]);

test('a foot that drifts along the floor is a slide, with its frames', () => {
  expect(problemsOf(sceneWith([[DANCER, CROUCH, SLIDE]]))).toEqual([['foot-slides', '左足首', 20, 60]]);
  expect(problemsOf(oneLayer({ clip: clipWith(CROUCH, SLIDE), at: 15 }))).toEqual([['foot-slides', '左足首', 35, 75]]);
});

test('a step, a turn on the heel and a hidden dancer are not', () => {
  const step = bones('左足ＩＫ', [0], [20], [24, [0.3, 0.8, 0]], [36, [2.2, 0.8, 0]], [40, [2.5, 0, 0]]);
  const pivot = bones('左足ＩＫ', [0], [30, HERE, turn(Y, 70)]);
  for (const more of [[step], [pivot], [SLIDE, trackWith('visibility', '', [switchKey(0, false)])]])
    expect(problemsOf(sceneWith([[DANCER, CROUCH, ...more]]))).toEqual([]);
});

const rotated = [
  ...['左足ＩＫ', '左つま先ＩＫ'].map((name) => trackWith('ik', name, [switchKey(0, false)])),
  bones('センター', [0, [0, -1.25, 0]], [20, [0, -1.25, 0]], [60, [2, -1.25, 0]], [100, [2, -1.25, 0]]),
  ...[
    ['左足', 30],
    ['左ひざ', -60],
    ['左足首', 30],
  ].map(([name, degrees]) => bones(name, [0, HERE, turn(X, degrees)])),
];

test.each([
  ['on IK', sceneWith([[DANCER, CROUCH, SLIDE]])],
  ['without IK', sceneWith([[DANCER, ...rotated]])],
  ['in a loop', oneLayer({ clip: clipWith(CROUCH, SLIDE), loops: 2 })],
  ['up to the last frame', sceneWith([[DANCER, bones('センター', [0, [0, -1, 0]]), SLIDE]])],
])('planting turns a slide %s into steps that end in the same place', (_, scene) => {
  const planted = edited(scene, 'limbs.plant', { actor });
  const [was, is] = [placesOf(scene), placesOf(planted)];
  expect([problemsOf(scene).length > 0, problemsOf(planted)]).toEqual([true, []]);
  for (const frame of [0, 20, 70, 100]) expect(gap(is('左足首', frame), was('左足首', frame))).toBeLessThan(0.01);
  for (const frame of frames(1, 99)) {
    const [from, to] = [is('左足首', frame - 1), is('左足首', frame)];
    const isDown = Math.max(from[1], to[1]) < was('左足首', 0)[1] + 0.05;
    expect(gap(from, to)).toBeLessThan(isDown ? 0.02 : 0.5);
  }
  expect(lastFrameOfProject(planted.project)).toBe(lastFrameOfProject(scene.project));
  expect(edited(planted, 'limbs.plant', { actor }).project).toBe(planted.project);
});

test('feet that slide together do not make the dancer jump', () => {
  const both = ['左足ＩＫ', '右足ＩＫ'].map((name) => bones(name, [0], [20], [32, [1.5, 0, 0]]));
  const planted = edited(sceneWith([[DANCER, CROUCH, ...both]]), 'limbs.plant', { actor });
  const at = placesOf(planted);
  expect(problemsOf(planted)).toEqual([]);
  for (const frame of frames(0, 60))
    expect(Math.min(at('左足首', frame)[1], at('右足首', frame)[1])).toBeLessThan(1.55);
});
