import { expect, test } from 'vitest';
import { direct } from '../../../../../engine/tools/camera/director/direct.ts';
import { fitCamera } from '../../../../../engine/tools/camera/fit/fit-camera.ts';
import { hasCorpus } from '../../../../support/corpus.ts';
import { boneKey, edited, sceneWith, trackWith } from '../../../../support/scenes.ts';
import {
  frames,
  keysOf,
  median,
  openCorpus,
  openSample,
  recast,
  reshaped,
  sized,
  startsOf,
  watch,
} from '../support.ts';

const sample = await openSample('dance.vmd');
const [{ model }] = sample.models.values();
const original = { ...sample, ...direct(sample.project, sample.models) };
const fitted = (scene, options) => ({ ...scene, ...fitCamera(scene.project, scene.models, options) });

const lost = (scene, before, name, last = 600) => {
  const [was, is] = [watch(before), watch(scene)];
  return frames(0, last)
    .filter((frame) => frame % 3 === 0)
    .filter((frame) => was.bone(name, frame).inside && !is.bone(name, frame).inside).length;
};

test('fitting to the same model changes nothing that shows', () => {
  const [was, is] = [keysOf(original), keysOf(fitted(original, { from: model }))];
  expect([is.frames, is.curves]).toEqual([was.frames, was.curves]);
  expect(Math.max(...is.values.map((value, at) => Math.abs(value - was.values[at])))).toBeLessThan(1e-3);
});

test.each([
  ['short', reshaped(model, (y) => 0.6 * y, 0.6)],
  ['tall', reshaped(model, (y) => 1.4 * y, 1.4)],
  ['long-legged', reshaped(model, (y) => y + 0.5 * Math.min(y, 9))],
])('a %s dancer keeps her face where it was, and her feet in the full shots', (_, other) => {
  const borrowed = recast(original, other);
  const scene = fitted(borrowed, { from: model });
  const some = frames(0, 100).map((step) => 6 * step);
  const strays = (of, [was, is] = [watch(original), watch(of)]) =>
    median(some.map((frame) => Math.abs(is.bone('左目', frame).y - was.bone('左目', frame).y)));
  expect(strays(borrowed)).toBeGreaterThan(0.5);
  expect(strays(scene)).toBeLessThan(0.08);
  expect(lost(scene, original, '左目')).toBe(0);
  const [was, is] = [watch(original), watch(scene)];
  const full = some.filter((frame) => was.bone('左足首', frame).y > -0.85);
  expect(full.length).toBeGreaterThan(5);
  expect(full.filter((frame) => !is.bone('左足首', frame).inside || is.view(frame).eye[1] < 0)).toEqual([]);
  expect(startsOf(scene)).toEqual(startsOf(original));
});

test('a dance that was fitted first is still found where it now goes', () => {
  const short = reshaped(model, (y) => 0.6 * y, 0.6);
  const walkedTo = (of, x) =>
    sceneWith([[of, trackWith('bone', '全ての親', [boneKey(0, [x, 0, 0]), boneKey(30, [x, 0, 0])])]]);
  const filmed = edited(walkedTo(model, 20), 'camera.frame', { frame: 0, size: 'bust' });
  const moved = walkedTo(short, 12);
  const borrowed = {
    ...moved,
    project: { ...moved.project, clips: new Map(moved.project.clips).set('scene', filmed.project.clips.get('scene')) },
  };
  expect(watch(fitted(borrowed, { from: model, danceIsFitted: true })).bone('頭', 0).x).toBeCloseTo(0, 1);
});

test.skipIf(!hasCorpus)(
  'a real landscape camera keeps its dancer in portrait',
  async () => {
    const landscape = await openCorpus(
      'models/初音ミク/初音ミク.pmx',
      'motions/Classic.vmd',
      'cameras/Classic_camera.vmd',
    );
    const portrait = sized(landscape, 1080, 1920);
    const scene = fitted(portrait, { from: [...landscape.models.values()][0].model });
    expect(lost(portrait, landscape, '頭', 1200)).toBeGreaterThan(130);
    expect(lost(scene, landscape, '頭', 1200)).toBeLessThan(4);
    expect(startsOf(scene)).toEqual(startsOf(landscape));
    expect(keysOf(scene).frames.length).toBeLessThan(240);
  },
  60_000,
);
