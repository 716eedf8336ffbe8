import { expect, test } from 'vitest';
import { selectClips, selectKey } from '../../../../engine/document/selection.ts';
import { bodyProxyOf, POINTS } from '../../../../engine/tools/camera/framing/body-proxy.ts';
import { copyKeys } from '../../../../engine/tools/keys/copy-keys.ts';
import { pullsIn } from '../../../../engine/tools/look/focus-pulls.ts';
import { preparingLook } from '../../../../engine/tools/look/play-look.ts';
import { boneKey, cameraKey, clipWith, edited, sceneWith, trackWith } from '../../../support/scenes.ts';
import { BODY, duet, playerOf, THREE_SHOTS } from './support.ts';

const restOf = (part) => bodyProxyOf(BODY).parts[POINTS.indexOf(part)].rest;
const EYES = restOf('eyes')[2];
const filming = (scene, frame, dancer, part = 'full', bone = undefined) =>
  edited(scene, 'shots.subject', { frame, dancers: [dancer].flat(), part, bone });
const pulled = (scene, frame, on, frames) => edited(scene, 'look.focus', { frame, pull: { on, frames } });
const focusOf = (scene, frame) => playerOf(scene)(frame).focus;

test("the focus is on the eyes of the shot's dancer, at her scale, or on the part that the shot names", () => {
  expect(EYES).toBeLessThan(-0.5);
  expect(focusOf(filming(duet(), 0, 'actor1'), 5)).toBeCloseTo(45 + EYES);
  expect(focusOf(filming(duet(), 0, 'actor2'), 5)).toBeCloseTo(65 + EYES);
  const small = edited(duet(), 'actor.scale', { actor: 'actor2', scale: 0.5 });
  expect(focusOf(filming(small, 0, 'actor2'), 5)).toBeCloseTo(65 + EYES / 2);
  expect(focusOf(filming(duet(), 0, 'actor2', 'leftHand'), 5)).toBeCloseTo(65 + restOf('leftPalm')[2]);
  const knee = BODY.bones.find(({ name }) => name === '左ひざ').position;
  expect(focusOf(filming(duet(), 0, 'actor2', 'bone', '左ひざ'), 5)).toBeCloseTo(65 + knee[2]);
});

test('in a group the focus keeps to the dancer who stands out over the whole shot', () => {
  const both = ['actor1', 'actor2'];
  const stepsBack = trackWith('bone', 'センター', [boneKey(0), boneKey(80), boneKey(100, [0, 0, 30])]);
  const scene = filming(duet(undefined, stepsBack), 0, both);
  expect([focusOf(scene, 5), focusOf(scene, 100)]).toEqual([expect.closeTo(45 + EYES), expect.closeTo(75 + EYES)]);
  const aside = trackWith('bone', 'センター', [boneKey(0, [-18, 0, 0])]);
  expect(focusOf(filming(duet(undefined, aside), 0, both), 5)).toBeCloseTo(65 + EYES);
});

test("without notes the focus finds the dancer in the picture, and without dancers it is on the camera's target", () => {
  const onSecond = [0, 50].map((frame) => cameraKey(frame, { target: [6, 17, 30], distance: -22 }));
  expect(focusOf(duet(onSecond), 5)).toBeCloseTo(12 + EYES);
  const empty = sceneWith([], trackWith('camera', '', onSecond));
  expect(focusOf(edited(empty, 'look.choose', { name: 'soft' }), 5)).toBeCloseTo(22);
});

test('a shot is prepared in steps that can be dropped, and after an edit only what it changed is posed again', () => {
  const start = filming(duet(), 0, ['actor1', 'actor2']);
  /** Takes one step of each of many runs, as the viewport does. */
  const stepsFor = ({ project, models }) => {
    let steps = 0;
    while (!preparingLook(project, models, 5).next().done) steps++;
    return steps;
  };
  // Each dancer is posed once for the floor, and once for the shot.
  expect([stepsFor(start), stepsFor(start)]).toEqual([4, 0]);
  expect(focusOf(start, 5)).toBeCloseTo(45 + EYES);
  expect(stepsFor(filming(start, 0, ['actor1', 'actor2'], 'bust'))).toBe(0);
  const small = edited(start, 'actor.scale', { actor: 'actor1', scale: 0.1 });
  expect(stepsFor(small)).toBe(2);
  expect(focusOf(small, 5)).toBe(focusOf({ ...small, models: new Map(small.models) }, 5));
  expect(focusOf(small, 5)).not.toBeCloseTo(45 + EYES);
});

test('the focus jumps exactly at a cut, at 60 pictures a second too', () => {
  const play = playerOf(filming(filming(duet(THREE_SHOTS), 0, 'actor2'), 40, 'actor1'));
  const depths = [39, 39.5, 40].map((frame) => play(frame).focus - EYES);
  expect(depths).toEqual([65, 65, 25].map((depth) => expect.closeTo(depth)));
});

test('when the subject walks out of the picture, the focus goes steadily to who is left', () => {
  const exit = trackWith('bone', 'センター', [boneKey(0), boneKey(100, [-50, 0, 0])]);
  const play = playerOf(filming(duet(undefined, exit), 0, 'actor1', 'bust'));
  const focus = Array.from({ length: 101 }, (_, frame) => play(frame).focus);
  expect([focus[0], focus[100]]).toEqual([expect.closeTo(45 + EYES), expect.closeTo(65 + EYES)]);
  const steps = focus.slice(1).map((value, frame) => value - focus[frame]);
  expect(Math.min(...steps)).toBeGreaterThan(-0.5);
  expect(Math.max(...steps)).toBeLessThan(6);
});

test('a pull arrives on its key, holds to the end of its shot, and never starts before the shot', () => {
  const subjects = [0, 40, 70].reduce((scene, frame) => filming(scene, frame, 'actor1'), duet(THREE_SHOTS));
  const play = playerOf(pulled(pulled(subjects, 30, 'actor2', 10), 44, 100, 20));
  const [near, far] = [45 + EYES, 65 + EYES];
  const expected = {
    20: near,
    25: 2 / (1 / near + 1 / far),
    30: far,
    39.5: far,
    40: 25 + EYES,
    44: 100,
    70: 60 + EYES,
  };
  for (const [frame, focus] of Object.entries(expected)) expect(play(Number(frame)).focus, frame).toBeCloseTo(focus);
});

test('edits of keys and of frames neither lose a pull nor bring one back in a later shot', () => {
  const scene = [10, 80].reduce((next, frame) => pulled(next, frame, 'actor2', 5), duet(THREE_SHOTS));
  const framesAfter = (id, params, selection = selectClips(scene.project, ['scene'])) =>
    pullsIn(edited(scene, id, params, selection).project, 0, 999).map(({ frame }) => frame);
  expect(framesAfter('keys.clean', {})).toEqual([10, 80]);
  expect(framesAfter('keys.insert', { frame: 50, tracks: [{ clip: 'scene', id: 'focus:' }] })).toEqual([10, 80]);
  expect(framesAfter('keys.shift', { by: 9 }, selectKey('scene', 'focus:', 80))).toEqual([10, 89]);
  expect(framesAfter('frames.insert', { frame: 50, count: 4 })).toEqual([10, 84]);
  expect(framesAfter('frames.remove', { frame: 50, count: 4 })).toEqual([10, 76]);
  const copied = copyKeys({ project: scene.project, selection: selectKey('scene', 'focus:', 10) });
  expect(framesAfter('keys.paste', { copied, frame: 50 })).toEqual([10, 50, 80]);
});

test('a pull to a dancer who was removed is to the subject', () => {
  const scene = pulled(filming(duet(), 0, 'actor1'), 10, 'actor2', 0);
  expect(focusOf(edited(scene, 'actor.remove', { actor: 'actor2' }), 20)).toBeCloseTo(45 + EYES);
});

test('a pull to a dancer who is hidden is to the subject, and a new actor does not inherit a removed one’s', () => {
  const scene = pulled(filming(duet(), 0, 'actor1', 'leftHand'), 10, 'actor2', 0);
  const hidden = edited(scene, 'actor.show', { actor: 'actor2', frame: 0, shown: false });
  expect(focusOf(hidden, 20)).toBeCloseTo(45 + restOf('leftPalm')[2]);
  const refilled = edited(edited(scene, 'actor.remove', { actor: 'actor2' }), 'actor.duplicate', { actor: 'actor1' });
  expect(pullsIn(refilled.project, 0, 99)).toMatchObject([{ on: undefined }]);
});

test.each([
  ['shots.reorder', { frame: 50, index: 0 }, ['10-29']],
  ['shots.reorder', { frame: 80, index: 0 }, ['80-100']],
  ['shots.duplicate', { frame: 50, onto: 80 }, ['50-69', '80-100']],
  ['shots.duplicate', { frame: 0, onto: 50 }, []],
  ['shots.remove', { frame: 50 }, []],
  ['shots.cut', { frame: 60 }, ['50-69']],
  ['shots.trim', { frame: 50, to: 55, end: 'first' }, ['55-69']],
  ['shots.slide', { frame: 50, to: 60 }, ['63-69']],
  ['shots.mirror', { frame: 50 }, ['50-69']],
  ['shots.frame', { frame: 50, actor: 'actor1', size: 'bust' }, ['50-69']],
  ['camera.direct', { range: [0, 100] }, ['50-69']],
  ['camera.direct', { range: [0, 100], replaceEdited: true }, []],
  [
    'keys.import',
    { clip: 'scene', keys: clipWith(trackWith('camera', '', THREE_SHOTS)), at: 0, replace: ['camera'] },
    [],
  ],
  // The focus takes the usual 15 frames to return to the subject on frame 51.
  ['keys.reverse', {}, ['31-36']],
  ['keys.stretch', { pivot: 0, factor: 0.5 }, ['25-34']],
  ['frames.insert', { frame: 80, count: 5 }, ['50-69']],
  ['frames.insert', { frame: 60, count: 5 }, ['50-74']],
  ['frames.remove', { frame: 45, count: 10 }, ['45-59']],
  ['frames.remove', { frame: 45, count: 30 }, []],
  ['frames.remove', { frame: 35, count: 40 }, []],
])('a pull stays with its shot through %s, case %#', (id, params, expected) => {
  const scene = pulled(duet(THREE_SHOTS), 50, 200, 0);
  const play = playerOf(edited(scene, id, params, selectClips(scene.project, ['scene'])));
  const isPulled = Array.from({ length: 101 }, (_, frame) => Math.round(play(frame).focus) === 200);
  const runs = isPulled.flatMap((is, at) =>
    is && !isPulled[at - 1] ? `${at}-${[...isPulled, false].indexOf(false, at) - 1}` : [],
  );
  expect(runs).toEqual(expected);
});

test('a locked shot can be given a pull, and keeps it when another camera is opened', () => {
  const locked = pulled(edited(duet(THREE_SHOTS), 'shots.lock', { frame: 50, locked: true }), 50, 200, 0);
  const keys = clipWith(trackWith('camera', '', [cameraKey(0), cameraKey(100)]));
  expect(focusOf(edited(locked, 'keys.import', { clip: 'scene', keys, at: 0, replace: ['camera'] }), 60)).toBeCloseTo(
    200,
  );
});
