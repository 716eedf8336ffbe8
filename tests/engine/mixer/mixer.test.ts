import { describe, expect, test } from 'vitest';
import { createMixer } from '../../../engine/index.ts';
import { standardBone } from '../../../engine/playback/body/body.ts';
import { writePmx } from '../../../formats/pmx/write-pmx.ts';
import { readVmd } from '../../../formats/vmd/read-vmd.ts';
import { tinyModel } from '../../support/models.ts';
import { angleBetween, gap, morphKey, trackWith, turn, vmdWith } from '../../support/scenes.ts';
import { bones, DANCER, HERE, restOf, Y, Z } from '../playback/mixing/support.ts';

const going = (end, rotation?) =>
  vmdWith(
    bones('センター', [0, [1, -1, 0]], [30, end, rotation]),
    bones('左足ＩＫ', [0, [1, 0, 0]], [30, [end[0], 0, end[2]]]),
  );
const CLIPS = {
  walk: going([1, -1, -10]),
  run: going([1, -1, -30]),
  stairs: going([1, 1, -10]),
  corner: going([1, -1, -10], turn(Y, 90)),
  wave: readVmd(vmdWith(bones('左腕', [0], [30, HERE, turn(Z, 60)]), trackWith('morph', 'あ', [morphKey(0, 1)]))),
};
const mixerWith = (options?) => createMixer(DANCER, CLIPS, options);
const place = (mixer, name = 'センター') => mixer.pose().positions[standardBone(DANCER, name)];
const expectArm = (mixer, degrees) =>
  expect(angleBetween(mixer.pose().rotations[standardBone(DANCER, '左腕')], turn(Z, degrees))).toBeLessThan(1e-5);
const expectAt = (found, wanted) => expect(gap(found, wanted), `${found}`).toBeLessThan(1e-4);

test('it loops by default, at any speed', () => {
  const mixer = mixerWith();
  expect([mixer.clips, mixer.playing()]).toEqual([Object.keys(CLIPS), null]);
  mixer.play('wave', { speed: 2 });
  mixer.advance(1.25);
  expectArm(mixer, 30);
  mixer.play('wave', { speed: -1 });
  mixer.advance(0.25);
  expectArm(mixer, 45);
  expect(mixer.playing()).toBe('wave');
});

test('played once, it holds its last pose and reports its end once', () => {
  const [mixer, ended] = [mixerWith(), []];
  const stop = mixer.onFinish((name) => ended.push(name));
  mixer.play('wave', { loop: false });
  for (let step = 0; step < 59; step++) mixer.advance(1 / 60);
  expect(ended).toEqual([]);
  for (const seconds of [1 / 60, 1, 1]) mixer.advance(seconds);
  expect([ended, mixer.playing()]).toEqual([['wave'], null]);
  expectArm(mixer, 60);
  stop();
  mixer.play('wave', { loop: false });
  mixer.advance(2);
  expect(ended).toHaveLength(1);
});

test('a fade that is interrupted goes on from where it was, and stop fades to rest', () => {
  const mixer = mixerWith();
  const mouth = () => mixer.pose().morphWeights[0];
  mixer.play('wave', { fadeMs: 400 });
  mixer.advance(0.2);
  expect(mouth()).toBeCloseTo(0.5, 6);
  mixer.stop({ fadeMs: 1000 });
  expect([mouth(), mixer.playing()]).toEqual([0.5, null]);
  mixer.advance(0.75);
  expect(mouth()).toBeCloseTo(0.25, 6);
  mixer.advance(0.25);
  expectArm(mixer, 0);
});

test('bad names, numbers and files are refused by name', () => {
  expect(() => mixerWith().play('toString')).toThrow(
    'no clip called toString. There are: walk, run, stairs, corner, wave.',
  );
  expect(() => mixerWith().travels('fly')).toThrow('There are: walk');
  expect(() => mixerWith().advance(Number.NaN)).toThrow(RangeError);
  expect(() => mixerWith({ rootMotion: 'walk' })).toThrow('apply or report');
  expect(() => createMixer(writePmx(tinyModel()), { torn: new Uint8Array(9) })).toThrow(/^torn: /);
});

test('a clip that travels is pinned unless told otherwise, and its height can be rebased', () => {
  const mixer = mixerWith({ rootHeight: 'rest' });
  expect([mixer.travels('walk'), mixer.travels('wave')]).toEqual([true, false]);
  mixer.play('walk');
  mixer.advance(0.5);
  expectAt(place(mixer), [1, 8, 0]);
  mixer.play('walk', { inPlace: false });
  mixer.advance(0.5);
  expectAt(place(mixer), [1, 8, -5]);
});

test('the hook sees what was sampled, and what it writes goes through IK', () => {
  const mixer = mixerWith();
  mixer.onSample((pose) => {
    pose.setBone('左足ＩＫ', { translation: [0, 3 * pose.morph('あ'), 0] });
    expect(() => pose.bone('尻尾')).toThrow('no bone called 尻尾');
  });
  mixer.play('wave');
  mixer.advance(0.1);
  expect(place(mixer, '左足首')[1]).toBeCloseTo(restOf('左足首')[1] + 3, 2);
});

describe('root motion', () => {
  test('apply walks the model on across loop ends, turning it', () => {
    const mixer = mixerWith({ rootMotion: 'apply' });
    mixer.play('corner');
    mixer.advance(0.5);
    expectAt(place(mixer), [1, 7, -5]);
    mixer.advance(1.5);
    expectAt(place(mixer), [-9, 7, -10]);
    expect(mixer.pose().root.yaw).toBeCloseTo(Math.PI, 5);
  });

  test('report leaves the model, and gathers the same move in one step or many', () => {
    for (const steps of [1, 7, 200]) {
      const mixer = mixerWith({ rootMotion: 'report' });
      mixer.play('walk');
      let z = 0;
      for (let step = 0; step < steps; step++) {
        mixer.advance(3.5 / steps);
        z += mixer.rootDelta().position[2];
      }
      expect(z).toBeCloseTo(-35, 4);
      expect(mixer.rootDelta()).toEqual({ position: [0, 0, 0], yaw: 0 });
      expectAt(place(mixer), [1, 7, 0]);
      expectAt(place(mixer, '左足ＩＫ'), [1.88, 1.34, 0]);
    }
  });

  test('through a fade, the speed goes evenly from one clip’s to the other’s', () => {
    const mixer = mixerWith({ rootMotion: 'report' });
    mixer.play('walk');
    mixer.advance(0.7);
    mixer.rootDelta();
    mixer.play('run', { fadeMs: 2000 });
    mixer.advance(2);
    expectAt(mixer.rootDelta().position, [0, 0, -40]);
  });

  test('height is travel unless it is left in the pose, along any up axis', () => {
    const after = (rootMotion) => {
      const mixer = mixerWith({ rootMotion: { mode: 'report', ...rootMotion } });
      mixer.play('stairs');
      mixer.advance(2.5);
      return [...mixer.rootDelta().position, ...place(mixer)];
    };
    expectAt(after({}), [0, 5, -25, 1, 7, 0]);
    expectAt(after({ leaveHeight: true }), [0, 0, -25, 1, 8, 0]);
    expectAt(after({ leaveHeight: true, up: 'z' }), [0, 5, 0, 1, 7, -5]);
  });
});
