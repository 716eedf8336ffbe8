import { expect, test } from 'vitest';
import { countKeys } from '../../../../engine/document/clip.ts';
import { lastFrameOfProject } from '../../../../engine/document/project.ts';
import { selectClips } from '../../../../engine/document/selection.ts';
import { endOfScene } from '../../../../engine/document/stray-keys.ts';
import { findProblems } from '../../../../engine/files/checks/find-problems.ts';
import { clipMotion } from '../../../../engine/playback/sampling/motion.ts';
import { shotsOf } from '../../../../engine/playback/scene/shots.ts';
import { flatten } from '../../../../engine/tools/clips/flatten.ts';
import { convertLegs } from '../../../../engine/tools/fit/convert-legs.ts';
import { bakeMotion } from '../../../../engine/tools/reduce/bake-motion.ts';
import {
  angleBetween,
  boneAt,
  cameraKey,
  clipWith,
  edited,
  morphKey,
  sceneWith,
  trackWith,
} from '../../../support/scenes.ts';
import { bones, DANCER, furthest, HERE, mixOf, positionsOf, treadmill } from '../../playback/mixing/support.ts';

const FAR = 999_999;
const walkWith = (stray) =>
  clipWith(...treadmill().tracks.values(), bones('センター', [0, [0, -1, 0]], [40, [0, -1, 0]], [FAR, stray]));
const [STILL, DRIFTING] = [walkWith([0, -1, 0]), walkWith([3, -4, 1])];

/** Every frame of the walk, and others that lie between the samples of the gap. */
const FRAMES = [...Array(120).keys(), ...Array.from({ length: 100 }, (_, step) => 121 + step * 10_007), FAR];
const apart = (a, b) =>
  furthest(
    (index) => a(FRAMES[index]),
    (index) => b(FRAMES[index]),
    FRAMES.length - 1,
  );

test.each([
  ['still', STILL],
  ['drifting', DRIFTING],
])('a %s gap before a stray key is hardly looked at, and plays as it did', (_, clip) => {
  let poses = 0;
  const keys = clipMotion(DANCER, clip);
  const motion = (frame, into) => {
    poses++;
    keys(frame, into);
  };
  const guess = clipWith(bones('センター', [0, HERE], [40, HERE], [FAR, HERE]));
  const baked = bakeMotion({ model: DANCER, motion, last: FAR, guess }).clip;
  expect(poses).toBeLessThan(5000);
  for (const result of [baked, convertLegs(clip, DANCER, 'rotations').clip]) {
    expect(apart(positionsOf(result, DANCER), positionsOf(clip, DANCER))).toBeLessThan(0.02);
    expect(countKeys(result)).toBeLessThan(400);
  }
});

test('a moved strip with a stray key is flattened as it plays, beside one in the gap', () => {
  const nod = clipWith(bones('センター', [0, HERE], [5, [0, 2, 0]], [10, HERE]));
  const scene = mixOf([
    { strips: [{ clip: DRIFTING, at: 30 }] },
    { adds: true, strips: [{ clip: nod, at: FRAMES[150] - 5 }] },
  ]);
  const { clip } = flatten(scene.project, scene.models, scene.project.actors[0]);
  expect(apart(positionsOf(clip, DANCER), positionsOf(scene))).toBeLessThan(0.02);
});

test('the eyes follow a camera that drifts for hours, with few keys', () => {
  const camera = trackWith('camera', '', [
    cameraKey(0, { target: [-6, 18, 0] }),
    cameraKey(FAR, { target: [6, 18, 0] }),
  ]);
  const scene = sceneWith([[DANCER]], camera);
  const gazeAt = (range, frame) => {
    const looked = edited(scene, 'face.lookAtCamera', { actor: 'actor1', range, head: 0.3, fade: 0 });
    expect(countKeys(looked.project.clips.get('actor1'))).toBeLessThan(50);
    return boneAt(
      looked,
      frame,
      DANCER.bones.findIndex(({ name }) => name === '両目'),
    ).rotation;
  };
  const [early, late] = [100_001, 900_001].map((frame) => gazeAt([frame - 50, frame + 50], frame));
  expect(angleBetween(early, late)).toBeGreaterThan(0.1);
  expect(angleBetween(gazeAt([0, FAR], 100_001), early)).toBeLessThan(0.02);
  expect(angleBetween(gazeAt([0, FAR], 900_001), late)).toBeLessThan(0.02);
});

test("the scene and its shots end with the dance, and a stage's far key is reported", () => {
  const lights = (frame) => trackWith('morph', 'あ', [morphKey(0, 0), morphKey(frame, 1)]);
  const show = (frame, danceEnd = 40) =>
    sceneWith([
      [
        DANCER,
        trackWith(
          'morph',
          'あ',
          [...new Set([0, danceEnd / 2, danceEnd])].map((at) => morphKey(at, 1)),
        ),
      ],
      [DANCER, lights(frame)],
    ]);
  const strays = (scene) => findProblems(scene).filter(({ code }) => code === 'stray-key');
  const stray = show(50_000);
  expect([endOfScene(stray.project), shotsOf(stray.project)[0].last]).toEqual([40, 40]);
  expect(strays(stray)).toMatchObject([{ actor: 'actor2', name: 'あ', frame: 50_000 }]);
  // These are intended, not strays: a slow fade over one song, a key soon after a long medley, and the scene's only move.
  for (const [frame, danceEnd] of [
    [9000, 40],
    [31_000, 30_000],
    [50_000, 0],
  ]) {
    const meant = show(frame, danceEnd);
    expect([endOfScene(meant.project), strays(meant)]).toEqual([frame, []]);
  }
});

test('a reversed dance stays where it was, and so does its stray key', () => {
  const scene = sceneWith([[DANCER, ...DRIFTING.tracks.values()]]);
  const reversed = edited(scene, 'keys.reverse', {}, selectClips(scene.project, ['actor1']));
  expect([endOfScene, lastFrameOfProject].map((of) => of(reversed.project))).toEqual([40, FAR]);
  const [before, after] = [positionsOf(scene), positionsOf(reversed)];
  expect(furthest(after, (frame) => before(40 - frame), 40)).toBeLessThan(1e-3);
});
