import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyAt, keysIn } from '../../../../../engine/document/find-keys.ts';
import { add } from '../../../../../engine/math/vectors.ts';
import { cameraFrame } from '../../../../../engine/playback/sampling/camera-frame.ts';
import { sampleKey } from '../../../../../engine/playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../../../../engine/playback/sampling/scene-keys.ts';
import { cameraTrack, shotsOf } from '../../../../../engine/playback/scene/shots.ts';
import { moveEnd } from '../../../../../engine/tools/camera/path/move-ends.ts';
import { runEdit } from '../../../../../engine/tools/registry.ts';
import { stateOf, track } from '../../keys/scenes.ts';

const key = (frame, ...values) => ({ frame, values });
const CORNER = [
  key(0, 0, 10, 0, 0, 0, 0, -45, 30),
  key(40, 20, 10, 0, 0, 0, 0, -45, 30),
  key(120, 20, 10, 20, 0, 0, 0, -45, 30),
];
const ORBIT = [
  key(0, 0, 10, 0, 0, 0, 0, -45, 30),
  key(40, 0, 14, 0, -0.4, 0.8, 0, -35, 30),
  key(90, 3, 12, 0, 0.1, 1.5, 0, -35, 30),
  key(120, 0, 10, 0, 0, 2.6, 0, -45, 30),
];
const zooming = (keys, ...fovs) => keys.map(({ frame, values }, at) => key(frame, ...values.slice(0, 7), fovs[at]));

const start = (keys) => stateOf(track('camera', '', keys));
const smoothed = (keys, even = false) => runEdit('camera.smooth', { range: [0, 999], even }, start(keys), new Map());
const camerasOf = ({ project }) =>
  Array.from({ length: 121 }, (_, frame) => cameraOfKey(sampleKey(cameraTrack(project), frame)));
const steps = (points) => points.slice(1).map((point, at) => add(point, points[at], -1));
const eyeSteps = (state) => steps(camerasOf(state).map((camera) => cameraFrame(camera).eye));
const lengths = (vectors) => vectors.map((vector) => Math.hypot(...vector));
/** The largest change of the eye's velocity from one frame to the next. */
const kink = (state) => Math.max(...lengths(steps(eyeSteps(state))));

test.each([
  ['a corner', CORNER],
  ['an orbit', ORBIT],
])('%s keeps its keys and loses its kinks', (_, keys) => {
  const [before, after] = [start(keys), smoothed(keys)];
  for (const { frame } of keys) {
    expect(keyAt(cameraTrack(after.project), frame).values).toEqual(keyAt(cameraTrack(before.project), frame).values);
  }
  expect(kink(after)).toBeLessThan(kink(before) / 5);
  const { frames } = keysIn(cameraTrack(after.project));
  expect(frames.some((frame, at) => frame === frames[at - 1] + 1)).toBe(false);
});

test.each([
  ['a corner', CORNER],
  ['an orbit', ORBIT],
  ['a move with a hold', [...CORNER.slice(0, 2), { ...CORNER[1], frame: 70 }, CORNER[2]]],
])('%s at even speed still visits each view', (_, keys) => {
  const after = smoothed(keys, true);
  const speeds = lengths(eyeSteps(after));
  expect(Math.max(...speeds) / Math.min(...speeds)).toBeLessThan(1.08);
  const seen = camerasOf(after);
  for (const given of keys)
    expect(seen).toContainEqual(cameraOfKey({ ...given, values: Float32Array.from(given.values) }));
});

test.each([
  ['slow', zooming(CORNER, 30, 29, 27)],
  ['fast', zooming(CORNER, 60, 41, 12)],
  ['slow, in an orbit', zooming(ORBIT, 30, 29, 29, 27)],
])('a zoom that is %s has whole degrees in its keys, and no judder', (_, keys) => {
  const after = smoothed(keys);
  expect(keysIn(cameraTrack(after.project)).values.every((value, at) => at % 8 < 7 || Number.isInteger(value))).toBe(
    true,
  );
  const sizes = camerasOf(after).map(({ distance, fov }) => Math.log(-distance * Math.tan((fov * Math.PI) / 360)));
  // One whole degree at once would be 3 % or more.
  expect(Math.max(...sizes.slice(2).map((size, at) => Math.abs(size - 2 * sizes[at + 1] + sizes[at])))).toBeLessThan(
    0.003,
  );
});

test('a hold stays still, and the cut and the next shot stay as they are', () => {
  const next = [key(121, 0, 3, 0, 0, 3, 0, -20, 45), key(150, 5, 3, 0, 0, 3, 0, -20, 45)];
  const keys = [...CORNER.slice(0, 2), { ...CORNER[1], frame: 70 }, CORNER[2], ...next];
  const after = smoothed(keys);
  expect(Math.max(...lengths(eyeSteps(after).slice(40, 70)))).toBe(0);
  expect(shotsOf(after.project).map(({ first }) => first)).toEqual([0, 121]);
  expect(keysIn(cameraTrack(after.project), [[121, 150]])).toEqual(
    keysIn(cameraTrack(start(keys).project), [[121, 150]]),
  );
});

test('any keys give finite keys between the same ends', () => {
  const value = fc.oneof(
    fc.constant(0),
    fc.integer({ min: -60, max: 60 }).map((n) => n / 7),
  );
  const part = fc.tuple(
    fc.integer({ min: 1, max: 30 }),
    fc.array(value, { minLength: 7, maxLength: 7 }),
    fc.integer({ min: 1, max: 125 }),
  );
  const check = (parts, even) => {
    let frame = -parts[0][0];
    const keys = parts.map(([gap, values, fov]) => {
      frame += gap;
      return key(frame, ...values, fov);
    });
    const { frames, values } = keysIn(cameraTrack(smoothed(keys, even).project));
    expect([frames[0], frames.at(-1), values.every(Number.isFinite)]).toEqual([0, frame, true]);
    expect(values.filter((fov, at) => at % 8 === 7 && (fov < 1 || fov > 125))).toHaveLength(0);
  };
  fc.assert(fc.property(fc.array(part, { minLength: 1, maxLength: 6 }), fc.boolean(), check), {
    seed: 3,
    numRuns: 100,
  });
});

test.each([
  [[0.3, 7.5, 0.2], -40],
  [[2.4, -1, 0], -12],
  [[-0.2, 0.4, 0], 9],
])('dragging one end leaves the other, on the same turn (%j, %d)', (rotation, distance) => {
  const [camera, by] = [{ target: [1, 12, -3], rotation, distance, fov: 30, orthographic: false }, [2, -1.5, 1]];
  const near = (point) => point.map((value) => expect.closeTo(value, 6));
  const [eye, target] = [moveEnd(camera, 'eye', by), moveEnd(camera, 'target', by)];
  expect([cameraFrame(eye).eye, eye.target]).toEqual([near(add(cameraFrame(camera).eye, by)), camera.target]);
  expect([cameraFrame(target).eye, target.target]).toEqual([near(cameraFrame(camera).eye), add(camera.target, by)]);
  expect(Math.hypot(...add(eye.rotation, rotation, -1))).toBeLessThan(0.5);
});
