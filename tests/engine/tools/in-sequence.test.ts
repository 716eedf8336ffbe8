import { expect, test } from 'vitest';
import { withActor } from '../../../engine/document/actors.ts';
import { rowsOf, selectRange } from '../../../engine/document/select-keys.ts';
import { selectionOf } from '../../../engine/document/selection.ts';
import { shotsOf } from '../../../engine/playback/scene/shots.ts';
import { timelineView } from '../../../engine/tools/edit/timeline-view.ts';
import { copyKeys } from '../../../engine/tools/keys/copy-keys.ts';
import { runEdit } from '../../../engine/tools/registry.ts';
import { cameraKey, edited, gap, sceneWith, trackWith } from '../../support/scenes.ts';
import { bones } from '../playback/mixing/support.ts';
import { boneOf, LAST, MODEL, SCENES } from './awkward-scenes.ts';
import { frames, watch } from './camera/support.ts';
import { differences, furthestApart, playbackOf } from './playback.ts';

const actor = 'actor1';
const MIX = SCENES['a mix with its moved strip open'];
const CUTS = SCENES['a camera of cuts, locks, moves and a followed bone'];

const cameraKeys = (...range) => selectionOf([{ clip: 'scene', id: 'camera:', ranges: [range] }]);
function box({ project }, clip, range) {
  const view = timelineView(project);
  return selectRange(view, rowsOf(view, [clip]), range);
}
const changedFrames = (before, after) => [...new Set(differences(before, after, LAST + 40).map(({ frame }) => frame))];

/** How far any bone is, on some frames, from where it was `by` frames earlier. */
function strayed(before, after, range, by) {
  const [was, is] = [before, after].map(playbackOf);
  const apart = (frame) => furthestApart(was.pose(actor, frame - by).positions, is.pose(actor, frame).positions);
  return Math.max(...frames(...range).map(apart));
}

test('a moved range that holds one cut leaves the shots that it passes', () => {
  const moved = edited(CUTS, 'keys.shift', { by: 120, range: [55, 65] }, cameraKeys(55, 65));
  expect(changedFrames(CUTS, moved).filter((frame) => frame > 65 && frame < 175)).toEqual([]);
});

test('inserted frames do not cut the end off a dance that has a layer above it', () => {
  const dance = sceneWith([[MODEL, bones('センター', [0], [40], [90, [5, 0, 0]])]]);
  const layered = edited(dance, 'layers.addCorrections', { actor, name: '' });
  const longer = [20, 30].reduce((scene, frame) => edited(scene, 'frames.insert', { frame, count: 9 }), layered);
  expect(strayed(layered, longer, [60, 120], 18)).toBeLessThan(0.001);
});

test('a range whose empty start passes frame 0 still moves', () => {
  const scene = sceneWith([[MODEL, bones('センター', [0], [20, [4, 0, 0]], [40], [90])]]);
  const moved = edited(scene, 'keys.shift', { by: -10, range: [5, 40], exact: true }, box(scene, actor, [5, 40]));
  expect(playbackOf(moved).bone(actor, boneOf('センター'), 10)[0]).toBe(4);
});

test('a range past the last key of a short camera leaves the rest of the scene', () => {
  const camera = trackWith('camera', '', [cameraKey(0), cameraKey(40, { distance: -20 })]);
  const scene = sceneWith([[MODEL, bones('頭', [0], [LAST])]], camera);
  const copied = edited(scene, 'keys.duplicate', { by: 100, range: [0, 20] }, cameraKeys(0, 20));
  expect(changedFrames(scene, copied)).toEqual(frames(100, 120));
  const reversed = playbackOf(edited(scene, 'keys.reverse', {}, cameraKeys(0, 40)));
  expect([0, 40, 150].map((frame) => reversed.camera(frame).distance)).toEqual([-20, -45, -45]);
});

test('shots that were only pushed are not edited by hand', () => {
  const scene = SCENES['two placed dancers after a stage'];
  const pushed = edited(scene, 'keys.stretch', { factor: 1.2, mode: 'push' }, cameraKeys(0, 69));
  expect(shotsOf(pushed.project).map((shot) => Boolean(shot.edited))).toEqual([true, false, false]);
});

test('a camera keeps its picture when the dancer that it follows is removed, and when followed keys are deleted', () => {
  const [was, is] = [CUTS, edited(CUTS, 'actor.remove', { actor })].map(playbackOf);
  const targets = frames(110, 145).map((frame) => gap([...was.camera(frame).target], is.camera(frame).target));
  expect(Math.max(...targets)).toBeLessThan(0.001);
  for (const range of [
    [119, 139],
    [119, 119],
  ]) {
    const { camera } = playbackOf(edited(CUTS, 'keys.delete', {}, cameraKeys(...range)));
    expect(Math.max(...frames(119, 139).map((frame) => Math.abs(camera(frame).target[1] - 13)))).toBeLessThan(0.01);
  }
});

test('after frames are removed, a strip that continues dances where it did', () => {
  expect(strayed(MIX, edited(MIX, 'frames.remove', { frame: 100, count: 33 }), [100, 160], -33)).toBeLessThan(0.01);
});

test('a strip grows with pushed keys, and keys that land beyond it are told of', () => {
  const { project, models } = MIX;
  const all = selectionOf(rowsOf(project, ['dance']).map((row) => ({ ...row, ranges: [[100, 120]] })));
  const pushed = edited(MIX, 'keys.stretch', { factor: 2, mode: 'push', range: [100, 120], pivot: 100 }, all);
  expect(strayed(MIX, pushed, [141, 220], 20)).toBeLessThan(0.03);
  const { notes } = runEdit('keys.duplicate', { by: 150, range: [100, 120] }, { project, selection: all }, models);
  expect(notes.at(-1).text).toContain('ends on frame 200');
});

test('a whole dance that is mirrored still continues from the walk', () => {
  const mirrored = edited(MIX, 'keys.mirror', {}, box(MIX, 'dance', [0, 999]));
  expect(mirrored.project.actors[0].layers[0].strips[1].place).toBeUndefined();
});

test('a model that is hidden in a loop stays hidden across strips, until she is shown', () => {
  const hidden = edited(MIX, 'actor.show', { actor, frame: 10, shown: false });
  const { pose } = playbackOf(edited(hidden, 'actor.show', { actor, frame: 150, shown: true }));
  expect(frames(0, LAST).filter((frame) => !pose(actor, frame).visible)).toEqual(frames(10, 149));
});

test('legs that corrections move are not converted, since those would be lost', () => {
  const lifted = { actor, frame: 30, bones: [{ bone: boneOf('左足ＩＫ'), translation: [0, 5, 0] }] };
  expect(() => edited(edited(MIX, 'pose.set', lifted), 'motion.legs', { actor, to: 'rotations' })).toThrow(/Flatten/);
});

test('a paste onto a loop blends its joins when asked', () => {
  const copied = copyKeys({ project: timelineView(MIX.project), selection: box(MIX, 'dance', [100, 120]) });
  const [hard, soft] = [0, 8].map((blend) => edited(MIX, 'keys.paste', { copied, frame: 20, actor, blend }));
  expect([hard, soft].map((scene) => changedFrames(MIX, scene)[0])).toEqual([20, 12]);
});

test('a range that begins before a strip changes the part that it has', () => {
  const all = selectionOf(rowsOf(MIX.project, ['dance']).map((row) => ({ ...row, ranges: [[20, 110]] })));
  const plain = {
    ...MIX,
    project: withActor(MIX.project, actor, { layers: [{ strips: [{ clip: 'dance', at: 70 }] }] }),
  };
  const raised = edited(plain, 'keys.scale', { kind: 'bone', add: [0, 1], range: [20, 110] }, all);
  const height = (frame) => playbackOf(raised).bone(actor, boneOf('センター'), frame)[1];
  expect([height(100), height(111)]).toEqual([-0.5, -1.5]);
  expect(changedFrames(plain, edited(plain, 'keys.mirror', { range: [20, 110] }, all)).at(-1)).toBe(110);
});

test('reordered shots of 53 and 54 frames keep their cuts on the bars', () => {
  // A bar of 135 beats a minute is 53 and a third frames.
  const bars = [0, 53, 107, 160, 213];
  const keys = bars.flatMap((first, shot) =>
    [first, (bars[shot + 1] ?? 267) - 1].map((frame) => cameraKey(frame, { rotation: [0, shot, 0] })),
  );
  const { project, models } = sceneWith([[MODEL]], trackWith('camera', '', keys));
  const scene = { models, project: { ...project, beats: { bpm: 135, first: 0, beatsPerBar: 4 } } };
  const reordered = edited(scene, 'shots.reorder', { frame: 60, index: 0 });
  expect(shotsOf(reordered.project).map(({ first }) => first)).toEqual(bars);
  expect(playbackOf(reordered).camera(10).rotation[1]).toBe(1);
});

test.each(['actor2', 'actor3'])("another take films the shot's own dancer, %s", (dancer) => {
  const framed = edited(SCENES['two placed dancers after a stage'], 'shots.frame', {
    frame: 90,
    size: 'bust',
    actor: dancer,
  });
  const again = [1, 2, 3].reduce((scene, seed) => edited(scene, 'shots.take', { frame: 90, seed }), framed);
  const { camera, pose } = playbackOf(again);
  const away = (id) => gap([...camera(100).target], pose(id, 100).positions.subarray(3 * boneOf('頭')));
  expect(['actor2', 'actor3'].toSorted((a, b) => away(a) - away(b))[0]).toBe(dancer);
  expect(shotsOf(again.project)[1].dancer).toBe(dancer);
});

test('a mirrored project has its placed dancers where the mirrored camera looks', () => {
  const scene = SCENES['two placed dancers after a stage'];
  const [was, is] = [scene, edited(scene, 'keys.mirror', { whole: true })].map(watch);
  for (const dancer of [1, 2]) expect(is.bone('頭', 20, dancer).x).toBeCloseTo(-was.bone('頭', 20, dancer).x, 3);
});
