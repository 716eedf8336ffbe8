import { expect, test } from 'vitest';
import { withTrack } from '../../../../../engine/document/project.ts';
import { DEFAULT_CAMERA } from '../../../../../engine/document/scene-state.ts';
import { randomOf } from '../../../../../engine/math/random.ts';
import { distanceBetween } from '../../../../../engine/math/vectors.ts';
import { cameraFrame } from '../../../../../engine/playback/sampling/camera-frame.ts';
import { shotsOf } from '../../../../../engine/playback/scene/shots.ts';
import { flightFrom, flown, isAtRest, turned, zoomed } from '../../../../../engine/tools/camera/pilot/flight.ts';
import { cameraKey, edited, trackWith } from '../../../../support/scenes.ts';
import { frames, keysOf, median, openSample, startsOf, watch } from '../support.ts';

const STILL = { move: [0, 0, 0], turn: [0, 0, 0] };
const eyeOf = ({ camera }) => cameraFrame(camera).eye;
const CHEST = [0, 13, 0];

/**
 * A pilot who presses other keys every second or so, and keeps the dancer in view with a late and shaky hand.
 * Pictures are drawn `rate` times a second, and unevenly.
 */
function fly(seed, [first, last], rate = 60, zooms = false) {
  const [random, timing] = [randomOf(seed, 1), randomOf(seed, 2)];
  let [flight, move, drawn] = [flightFrom(DEFAULT_CAMERA), [0, 0, 0], -Infinity];
  const [samples, path] = [[], []];
  for (let step = 0; step <= 4 * (last - first); step++) {
    const frame = first + step / 4;
    if (step % 4 === 0) path.push(flight.camera);
    if (frame >= drawn || frame === last) {
      samples.push({ frame, camera: flight.camera });
      drawn = frame + (30 / rate) * timing.between(0.5, 1.5) - 0.2;
    }
    const [x, y, z] = CHEST.map((value, axis) => value - eyeOf(flight)[axis]);
    if (step % 150 === 0) {
      const key = (lean) => Math.sign(Math.round(random.between(-1, 1) + lean));
      move = [15 * key(0), 6 * key(y / 8), 12 * key((Math.hypot(x, z) - 35) / 15)];
      if (zooms) flight = zoomed(flight, random.between(-6, 6));
    }
    const yaw = Math.atan2(-x, z) - flight.aim[1];
    const off = [Math.atan2(y, Math.hypot(x, z)) - flight.aim[0], Math.atan2(Math.sin(yaw), Math.cos(yaw))];
    flight = turned(flight, [...off.map((angle) => angle * 0.05 + random.between(-0.001, 0.001)), 0]);
    flight = flown(flight, { ...STILL, move }, 1 / 120);
  }
  return { params: { range: [first, last], samples }, path };
}

/** On each frame, how far the dancer's chest and feet are from where the pilot saw them, in picture heights. */
function errorsOf(scene, { params, path }) {
  const seen = watch(scene);
  const place = (camera, point) => {
    const { eye, right, up, forward } = cameraFrame(camera);
    const along = (axis) => axis.reduce((sum, value, at) => sum + value * (point[at] - eye[at]), 0);
    return [right, up].map((axis) => along(axis) / (2 * along(forward) * Math.tan((camera.fov * Math.PI) / 360)));
  };
  return path.map((camera, step) =>
    Math.max(
      ...[CHEST, [0, 5, 0]].map((point) => {
        const [a, b] = [camera, seen.camera(params.range[0] + step)].map((each) => place(each, point));
        return Math.hypot(a[0] - b[0], a[1] - b[1]);
      }),
    ),
  );
}

const DANCER = await openSample();

test('the camera flies where it looks, turns on the spot, and comes to rest', () => {
  const start = flightFrom(DEFAULT_CAMERA);
  const right = flown(turned(start, [0, -Math.PI / 2, 0]), STILL, 2);
  expect(distanceBetween(eyeOf(right), [0, 10, -45])).toBeLessThan(1e-9);
  const moving = flown(right, { ...STILL, move: [0, 5, 10] }, 1);
  const stopped = flown(moving, STILL, 3);
  expect([moving, stopped].map(isAtRest)).toEqual([false, true]);
  expect(distanceBetween(eyeOf(stopped), [10, 15, -45])).toBeLessThan(1e-3);
  expect(turned(start, [9, 0, 0]).aim[0]).toBeLessThan(Math.PI / 2);
});

test('the path is the same on a slow display as on a fast one', () => {
  const controls = { move: [10, 0, 10], turn: [0.1, 1, 0] };
  const [slow, fast] = [2, 144].map((rate) =>
    frames(1, 2 * rate).reduce((flight) => flown(flight, controls, 1 / rate), flightFrom(DEFAULT_CAMERA)),
  );
  expect(distanceBetween(eyeOf(slow), eyeOf(fast))).toBeLessThan(0.02);
});

test.each([
  ['60 pictures a second', 60, false],
  ['8 pictures a second', 8, false],
  ['a zooming lens', 60, true],
])('a flight with %s becomes few keys that show what the pilot saw', (_, rate, zooms) => {
  for (const seed of [1, 2, 3]) {
    const flight = fly(seed, [0, 600], rate, zooms);
    const scene = edited(DANCER, 'camera.record', flight.params);
    const [keys, errors] = [keysOf(scene), errorsOf(scene, flight)];
    expect(keys.frames.length / 20).toBeLessThan(zooms ? 6 : 3);
    expect(median(errors)).toBeLessThan(zooms ? 0.02 : 0.01);
    // A key's field of view is a whole degree, which is a large step for a long lens.
    if (!zooms) expect(Math.max(...errors)).toBeLessThan(0.06);
    expect(startsOf(scene)).toEqual([0]);
    expect(keys.values.filter((value, at) => at % 8 === 7 && !Number.isInteger(value))).toHaveLength(0);
    expect(errors[0]).toBeLessThan(1e-4);
  }
});

test('only the played frames change: a locked shot is spared, and a followed bone is followed again afterwards', async () => {
  const shot = (first, last, distance) => [
    cameraKey(first, { distance }),
    cameraKey(last, { distance, target: [9, 10, 0] }),
  ];
  const sample = await openSample('dance.vmd');
  const camera = trackWith('camera', '', [...shot(0, 99, -20), ...shot(100, 139, -40), ...shot(140, 400, -60)]);
  const outsideParent = { actor: sample.project.actors[0].id, bone: '頭' };
  const filmed = { ...sample, project: withTrack(sample.project, 'scene', camera) };
  const following = edited(filmed, 'bone.follow', { clip: 'scene', name: '', frame: 140, outsideParent });
  const before = edited(following, 'shots.lock', { frame: 110, locked: true });
  const flight = fly(1, [60, 220]);
  const after = edited(before, 'camera.record', flight.params);

  expect(shotsOf(after.project).map(({ first, locked }) => `${first}${locked ? '!' : ''}`)).toEqual([
    '0',
    '60',
    '100!',
    '140',
    '221',
  ]);
  const [was, is] = [watch(before), watch(after)];
  const isFlown = (frame) => (frame >= 60 && frame < 100) || (frame >= 140 && frame <= 220);
  const moved = frames(0, 400).filter((frame) => distanceBetween(was.view(frame).eye, is.view(frame).eye) > 0.02);
  expect(moved).toEqual(frames(0, 400).filter(isFlown));
  expect(Math.max(...errorsOf(after, flight).filter((_, step) => isFlown(60 + step)))).toBeLessThan(0.05);
});

test('a camera that is left alone records as its two ends', () => {
  const samples = [{ frame: 10.4, camera: DEFAULT_CAMERA }];
  const scene = edited(DANCER, 'camera.record', { range: [10, 200], samples });
  expect([...keysOf(scene, 10, 200).frames]).toEqual([10, 200]);
});
