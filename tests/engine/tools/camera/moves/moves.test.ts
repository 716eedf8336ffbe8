import { expect, test } from 'vitest';
import { NO_SELECTION, selectKey } from '../../../../../engine/document/selection.ts';
import { reportProblems } from '../../../../../engine/files/checks/report-problems.ts';
import { readProject } from '../../../../../engine/files/project/read-project.ts';
import { writeProject } from '../../../../../engine/files/project/write-project.ts';
import { shotAt, shotsOf } from '../../../../../engine/playback/scene/shots.ts';
import { PLAIN_MOVES } from '../../../../../engine/tools/camera/moves/add-move.ts';
import { runEdit } from '../../../../../engine/tools/registry.ts';
import { edited, gap } from '../../../../support/scenes.ts';
import { frames, keysOf, openSample, startsOf, watch } from '../support.ts';

const DEGREE = Math.PI / 180;
const then = (scene, ...steps) => steps.reduce((next, [id, params]) => edited(next, `shots.${id}`, params), scene);
const sample = await openSample('dance.vmd');
/** A bust shot on frames 60-179 between two others, with a beat every 15 frames. */
const shot = then(
  { ...sample, project: { ...sample.project, beats: { bpm: 120, first: 0, beatsPerBar: 4 } } },
  ...[60, 180, 300].map((frame) => ['cut', { frame }]),
  ['frame', { frame: 60, size: 'bust', side: 'audience' }],
  ['frame', { frame: 180, size: 'full', side: 'audience' }],
);
const moved = (move, amount?, scene = shot) => edited(scene, 'shots.move', { frame: 99, move, amount });
const movesAt = ({ project }, frame) => shotAt(shotsOf(project), frame).stack?.moves.map(({ move }) => move) ?? [];
const change = (scene, frame, of) => of(watch(scene), frame) - of(watch(shot), frame);
const [yaw, roll] = [1, 2].map((axis) => (view, frame) => view.camera(frame).rotation[axis] / DEGREE);
const sizeAt = (scene, frame) => watch(scene).camera(frame).distance / watch(shot).camera(frame).distance;

test.each(PLAIN_MOVES)('a %s adds no cut and no problem, and removing it restores the keys exactly', (move) => {
  const scene = moved(move);
  expect(keysOf(scene, 60, 179)).not.toEqual(keysOf(shot, 60, 179));
  expect(startsOf(scene)).toEqual([0, 60, 180, 300]);
  expect(reportProblems(scene)).toEqual([]);
  expect(keysOf(edited(scene, 'shots.removeMove', { frame: 99, index: 0 }))).toEqual(keysOf(shot));
});

test('a pan looks right from where the camera stands', () => {
  const [was, is] = [watch(shot), watch(moved('pan', 40))];
  for (const frame of frames(60, 179)) expect(gap(is.view(frame).eye, was.view(frame).eye)).toBeLessThan(0.3);
  expect(is.view(179).forward[0]).toBeCloseTo(Math.sin(40 * DEGREE));
});

test('a roll builds up, and a dutch angle holds', () => {
  expect([60, 179].map((frame) => change(moved('roll', 30), frame, roll))).toEqual([0, expect.closeTo(30)]);
  for (const frame of [60, 120, 179]) expect(change(moved('dutch'), frame, roll)).toBeCloseTo(15);
});

test.each(['bust', 'full', 'feet'])('a reveal on a shot of the %s starts on the feet, and ends on the face', (size) => {
  const scene = moved('reveal', undefined, edited(shot, 'shots.frame', { frame: 60, size }));
  expect(reportProblems(scene)).toEqual([]);
  const view = watch(scene);
  const shown = (frame) => ['左足首', '左目'].map((bone) => view.bone(bone, frame).inside);
  expect([...shown(60), ...shown(179)]).toEqual([true, false, false, true]);
});

test('a punch-in peaks on each beat, also after the shot is moved or stretched', () => {
  const peaks = (scene, first, last) => {
    const view = watch(scene);
    const nearer = (frame, other) => view.camera(frame).distance - view.camera(other).distance > 0.01;
    return frames(first + 1, last - 1).filter((frame) => nearer(frame, frame - 1) && nearer(frame, frame + 1));
  };
  const scene = moved('punch', 20);
  expect(peaks(scene, 60, 179)).toEqual([75, 90, 105, 120, 135, 150, 165]);
  expect([sizeAt(scene, 60), sizeAt(scene, 72), sizeAt(scene, 75)]).toEqual(
    [0.8, 1, 0.8].map((x) => expect.closeTo(x)),
  );
  expect(peaks(then(scene, ['slide', { frame: 60, to: 97 }]), 97, 179)).toEqual([105, 120, 135, 150, 165]);
});

test('without beats, a punch-in follows the dance and says so', () => {
  const { beats: _, ...project } = shot.project;
  const { notes } = runEdit(
    'shots.move',
    { frame: 99, move: 'punch' },
    { project, selection: NO_SELECTION },
    shot.models,
  );
  expect(notes[0].text).toMatch(/rhythm of the dance, at \d+ BPM/);
});

test('a whip swings one way out of a shot and into the next, and its halves are adjusted together', () => {
  const scene = then(shot, ['whip', { frame: 170 }]);
  const swings = (of) => [172, 179, 180, 187].map((frame) => Math.round(change(of, frame, yaw)) + 0);
  expect(swings(scene)).toEqual([0, -45, 45, 0]);
  expect(startsOf({ project: { ...scene.project, shots: undefined } })).toEqual([0, 60, 180]);
  expect(keysOf(scene).frames.length).toBeLessThanOrEqual(keysOf(shot).frames.length + 2);
  expect(reportProblems(scene)).toEqual([]);
  expect(swings(then(scene, ['adjustMove', { frame: 200, index: 0, change: { amount: -20 } }]))).toEqual([
    0, 20, -20, 0,
  ]);
  expect(keysOf(then(scene, ['whip', { frame: 181 }], ['removeMove', { frame: 99, index: 0 }]))).toEqual(keysOf(shot));
  expect(() => then(shot, ['lock', { frame: 200, locked: true }], ['whip', { frame: 170 }])).toThrow(
    'Shot 3 is locked',
  );
});

test('an adjusted move gives the keys that it would have given at once', () => {
  const wanted = then(shot, ['move', { frame: 99, move: 'push', amount: 50, easing: 'in' }], ['shake', { frame: 99 }]);
  const scene = then(
    shot,
    ['shake', { frame: 99 }],
    ['move', { frame: 99, move: 'push' }],
    ['adjustMove', { frame: 99, index: 0, change: { amount: 50, easing: 'in' } }],
  );
  expect(keysOf(scene)).toEqual(keysOf(wanted));
});

test.each([
  ['frame', { frame: 99, size: 'feet' }, 99],
  ['follow', { frame: 99, actor: 'actor1', bone: '頭' }, 99],
  ['recompose', { frame: 99, values: [0, 15, 0, 0, 0.5, 0, -30, 30] }, 99],
  ['slide', { frame: 180, to: 150 }, 99],
  ['reorder', { frame: 99, index: 0 }, 10],
  ['duplicate', { frame: 99 }, 200],
  ['mirror', { frame: 99 }, 99],
  ['remove', { frame: 200 }, 250],
])('moves stay adjustable after %s', (id, params, frame) => {
  const scene = then(moved('orbit'), [id, params]);
  expect(movesAt(scene, frame)).toEqual(['orbit']);
  const { first, last } = shotAt(shotsOf(scene.project), frame);
  const turn = (of) => yaw(watch(of), last) - yaw(watch(of), first);
  expect(turn(scene)).toBeCloseTo(id === 'mirror' ? -30 : 30);
  expect(turn(then(scene, ['adjustMove', { frame, index: 0, change: { easing: 'even' } }]))).toBeCloseTo(turn(scene));
  expect(turn(then(scene, ['removeMove', { frame, index: 0 }]))).toBeCloseTo(0);
});

test('moves stay adjustable after fitting, and in a saved project', () => {
  const scene = edited(moved('push'), 'camera.fit', { size: { width: 1080, height: 1920 } });
  const reopened = { ...scene, project: readProject(writeProject(scene)).project };
  const adjusted = (of) => keysOf(then(of, ['adjustMove', { frame: 99, index: 0, change: { amount: 40 } }]));
  expect(adjusted(reopened)).toEqual(adjusted(scene));
  expect(adjusted(scene)).not.toEqual(keysOf(scene));
});

test("editing a key by hand keeps the moves' effect, and ends their adjusting in that shot alone", () => {
  const scene = then(moved('push'), ['move', { frame: 200, move: 'pull' }]);
  const change = { kind: 'camera', column: 'values', index: 0, multiply: 1, add: 1 };
  const byHand = edited(scene, 'keys.change', change, selectKey('scene', 'camera:', 60));
  expect([movesAt(byHand, 99), movesAt(byHand, 200)]).toEqual([[], ['pull']]);
  expect(sizeAt(byHand, 179)).toBeCloseTo(0.75);
  expect(then(byHand, ['removeMove', { frame: 99, index: 0 }]).project).toBe(byHand.project);
});

test('a crane down stops above the floor', () => {
  const view = watch(moved('crane', -70, edited(shot, 'shots.frame', { frame: 60, size: 'full' })));
  expect(Math.min(...frames(60, 179).map((frame) => view.view(frame).eye[1]))).toBeGreaterThan(0);
});

const whipped = then(shot, ['whip', { frame: 170 }]);

test.each([
  ['cut', { frame: 120 }, 180],
  ['cut', { frame: 240 }, 180],
  ['trim', { frame: 99, to: 150, end: 'last' }, 151],
  ['trim', { frame: 99, to: 80, end: 'first' }, 180],
  ['join', { frame: 60 }, 180],
  ['mirror', { frame: 99 }, 180],
])('a whip stays whole on its cut after %s %o', (id, params, cut) => {
  const [scene, plain] = [whipped, shot].map((start) => then(start, [id, params]));
  const swings = (of) =>
    [cut - 1, cut].map((frame) => Math.round(yaw(watch(of), frame) - yaw(watch(plain), frame)) + 0);
  expect(swings(scene)).toEqual([-45, 45]);
  expect(swings(then(scene, ['whip', { frame: cut, amount: 20 }]))).toEqual([-20, 20]);
  expect(swings(then(scene, ['removeMove', { frame: cut, index: 0 }]))).toEqual([0, 0]);
});

test('joining two shots removes the whip between them', () => {
  const [scene, plain] = [whipped, shot].map((start) => then(start, ['join', { frame: 180 }]));
  expect(keysOf(scene)).toEqual(keysOf(plain));
});

test.each([
  ['reorder', { frame: 99, index: 0 }],
  ['reorder', { frame: 200, index: 0 }],
  ['remove', { frame: 99 }],
  ['remove', { frame: 200 }],
  ['duplicate', { frame: 0, onto: 200 }],
])('%s with %j leaves no half of a whip', (id, params) => {
  const [scene, plain] = [then(shot, ['whip', { frame: 170 }]), shot].map((start) => then(start, [id, params]));
  expect(startsOf(scene).flatMap((frame) => movesAt(scene, frame))).toEqual([]);
  expect(keysOf(scene)).toEqual(keysOf(plain));
});

test('a whip stays whole when its two shots move together, and is not copied with one of them', () => {
  const halves = (scene) => startsOf(scene).map((frame) => movesAt(scene, frame).join());
  const start = then(shot, ['whip', { frame: 170 }]);
  expect(halves(then(start, ['reorder', { frame: 0, index: 2 }]))).toEqual(['whip', 'whipIn', '', '']);
  expect(halves(then(start, ['duplicate', { frame: 99, onto: 0 }]))).toEqual(['', 'whip', 'whipIn', '']);
});

test('a whip does not hide that a push loses the subject', () => {
  const codes = (scene) => reportProblems(moved('push', 90, scene)).map(({ code }) => code);
  expect(codes(shot)).toContain('subject-cropped');
  expect(codes(whipped)).toContain('subject-cropped');
});

test.each([['reveal'], ['pan', 60]])('a %s is still no problem once a cut has made it plain keys', (move, amount?) => {
  expect(reportProblems(then(moved(move, amount), ['cut', { frame: 160 }]))).toEqual([]);
});

test('a move does not split a shot of two frames', () => {
  const short = then(shot, ['cut', { frame: 62 }]);
  expect(startsOf(then(short, ['move', { frame: 60, move: 'pan' }]))).toEqual(startsOf(short));
});

test('a reveal rises where the shot has placed its subject', () => {
  const view = watch(moved('reveal', undefined, then(shot, ['frame', { frame: 60, size: 'full', place: 'left' }])));
  expect(view.bone('頭', 179).x).toBeLessThan(-0.2);
});

test.each([
  ['push', 60],
  ['pull', 200],
  ['orbit', 90],
])('at the end of a %s, the subject goes where it is dragged', (move, amount) => {
  const scene = moved(move, amount);
  const [point, from] = [watch(scene).place('頭', 179), watch(scene).bone('頭', 179)];
  const to = watch(then(scene, ['place', { frame: 179, point, by: [0.3, -0.2] }])).bone('頭', 179);
  expect(gap([to.x - from.x, to.y - from.y], [0.3, -0.2])).toBeLessThan(0.01);
});

test('a shot that is squeezed to one frame gives up its moves, and can still be framed and fitted', () => {
  const scene = then(moved('dutch'), ['slide', { frame: 180, to: 61 }]);
  expect([movesAt(scene, 60), change(scene, 60, roll)]).toEqual([[], expect.closeTo(15)]);
  expect(watch(then(scene, ['frame', { frame: 60, size: 'feet' }])).bone('左足首', 60).inside).toBe(true);
  expect(edited(scene, 'camera.fit', { size: { width: 1080, height: 1920 } }).project.stage.width).toBe(1080);
});
