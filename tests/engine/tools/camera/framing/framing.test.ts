import { expect, test } from 'vitest';
import { reportProblems } from '../../../../../engine/files/checks/report-problems.ts';
import { followedPath } from '../../../../../engine/tools/camera/moves/follow.ts';
import { cameraKey, edited, gap, sceneWith, trackWith } from '../../../../support/scenes.ts';
import { frames, keysOf, openSample, sized, startsOf, watch } from '../support.ts';

const [dance, still] = [await openSample('dance.vmd'), await openSample()];
const cut = [60, 180].reduce((scene, frame) => edited(scene, 'shots.cut', { frame }), dance);
/** One shot on frames 60-179, between two others. */
const shot = edited(cut, 'shots.frame', { frame: 60, size: 'full', side: 'audience' });

test.each([
  [1920, 1080],
  [1080, 1920],
])('each size shows what its name says at %i x %i', (width, height) => {
  for (const frame of [0, 133, 301]) {
    const views = ['face', 'bust', 'waist', 'full', 'wide'].map((size) =>
      watch(edited(sized(dance, width, height), 'camera.frame', { frame, size })),
    );
    const heights = views.map((view) => view.bone('頭', frame).height);
    expect(heights).toEqual(heights.toSorted((a, b) => a - b));
    const shown = (bone) => views.map((view) => view.bone(bone, frame).inside);
    for (const bone of ['左目', '右目', '頭']) expect(shown(bone)).toEqual([true, true, true, true, true]);
    expect(shown('左足')).toEqual([false, expect.anything(), true, true, true]);
    expect(shown('右足首')).toEqual([false, false, false, true, true]);
    expect(shown('左手首').slice(3)).toEqual([true, true]);
  }
});

test('there is headroom over the mesh, and the eye stays above the floor', () => {
  const [{ model }] = still.models.values();
  const top = Math.max(
    ...model.vertices.positions.filter((_, at) => at % 3 === 1 && Math.abs(model.vertices.positions[at - 1]) < 0.3),
  );
  for (const size of ['bust', 'waist', 'full']) {
    const { y } = watch(edited(still, 'camera.frame', { frame: 0, size })).point([0, top, 0], 0);
    expect(y).toBeGreaterThan(0.75);
    expect(y).toBeLessThan(1.05);
  }
  expect(
    watch(edited(still, 'camera.frame', { frame: 0, size: 'wide', height: 'low' })).view(0).eye[1],
  ).toBeGreaterThan(0.5);
});

test('sides go by the way that the dancer faces, and everyone is framed unless one is named', () => {
  const placement = { position: [25, 0, 0], rotation: [0, Math.PI, 0] };
  const pair = edited(edited(still, 'actor.duplicate', { actor: 'actor1' }), 'actor.change', {
    actor: 'actor2',
    change: { placement },
  });
  const one = watch(edited(pair, 'camera.frame', { frame: 0, size: 'bust', actor: 'actor2' }));
  expect([one.view(0).eye[2] > 5, one.bone('頭', 0, 0).inside, one.bone('頭', 0, 1).inside]).toEqual([
    true,
    false,
    true,
  ]);
  const both = watch(edited(pair, 'camera.frame', { frame: 0, size: 'bust', side: 'audience' }));
  expect([both.view(0).eye[2] < -5, both.bone('頭', 0, 0).inside, both.bone('頭', 0, 1).inside]).toEqual([
    true,
    true,
    true,
  ]);
  expect(watch(edited(still, 'camera.frame', { frame: 0, size: 'full', side: 'left' })).view(0).eye[0]).toBeGreaterThan(
    20,
  );
  expect(() => edited(sceneWith([]), 'camera.frame', { frame: 0, size: 'face' })).toThrow('no dancer');
});

test('framing the start of a still shot holds to its end, and framing the end makes a move', () => {
  const held = edited(cut, 'camera.frame', { frame: 60, size: 'bust' });
  expect(watch(held).camera(179)).toEqual(watch(held).camera(60));
  expect(watch(held).camera(180)).toEqual(watch(cut).camera(180));
  const moving = edited(held, 'camera.frame', { frame: 179, size: 'full' });
  expect(watch(moving).camera(60)).toEqual(watch(held).camera(60));
  const again = edited(moving, 'camera.frame', { frame: 60, size: 'face' });
  expect(watch(again).camera(179)).toEqual(watch(moving).camera(179));
});

test('a whole shot is framed on every frame, with few keys, and its neighbours stay', () => {
  const close = edited(shot, 'shots.frame', { frame: 100, size: 'face' });
  const view = watch(close);
  expect(frames(60, 179).filter((frame) => !view.bone('左目', frame).inside)).toEqual([]);
  expect(view.bone('頭', 100).height).toBeLessThan(9);
  expect(keysOf(close, 60, 179).frames.length).toBeLessThan(11);
  expect([keysOf(close, 0, 59), keysOf(close, 180)]).toEqual([keysOf(shot, 0, 59), keysOf(shot, 180)]);
});

const moved = (move, amount) => {
  const scene = edited(shot, 'shots.move', { frame: 99, move, amount });
  expect(keysOf(scene, 0, 60)).toEqual(keysOf(shot, 0, 60));
  expect(startsOf(scene)).toEqual([0, 60, 180]);
  expect(keysOf(scene).values.filter((value, at) => at % 8 === 7 && !Number.isInteger(value))).toHaveLength(0);
  return { scene, was: watch(shot), is: watch(scene) };
};

test.each([
  ['push', 40, 0.6],
  ['pull', 50, 1.5],
])('a %s changes the size, and keeps the head in place', (move, amount, scale) => {
  const { scene, was, is } = moved(move, amount);
  expect(is.bone('頭', 179).height / was.bone('頭', 179).height).toBeCloseTo(scale, 1);
  expect(Math.abs(is.bone('左目', 179).y - was.bone('左目', 179).y)).toBeLessThan(0.1);
  expect(keysOf(scene).frames).toEqual(keysOf(shot).frames);
});

test('an orbit, a crane, a truck and a tilt each do their own thing', () => {
  const orbit = moved('orbit', 360);
  expect(orbit.is.camera(179).rotation[1]).toBeCloseTo(2 * Math.PI);
  expect(frames(60, 179).every((frame) => orbit.is.bone('頭', frame).inside)).toBe(true);
  const crane = moved('crane', 30);
  expect(crane.is.view(179).eye[1] - crane.was.view(179).eye[1]).toBeGreaterThan(15);
  const truck = moved('truck', 20);
  expect(truck.is.bone('頭', 179).x - truck.was.bone('頭', 179).x).toBeCloseTo(-0.4, 1);
  const tilt = moved('tilt', 40);
  expect(tilt.is.view(179).forward[1]).toBeCloseTo(Math.sin((40 * Math.PI) / 180));
  for (const frame of frames(60, 179)) expect(gap(tilt.is.view(frame).eye, tilt.was.view(frame).eye)).toBeLessThan(0.5);
});

test('a dolly zoom keeps the size on every frame, and never steps back', () => {
  const { was, is } = moved('dollyZoom', 40);
  expect(is.camera(179).fov - was.camera(179).fov).toBe(40);
  const atTarget = (view, frame) => view.point(was.camera(frame).target, frame).height;
  for (const frame of frames(61, 179)) {
    expect(Math.abs(atTarget(is, frame) / atTarget(was, frame) - 1)).toBeLessThan(0.04);
    expect(is.camera(frame).fov).toBeGreaterThanOrEqual(is.camera(frame - 1).fov);
  }
});

test('shake follows its seed, stays within its amount, and adds no cut', () => {
  const shaken = (seed) => edited(shot, 'shots.shake', { frame: 99, amount: 2, seed });
  expect(keysOf(shaken(1))).toEqual(keysOf(shaken(1)));
  expect(keysOf(shaken(2))).not.toEqual(keysOf(shaken(1)));
  const [was, is] = [watch(shot), watch(shaken(1))];
  const sway = Math.max(...frames(60, 179).map((frame) => Math.abs(is.point(was.camera(frame).target, frame).y) / 2));
  expect(sway).toBeGreaterThan(0.008);
  expect(sway).toBeLessThan(0.035);
  expect(keysOf(shaken(1), 60, 179).frames.length).toBeLessThan(40);
  expect(startsOf({ project: { ...shaken(1).project, shots: undefined } })).toEqual([0, 60, 180]);
});

test('following ignores what stays in the dead zone, and is early by the look-ahead', () => {
  const places = frames(0, 200).map((frame) => [frame < 100 ? 0 : 10, 0.4 * Math.sin(frame), 0]);
  const path = followedPath(places, { deadZone: 0.5, smoothing: 10, lookAhead: 20 });
  expect(path.every(([, y]) => y === 0)).toBe(true);
  expect(path.findIndex(([x]) => x > 4.75)).toBe(80);
});

test('a followed bone stays near the middle, with far less jerk than it has, in few keys', () => {
  const scene = edited(dance, 'shots.follow', { frame: 0, actor: 'actor1', bone: '頭', centre: true });
  const view = watch(scene);
  const jerk = (at) =>
    frames(1, 400).reduce(
      (sum, frame) =>
        sum +
        gap(
          at(frame - 1).map((value, axis) => (value + at(frame + 1)[axis]) / 2),
          at(frame),
        ),
      0,
    );
  expect(jerk((frame) => view.camera(frame).target)).toBeLessThan(jerk((frame) => view.place('頭', frame)) / 4);
  for (const frame of frames(0, 400)) expect(gap(view.camera(frame).target, view.place('頭', frame))).toBeLessThan(3.5);
  expect(keysOf(scene, 0, 400).frames.length).toBeLessThan(25);
});

test('check names the shot that slices the face, but not one of the legs, and a camera that is under the floor or inside the body', () => {
  const views = [
    {},
    { target: [0, 5.5, 0] },
    { target: [0, 4, 0], distance: -15 },
    { rotation: [0.4, 0, 0], distance: -60 },
    { target: [0, 12, 0], distance: 0 },
  ];
  const keys = views.flatMap((view, index) => [cameraKey(index * 10, view), cameraKey(index * 10 + 9, view)]);
  const [{ model }] = still.models.values();
  const problems = reportProblems(sceneWith([[model]], trackWith('camera', '', keys)));
  expect(problems.map(({ code, frame, message }) => `${frame} ${code} ${message}`)).toEqual([
    '10 subject-cropped In shot 2, the face leaves the picture.',
    '30 under-floor In shot 4, the camera is under the floor.',
    '40 inside-body In shot 5, the camera is inside the body.',
  ]);
  expect(reportProblems(sceneWith([], trackWith('camera', '', keys))).map(({ code }) => code)).toEqual(['under-floor']);
});
