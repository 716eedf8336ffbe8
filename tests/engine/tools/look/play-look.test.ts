import { expect, test } from 'vitest';
import { NO_SELECTION, selectKey } from '../../../../engine/document/selection.ts';
import { shotsOf } from '../../../../engine/playback/scene/shots.ts';
import { lookAt, lookValuesAt } from '../../../../engine/tools/look/look-values.ts';
import { withLook } from '../../../../engine/tools/look/with-look.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { boneKey, cameraKey, clipWith, edited, trackWith } from '../../../support/scenes.ts';
import { SPOT } from '../look-cases.ts';
import { duet, playerOf, THREE_SHOTS } from './support.ts';

const editedBy = (scene, ...edits) => edits.reduce((next, [id, params]) => edited(next, id, params), scene);
const PLAIN = edited(duet(THREE_SHOTS), 'look.choose', { name: 'mmd' });
const OWN = editedBy(PLAIN, ['look.own', { frame: 50, own: true }], ['look.choose', { frame: 50, name: 'film' }]);
const filmFrames = ({ project }) =>
  shotsOf(project).flatMap(({ first, last }) => (lookAt(project, first).base === 'film' ? `${first}-${last}` : []));

test("MMD's look gives the renderer none, until something is adjusted or a material is ticked", () => {
  const contrast = (to) => ['look.set', { frame: 0, values: { contrast: to } }];
  expect(playerOf(PLAIN)(3)).toBeUndefined();
  expect(playerOf(editedBy(PLAIN, contrast(1.5)))(3).values.contrast).toBe(1.5);
  expect(playerOf(editedBy(PLAIN, contrast(1.5), contrast(1)))(3)).toBeUndefined();
  const ticked = edited(PLAIN, 'actor.change', { actor: 'actor1', change: { glowing: [0] } });
  expect(playerOf(ticked)(3).values.glow).toBe(1);
  expect(playerOf({ ...ticked, project: withLook(ticked.project, 'mmd') })(3)).toBeUndefined();
});

test("a shot's look plays from its cut to the next, and a look for the whole video replaces it", () => {
  expect([39.5, 40, 69.5, 70].map((frame) => playerOf(OWN)(frame) !== undefined)).toEqual([false, true, true, false]);
  expect(lookAt(withLook(OWN.project, 'live'), 50)).toEqual({ base: 'live' });
});

test("a shot that only adjusts the video's look follows it in everything else", () => {
  const { project } = editedBy(
    PLAIN,
    ['look.own', { frame: 50, own: true }],
    ['look.set', { frame: 50, values: { exposure: 1 } }],
    ['look.set', { frame: 0, values: { exposure: -1, grain: 0.5 } }],
  );
  expect(lookValuesAt(project, 50)).toMatchObject({ exposure: 1, grain: 0.5 });
  expect(lookValuesAt(project, 70)).toMatchObject({ exposure: -1, grain: 0.5 });
});

test.each([
  ['shots.cut', { frame: 55 }, ['40-54', '55-69']],
  ['shots.join', { frame: 70 }, ['40-100']],
  ['shots.join', { frame: 40 }, ['0-69']],
  ['shots.reorder', { frame: 50, index: 0 }, ['0-29']],
  ['shots.duplicate', { frame: 50, onto: 0 }, ['0-39', '40-69']],
  ['shots.trim', { frame: 50, to: 45, end: 'first' }, ['45-69']],
  ['shots.slide', { frame: 70, to: 80 }, ['40-79']],
  ['shots.frame', { frame: 50, actor: 'actor1', size: 'bust' }, ['40-69']],
  ['shots.take', { frame: 50 }, ['40-69']],
  ['shots.move', { frame: 50, move: 'pull' }, ['40-69']],
  ['shots.mirror', { frame: 50 }, ['40-69']],
  ['camera.fit', { size: { width: 1080, height: 1920 } }, ['40-69']],
  ['camera.direct', { range: [0, 100] }, ['40-69']],
  ['frames.insert', { frame: 10, count: 7 }, ['47-76']],
  ['frames.insert', { frame: 50, count: 7 }, ['40-76']],
  ['frames.remove', { frame: 35, count: 10 }, ['35-59']],
])("a shot's look follows it through %s %j", (id, params, frames) => {
  expect(filmFrames(edited(OWN, id, params))).toEqual(frames);
});

test('a keyed value plays as it was set, between keys too, and its keys move like any others', () => {
  const keyed = editedBy(
    PLAIN,
    ['look.set', { frame: 0, values: { exposure: 1 } }],
    ['look.key', { frame: 10, name: 'exposure' }],
    ['look.set', { frame: 20, values: { exposure: -2 } }],
  );
  const played = ({ project }, ...frames) => frames.map((frame) => lookValuesAt(project, frame).exposure);
  expect(played(keyed, 0, 10, 15, 20, 99)).toEqual([1, 1, -0.5, -2, -2]);
  expect(played(edited(keyed, 'frames.insert', { frame: 5, count: 10 }), 20, 30)).toEqual([1, -2]);
  expect(played(edited(keyed, 'keys.shift', { by: 10 }, selectKey('scene', 'look:exposure', 20)), 20)).toEqual([-0.5]);
  expect(played(edited(keyed, 'look.choose', { name: 'mmd' }), 10, 20)).toEqual([0, -3]);
});

test('spotlights hang above the lowest dancer, at the scale of the largest', () => {
  const placement = { position: [-6, 4, 0], rotation: [0, 0, 0], scale: 2 };
  const { floor, spotlights } = playerOf(
    editedBy(
      PLAIN,
      ['actor.stand', { rises: [{ actor: 'actor2', by: 3 }] }],
      ['actor.change', { actor: 'actor1', change: { placement } }],
      ['look.spotlights', { spotlights: [SPOT] }],
    ),
  )(0);
  expect(floor).toEqual([0, 3, 10]);
  expect(spotlights[0]).toMatchObject({ position: [0, 83, -30], target: floor });
});

test('a spotlight pulses on the beat, and is steady without a beat grid', () => {
  const lit = edited(PLAIN, 'look.spotlights', { spotlights: [{ ...SPOT, pulse: 0.5 }] });
  const played = (scene) => [15, 22.5, 30].map((frame) => playerOf(scene)(frame).spotlights[0].intensity);
  expect(played(lit)).toEqual([2, 2, 2]);
  expect(played(edited(lit, 'beats.replace', { bpm: 120, first: 0, beatsPerBar: 4 }))).toEqual([2, 1.25, 2]);
});

const SWAYING = trackWith(
  'bone',
  'センター',
  Array.from({ length: 21 }, (_, step) => boneKey(5 * step, [step + (step % 4 === 2 ? 2 : 0), 0, 0])),
);
const FOLLOWED = edited(duet(undefined, SWAYING), 'look.spotlights', { spotlights: [{ ...SPOT, follows: 'actor1' }] });

test("a spotlight follows a dancer's travel and not her sways", () => {
  const play = playerOf(FOLLOWED);
  for (let frame = 20; frame < 80; frame++)
    expect(Math.abs(play(frame).spotlights[0].target[0] - (frame / 5 + 1))).toBeLessThan(0.35);
});

test('a frame is the same however it is reached, and after other revisions were played', () => {
  const fresh = playerOf({ ...FOLLOWED, models: new Map(FOLLOWED.models) })(47.5);
  const moved = edited(FOLLOWED, 'actor.stand', { rises: [{ actor: 'actor1', by: 5 }] });
  const play = playerOf(FOLLOWED);
  for (let frame = 100; frame >= 0; frame -= 3) play(frame);
  expect(playerOf(moved)(47.5)).not.toEqual(fresh);
  expect(play(47.5)).toEqual(fresh);
  expect(play(48).seed).not.toBe(fresh.seed);
});

test("another camera's shots take over the looks of the frames that they lie in", () => {
  const opening = (...cuts) => {
    const frames = [0, ...cuts.flatMap((cut) => [cut - 1, cut]), 99];
    const keys = clipWith(
      trackWith(
        'camera',
        '',
        frames.map((frame, at) => cameraKey(frame, { distance: -20 - 9 * at })),
      ),
    );
    const params = { clip: 'scene', keys, at: 0, replace: ['camera'] };
    return runEdit('keys.import', params, { project: OWN.project, selection: NO_SELECTION }, OWN.models);
  };
  expect([filmFrames(opening(35, 55, 72)), opening(35, 55, 72).notes]).toEqual([['35-54', '55-71'], undefined]);
  expect([filmFrames(opening(55)), opening(55).notes.map(({ id }) => id)]).toEqual([[], ['edit.looksLost']]);
});
