import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countKeys } from '../../../../engine/document/clip.ts';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { lastFrameOfProject } from '../../../../engine/document/project.ts';
import { exportPose } from '../../../../engine/files/export/export-pose.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { clipsFromVmd } from '../../../../engine/files/vmd/vmd-to-clips.ts';
import { Switch, switchAt } from '../../../../engine/playback/sampling/physics-switches.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { readVmd } from '../../../../formats/vmd/read-vmd.ts';
import { PHYSICS_OFF } from '../../../../formats/vmd/vmd.ts';
import { readVpd } from '../../../../formats/vpd/read-vpd.ts';
import { angleBetween, clipWith, morphKey, sceneWith, switchKey, trackWith, turn } from '../../../support/scenes.ts';
import {
  bones,
  DANCER,
  furthest,
  HERE,
  mixOf,
  oneLayer,
  positionsOf,
  treadmill,
  X,
  Y,
  Z,
} from '../../playback/mixing/support.ts';

const eased = { curves: [64, 0, 64, 127, 10, 90, 40, 120, 64, 0, 64, 127, 100, 5, 30, 110] };
const swing = (name, axis, degrees) =>
  bones(
    name,
    ...[0, 12, 25, 37, 50, 62, 80].map((frame, key) => [frame, HERE, turn(axis, key % 2 ? degrees : -key), eased]),
  );
const dance = clipWith(
  bones('センター', [0, [0, -1, 0]], [30, [3, -2, 1], turn(Y, 60), eased], [80, [6, -1, -4], turn(Y, 100), eased]),
  bones('左足ＩＫ', [0], [40, [4, 1, 0], turn(Y, 60), eased], [80, [5, 0, -5], turn(Y, 100)]),
  bones('右足ＩＫ', [0], [80, [7, 0, -3], turn(Y, 100)]),
  swing('左腕', Z, 70),
  swing('左腕捩', X, 50),
  swing('しっぽ', X, 30),
  trackWith('morph', 'あ', [morphKey(0, 0), morphKey(35, 1), morphKey(70, 0.2)]),
);
const kick = clipWith(
  swing('左足', X, 60),
  swing('首', Y, 30),
  ...['左足ＩＫ', '左つま先ＩＫ'].map((name) => trackWith('ik', name, [switchKey(0, false)])),
);
const exported = ({ project, models }) => clipsFromVmd(readVmd(exportVmd(project, models).bytes).vmd).model;

test('one plain strip exports bit for bit, with a silent layer above it too', () => {
  const { project, models } = sceneWith([[DANCER, ...dance.tracks.values()]]);
  const layered = mixOf([
    { strips: [{ clip: dance, continues: true }] },
    { strips: [{ clip: kick }], mute: true },
    { strips: [] },
  ]);
  expect(exportVmd(layered.project, layered.models).bytes).toEqual(exportVmd(project, models).bytes);
});

test('keys outside a mixed span, and tracks that nothing mixes, keep their bits', () => {
  const flat = exported(
    mixOf([
      { strips: [{ clip: dance, at: 10 }] },
      { strips: [{ clip: clipWith(swing('左腕', X, 20)), at: 40, to: 12, fadeIn: 4, fadeOut: 4 }] },
    ]),
  );
  const later = (keys) => ({ ...keys, frames: keys.frames.map((frame) => frame + 10) });
  for (const id of ['bone:センター', 'bone:しっぽ', 'morph:あ']) {
    expect(keysIn(flat.tracks.get(id), [[11, 99]])).toEqual(later(keysIn(dance.tracks.get(id), [[1, 99]])));
  }
  const [arm, old] = [flat, dance].map(({ tracks }) => tracks.get('bone:左腕'));
  expect(keysIn(arm, [[11, 30]])).toEqual(later(keysIn(old, [[1, 20]])));
  expect(keysIn(arm, [[70, 99]])).toEqual(later(keysIn(old, [[60, 99]])));
  expect(keysIn(arm, [[31, 69]]).frames.length).toBeLessThan(16);
});

test('a long loop repeats its keys, and is not resampled', () => {
  expect(countKeys(exported(oneLayer({ clip: treadmill(), loops: 100 })))).toBe(1 + 2 * 301);
});

test('any mix exports as a VMD that plays the same, every bone within 0.02', () => {
  const flag = fc.constant(true);
  const strip = fc.record(
    {
      clip: fc.constantFrom(dance, kick, treadmill()),
      at: fc.nat(70),
      from: fc.nat(15),
      loops: fc.constantFrom(0.5, 1.6),
      speed: fc.constantFrom(0.8, 1.7),
      fadeIn: fc.nat(12),
      fadeOut: fc.nat(12),
      ...{ reverse: flag, mirror: flag, continues: flag, walks: flag, holds: flag, keepsRest: flag },
      inPlace: fc.constant('on'),
      place: fc.constant({ x: -3, z: 2, yaw: 2.5 }),
    },
    { requiredKeys: ['clip'] },
  );
  const strips = fc
    .array(strip, { minLength: 1, maxLength: 3 })
    .map((all) => all.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0)));
  const mask = fc.constantFrom('upper', 'lower', 'arms').map((part) => ({ parts: [part], bones: [] }));
  const layer = fc.record({ strips, adds: flag, weight: fc.constant(0.6), mask }, { requiredKeys: ['strips'] });
  const property = fc.property(fc.array(layer, { minLength: 1, maxLength: 3 }), (layers) => {
    const scene = mixOf(layers);
    const [flat, last] = [exported(scene), lastFrameOfProject(scene.project)];
    expect(furthest(positionsOf(scene), positionsOf(flat, DANCER), last + 3)).toBeLessThanOrEqual(0.02);
    const [mixed, plain] = [scene, oneLayer({ clip: flat })].map(
      ({ project, models }) =>
        (frame) =>
          new Evaluator(project, models).pose(project.actors[0], frame),
    );
    for (let frame = 0; frame <= last; frame += 17)
      expect(plain(frame).morphWeights[0]).toBeCloseTo(mixed(frame).morphWeights[0], 2);
  });
  fc.assert(property, { seed: 3, numRuns: 30 });
});

test('without the model, the export plays the same on a Miku', () => {
  const scene = oneLayer(
    { clip: treadmill(), loops: 2, walks: true, continues: true },
    { clip: dance, at: 60, continues: true },
  );
  const flat = exported({ project: scene.project, models: new Map() });
  expect(furthest(positionsOf(scene), positionsOf(flat, DANCER), 140)).toBeLessThanOrEqual(0.02);
});

test('physics that a strip switches off is off only while it plays', () => {
  const stiff = clipWith(
    bones('首', [0, HERE, turn(X, 5), { flags: PHYSICS_OFF }], [20, HERE, turn(X, 9), { flags: PHYSICS_OFF }]),
  );
  const track = exported(oneLayer({ clip: stiff }, { clip: dance, at: 20 })).tracks.get('bone:首');
  expect([switchAt(track, 10), switchAt(track, 30)]).toEqual([Switch.off, Switch.on]);
});

test('a pose is taken from the mix', () => {
  const { project, models } = mixOf([{ strips: [{ clip: dance }] }, { adds: true, strips: [{ clip: dance }] }]);
  const { pose } = readVpd(exportPose(project, models, { frame: 12 }).bytes);
  expect(angleBetween(pose.bones.find(({ name }) => name === '左腕').rotation, turn(Z, 140))).toBeLessThan(1e-4);
});
