import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countKeys, lastFrameOfClip } from '../../../../engine/document/clip.ts';
import { keyAt, keysIn } from '../../../../engine/document/find-keys.ts';
import { ALL_FRAMES } from '../../../../engine/document/ranges.ts';
import { selectClips } from '../../../../engine/document/selection.ts';
import { keyCount } from '../../../../engine/document/track.ts';
import { cameraFrame } from '../../../../engine/playback/sampling/camera-frame.ts';
import { switchAt } from '../../../../engine/playback/sampling/physics-switches.ts';
import { sampleKey } from '../../../../engine/playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../../../engine/playback/sampling/scene-keys.ts';
import { cutFrames } from '../../../../engine/playback/scene/cuts.ts';
import { reduceCamera } from '../../../../engine/tools/reduce/reduce-camera.ts';
import { reduceClip } from '../../../../engine/tools/reduce/reduce-clip.ts';
import { smoothTrack } from '../../../../engine/tools/reduce/smooth.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { PHYSICS_OFF } from '../../../../formats/vmd/vmd.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import { angleBetween, cameraKey, clipWith, gap, sceneWith, trackWith, turn } from '../../../support/scenes.ts';
import {
  bones,
  corpusClip,
  corpusModel,
  DANCER,
  denseClip,
  denseTrack,
  furthest,
  HERE,
  positionsOf,
  X,
  Y,
  Z,
} from '../../playback/mixing/support.ts';

const each = (count, key) => Array.from({ length: count }, (_, frame) => key(frame));
const framesOf = (clip, name) => [...keysIn(clip.tracks.get(`bone:${name}`)).frames];

test('eased segments that were baked come back as their own keys', () => {
  const curves = [100, 10, 20, 120, 5, 70, 60, 127, 64, 0, 64, 127, 90, 0, 110, 60];
  const clip = clipWith(
    bones('センター', [0], [40, [2, -1, 1], turn(Y, 30), { curves }], [90, [0, -3, 0], turn(X, 10), { curves }]),
  );
  const frames = framesOf(reduceClip(denseClip(clip), DANCER, { tolerance: 0.1 }).clip, 'センター');
  expect(frames).toEqual([0, expect.closeTo(40, -0.7), 90]);
});

test('every bone stays within the tolerance on every frame, and the error that is reported is the true one', () => {
  const wave = fc.record({ size: fc.double({ min: 0, max: 1, noNaN: true }), period: fc.integer({ min: 4, max: 90 }) });
  const property = fc.property(
    fc.array(wave, { minLength: 6, maxLength: 6 }),
    fc.constantFrom(0.01, 0.05, 0.4),
    (waves, tolerance) => {
      const at = (index, frame) => waves[index].size * Math.sin((frame * 2 * Math.PI) / waves[index].period + index);
      const clip = clipWith(
        bones(
          'センター',
          ...each(120, (frame) => [frame, [at(0, frame), at(1, frame) - 1, 0], turn(Y, 170 * at(2, frame))]),
        ),
        bones('左足ＩＫ', ...each(120, (frame) => [frame, [0, Math.max(0, at(3, frame)), 2 * at(2, frame)]])),
        ...['上半身', '左肩', '左腕', '左ひじ'].map((name, joint) =>
          bones(name, ...each(120, (frame) => [frame, HERE, turn([X, Z][joint % 2], 50 * at(joint + 2, frame))])),
        ),
      );
      const reduced = reduceClip(clip, DANCER, { tolerance });
      const error = furthest(positionsOf(clip, DANCER), positionsOf(reduced.clip, DANCER), 120);
      expect(error).toBeLessThanOrEqual(tolerance);
      expect(reduced.error).toBeCloseTo(error, 6);
      expect(countKeys(reduced.clip)).toBeLessThan(countKeys(clip));
      expect(lastFrameOfClip(reduced.clip)).toBe(119);
    },
  );
  fc.assert(property, { seed: 11, numRuns: 15 });
});

test('only the chosen keys change, physics switches stay, and sparse keys cost nothing', () => {
  const flags = (frame) => ({ flags: frame >= 30 && frame < 50 ? PHYSICS_OFF : [0, 0] });
  const clip = clipWith(
    bones('首', ...each(100, (frame) => [frame, HERE, turn(X, frame / 4), flags(frame)])),
    bones('頭', [0], [500_000, HERE, turn(X, 9)], [1_000_000]),
  );
  const reduced = reduceClip(clip, undefined, {
    ranges: new Map([
      ['bone:首', [[10, 96]]],
      ['bone:頭', ALL_FRAMES],
    ]),
  }).clip;
  expect(framesOf(reduced, '首').slice(9)).toEqual([9, 10, 29, 30, 49, 50, 96, 97, 98, 99]);
  for (let frame = 0; frame < 100; frame++)
    expect(switchAt(reduced.tracks.get('bone:首'), frame)).toBe(switchAt(clip.tracks.get('bone:首'), frame));
  expect(reduced.tracks.get('bone:頭')).toBe(clip.tracks.get('bone:頭'));
});

test('a long motion is fitted in windows, whose joins keep the tolerance', () => {
  const clip = clipWith(
    bones('上半身', ...each(4500, (frame) => [frame, HERE, turn(X, 30 * Math.sin(frame / 40))])),
    bones('左腕', ...each(450, (step) => [step * 10 + 3, HERE, turn(Z, 60 * Math.sin(step / 9))])),
  );
  const reduced = reduceClip(clip, DANCER).clip;
  expect(countKeys(reduced)).toBeLessThan(250);
  expect(furthest(positionsOf(clip, DANCER), positionsOf(reduced, DANCER), 4500)).toBeLessThanOrEqual(0.05);
});

function expectSameCamera(track, reduced, last) {
  for (let frame = 0; frame <= last; frame++) {
    const [a, b] = [track, reduced].map((one) => cameraOfKey(sampleKey(one, frame)));
    expect(Math.max(gap(cameraFrame(a).eye, cameraFrame(b).eye), gap(a.target, b.target))).toBeLessThanOrEqual(0.05);
    expect(Math.abs(a.fov - b.fov)).toBeLessThan(0.51);
  }
  for (const cut of cutFrames(track))
    for (const frame of [cut - 1, cut]) expect(keyAt(reduced, frame)?.values).toEqual(keyAt(track, frame).values);
  expect(keysIn(reduced).values.filter((value, at) => at % 8 === 7 && !Number.isInteger(value))).toHaveLength(0);
}

const filmed = denseTrack(
  trackWith('camera', '', [
    cameraKey(0),
    cameraKey(59, { rotation: [0, 1, 0], fov: 45 }),
    cameraKey(60, { distance: -12 }),
    cameraKey(120, { target: [4, 12, 0] }),
  ]),
  120,
);

test('a camera reduces with its cut', () => {
  const { track } = reduceCamera(filmed);
  expect([...keysIn(track).frames]).toEqual([0, 59, 60, 120]);
  expectSameCamera(filmed, track, 120);
});

describe('smoothing', () => {
  test('takes out jitter and keeps the move, through a flipped sign too', () => {
    const truth = (frame) => 60 * Math.sin(frame / 8);
    const shaken = (frame) =>
      turn(Z, truth(frame) + 2 * Math.sin(frame * 2.4)).map((value) => (frame % 7 === 3 ? -value : value));
    const track = bones('左腕', ...each(100, (frame) => [frame, HERE, shaken(frame)]));
    const worst = (one) =>
      Math.max(
        ...each(88, (step) => angleBetween([...keyAt(one, step + 6).values.subarray(3)], turn(Z, truth(step + 6)))),
      );
    const smoothed = smoothTrack(track, ALL_FRAMES, 1.5);
    expect(keyCount(smoothed)).toBe(100);
    expect(worst(smoothed)).toBeLessThan(worst(track) / 5);
  });

  test('counts only the keys that it works on', () => {
    const light = trackWith(
      'light',
      '',
      each(9, (frame) => ({ frame, values: [frame % 2, 0, 0, 0, -1, 0] })),
    );
    const { project, models } = sceneWith([], filmed, light);
    const { notes } = runEdit('keys.smooth', {}, { project, selection: selectClips(project, ['scene']) }, models);
    expect(notes[0].values.count).toBe(keyCount(filmed));
  });

  test('never crosses a cut, or takes a foot under the floor', () => {
    expectSameCamera(filmed, smoothTrack(filmed, ALL_FRAMES, 4), 120);
    const foot = smoothTrack(
      bones('左足ＩＫ', ...each(40, (frame) => [frame, [0, frame > 15 && frame < 25 ? 2 : 0, 0]])),
      ALL_FRAMES,
      2,
    );
    expect(Math.min(...keysIn(foot).values.filter((_, at) => at % 7 === 1))).toBe(0);
  });
});

describe.skipIf(!hasCorpus)('real files (needs the corpus)', () => {
  test('wavefile_v2, baked to every frame, comes back to at most 1.25 times its keys', async () => {
    const [model, clip] = [
      await corpusModel('models/初音ミク/初音ミク.pmx'),
      await corpusClip('motions/wavefile/wavefile_v2.vmd'),
    ];
    const reduced = reduceClip(denseClip(clip), model).clip;
    expect(countKeys(reduced)).toBeLessThanOrEqual(1.25 * countKeys(clip));
    expect(
      furthest(positionsOf(denseClip(clip), model), positionsOf(reduced, model), lastFrameOfClip(clip)),
    ).toBeLessThanOrEqual(0.05);
  });

  test('Classic_camera likewise, with every cut', async () => {
    const clip = await corpusClip('cameras/Classic_camera.vmd', 'scene');
    const [original, last] = [clip.tracks.get('camera:'), lastFrameOfClip(clip)];
    const dense = denseTrack(original, last);
    const { track } = reduceCamera(dense);
    expect(keyCount(track)).toBeLessThanOrEqual(1.25 * keyCount(original));
    expectSameCamera(dense, track, last);
  });
});
