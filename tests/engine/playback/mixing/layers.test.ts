import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stripsOf } from '../../../../engine/document/layers.ts';
import { libraryOf } from '../../../../engine/document/library.ts';
import { clipIdOf, lastFrameOfProject } from '../../../../engine/document/project.ts';
import { firstStaleFrame } from '../../../../engine/playback/physics/stale-frames.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { rigidBody } from '../../../support/models.ts';
import { angleBetween, clipWith, edited, gap, morphKey, switchKey, trackWith, turn } from '../../../support/scenes.ts';
import {
  at,
  bones,
  DANCER,
  furthest,
  HERE,
  mixOf,
  oneLayer,
  positionsOf,
  restOf,
  treadmill,
  X,
  Y,
  Z,
} from './support.ts';

const slide = clipWith(bones('センター', [0, HERE], [40, [40, 0, 0]]));
const x = (scene, ...frames) => frames.map((frame) => Number(at(scene, frame, 'センター').position[0].toFixed(6)) + 0);
const held = (name, rotation, length = 60) => clipWith(bones(name, [0, HERE, rotation], [length, HERE, rotation]));
const weights = ({ project, models }, frame) => [
  ...new Evaluator(project, models).pose(project.actors[0], frame).morphWeights,
];
const first = { actor: 'actor1', layer: 0, strip: 0 };
const expectTurn = (scene, frame, name, wanted) =>
  expect(angleBetween(at(scene, frame, name).rotation, wanted)).toBeLessThan(1e-6);

describe('a strip', () => {
  test.each([
    ['moved', { at: 10 }, [0, 10, 30, 50, 99], [0, 0, 20, 40, 40], 50],
    ['trimmed', { from: 10, to: 30 }, [0, 5, 20, 25], [10, 15, 30, 30], 20],
    ['looped', { loops: 2.5 }, [39, 40, 45, 100], [39, 0, 5, 20], 100],
    ['at double speed', { speed: 2 }, [5, 20, 30], [10, 40, 40], 20],
    ['reversed', { reverse: true, from: 10 }, [0, 10, 30], [40, 30, 10], 30],
    ['mirrored', { mirror: true }, [10], [-10], 40],
    ['begun inside its first loop', { skip: 30, loops: 1 }, [0, 9, 15, 40], [30, 39, 5, 30], 40],
  ])('%s', (_, options, frames, wanted, last) => {
    const scene = oneLayer({ clip: slide, ...options });
    expect(x(scene, ...frames)).toEqual(wanted);
    expect(lastFrameOfProject(scene.project)).toBe(last);
  });

  test('mirrored, swaps the sides of bones and winks', () => {
    const clip = clipWith(bones('左腕', [0, HERE, turn(Z, 40)]), trackWith('morph', 'ウィンク', [morphKey(0, 1)]));
    const scene = oneLayer({ clip, mirror: true });
    expectTurn(scene, 0, '右腕', turn(Z, -40));
    expectTurn(scene, 0, '左腕', turn(Z, 0));
    expect(weights(scene, 0)).toEqual([0, 0, 0, 1]);
  });

  test('dragged past its clip’s end loops and walks on, and dragged back is trimmed', () => {
    const longer = edited(oneLayer({ clip: slide }), 'strips.trim', { ...first, edge: 'end', frame: 100 });
    expect(x(longer, 100)).toEqual([100]);
    const shorter = edited(oneLayer({ clip: slide, at: 5 }), 'strips.trim', { ...first, edge: 'start', frame: 15 });
    expect(x(shorter, 0, 20)).toEqual([10, 15]);
    expect(x(edited(shorter, 'strips.trim', { ...first, edge: 'start', frame: 0 }), 5, 20)).toEqual([0, 15]);
  });

  test('plays the same once it is split, whatever its settings', () => {
    const turning = clipWith(
      ...treadmill().tracks.values(),
      bones('センター', [0, HERE], [40, [3, 1, -8], turn(Y, 50)]),
    );
    const options = fc.record(
      {
        at: fc.nat(9),
        loops: fc.constantFrom(0.7, 2.4),
        speed: fc.constantFrom(0.7, 1.5),
        from: fc.constant(4),
        ...Object.fromEntries(
          ['reverse', 'mirror', 'continues', 'walks', 'climbs'].map((name) => [name, fc.constant(true)]),
        ),
        inPlace: fc.constant('on'),
        height: fc.constant(5),
        place: fc.constant({ x: 2, z: 3, yaw: 1 }),
      },
      { requiredKeys: [] },
    );
    const property = fc.property(options, fc.double({ min: 0.1, max: 0.9, noNaN: true }), (given, part) => {
      const whole = oneLayer({ clip: turning, ...given });
      const last = lastFrameOfProject(whole.project);
      const halves = edited(whole, 'strips.split', {
        ...first,
        frame: Math.round(last * part + (given.at ?? 0) * (1 - part)),
      });
      expect(stripsOf(halves.project.actors[0].layers)).toHaveLength(2);
      expect(furthest(positionsOf(whole), positionsOf(halves), last)).toBeLessThan(1e-3);
    });
    fc.assert(property, { seed: 7, numRuns: 60 });
  });
});

describe('a crossfade', () => {
  test('lasts as long as the overlap, and takes the shorter arc', () => {
    const scene = oneLayer({ clip: held('首', turn(Z, 170)) }, { clip: held('首', turn(Z, -170)), at: 40 });
    expectTurn(scene, 40, '首', turn(Z, 170));
    expectTurn(scene, 50, '首', turn(Z, 180));
    expectTurn(scene, 60, '首', turn(Z, -170));
  });

  test('takes the shorter arc where the two turn on different bones', () => {
    const hips = clipWith(...['上半身', '下半身'].map((name) => bones(name, [0, HERE, turn(Y, -170)])));
    const scene = oneLayer({ clip: held('全ての親', turn(Y, 170)) }, { clip: hips, at: 40, to: 60 });
    for (const name of ['上半身', '下半身']) expectTurn(scene, 50, name, turn(Y, 180));
  });

  test('from IK to rotation keys has no pop, nor back', () => {
    const squat = clipWith(bones('センター', [0, [0, -3, 0]], [60, [0, -3, 0]]));
    const off = ['左足ＩＫ', '左つま先ＩＫ'].map((name) => trackWith('ik', name, [switchKey(0, false)]));
    const kick = clipWith(...held('左足', turn(X, 80)).tracks.values(), ...off);
    const scene = oneLayer({ clip: squat }, { clip: kick, at: 30 }, { clip: squat, at: 60 });
    const path = Array.from({ length: 401 }, (_, step) => at(scene, 10 + step / 4, '左足首').position);
    expect(gap(path[0], path[200])).toBeGreaterThan(10);
    expect(Math.max(...path.slice(1).map((place, step) => gap(place, path[step])))).toBeLessThan(0.25);
  });

  test('a strip that lies inside another gives way to it again', () => {
    const scene = oneLayer({ clip: slide }, { clip: held('首', turn(Z, 0), 10), at: 10 });
    expect(x(scene, 9, 15, 25)).toEqual([9, 0, 25]);
  });
});

describe('layers', () => {
  const dance = clipWith(
    ...slide.tracks.values(),
    bones('左腕', [0, HERE, turn(Z, 30)]),
    trackWith('morph', 'あ', [morphKey(0, 0.5)]),
  );
  const over = (clip, layer = {}, strip = {}) =>
    mixOf([{ strips: [{ clip: dance }] }, { strips: [{ clip, ...strip }], ...layer }]);
  const face = clipWith(
    bones('センター', [0]),
    bones('左腕', [0]),
    trackWith('morph', 'あ', [morphKey(0, 0)]),
    trackWith('morph', 'まばたき', [morphKey(0, 1), morphKey(30, 1)]),
  );

  test('tracks that hold only rest values keep what is below, unless they are asked for', () => {
    expect([x(over(face), 20), weights(over(face), 20)]).toEqual([[20], [0.5, 1, 0, 0]]);
    const all = over(face, {}, { keepsRest: true });
    expect([x(all, 20), weights(all, 20)]).toEqual([[0], [0, 1, 0, 0]]);
  });

  test('an upper strip lets go at its end, unless it holds', () => {
    expect([
      weights(over(face), 30)[1],
      weights(over(face), 31)[1],
      weights(over(face, {}, { holds: true }), 31)[1],
    ]).toEqual([1, 0, 1]);
    expect(weights(over(face, {}, { fadeOut: 10 }), 25)[1]).toBe(0.5);
  });

  test('weight, adding, mute and solo', () => {
    const arm = held('左腕', turn(Z, 50));
    expectTurn(over(arm, { weight: 0.25 }), 10, '左腕', turn(Z, 35));
    expectTurn(over(arm, { adds: true }), 10, '左腕', turn(Z, 80));
    expectTurn(over(arm, { adds: true, weight: 0.5 }), 10, '左腕', turn(Z, 55));
    expectTurn(over(arm, { mute: true }), 10, '左腕', turn(Z, 30));
    expect([x(over(arm), 10), x(over(arm, { solo: true }), 10)]).toEqual([[10], [0]]);
  });

  const NAMES = ['センター', '左足ＩＫ', '左足', '首', '左腕', '左人指１', '両目'];
  const everything = clipWith(
    ...NAMES.map((name) => bones(name, [0, HERE, turn(X, 20)])),
    trackWith('morph', 'あ', [morphKey(0, 1)]),
  );
  test.each([
    [['upper'], [], ['首', '左腕', '左人指１', '両目']],
    [['lower'], [], ['センター', '左足ＩＫ', '左足']],
    [['arms'], [], ['左腕', '左人指１']],
    [['fingers'], ['首'], ['首', '左人指１']],
    [['face'], [], ['両目', 'あ']],
  ])('a mask of %s and %s', (parts, named, wanted) => {
    const { project, models } = mixOf([{ strips: [{ clip: everything }], mask: { parts, bones: named } }]);
    const { keyed, pose } = new Evaluator(project, models).play(project.actors[0], 0).skeleton;
    const moved = DANCER.bones.filter((_, bone) => keyed[bone * 7 + 3] > 0.1).map(({ name }) => name);
    expect([...moved, ...(pose.morphWeights[0] ? ['あ'] : [])].sort()).toEqual(wanted.sort());
  });

  test('a key set on a layer of corrections leaves the dance untouched', () => {
    const scene = edited(oneLayer({ clip: dance }), 'layers.addCorrections', { actor: 'actor1', name: '' });
    const bone = DANCER.bones.findIndex(({ name }) => name === '左腕');
    const corrected = edited(scene, 'pose.set', {
      actor: 'actor1',
      frame: 33,
      bones: [{ bone, rotation: turn(Z, 45) }],
    });
    expectTurn(corrected, 33, '左腕', turn(Z, 45));
    expectTurn(corrected, 10, '左腕', turn(Z, 30));
    expect(corrected.project.clips.get('clip0')).toBe(dance);
  });

  test('physics starts again from a correction’s key, and not at all for a face', () => {
    const model = { ...DANCER, rigidBodies: [rigidBody({ bone: 1 })] };
    const fix = clipWith(bones('センター', [0], [20], [30, X]));
    const mix = (faceClip, fixClip) => {
      const scene = mixOf(
        [
          { strips: [{ clip: dance }] },
          { strips: [{ clip: faceClip }] },
          { adds: true, strips: [{ clip: fixClip, holds: true }] },
        ],
        model,
      );
      return scene;
    };
    const blink = (weight) => clipWith(trackWith('morph', 'まばたき', [morphKey(9, weight)]));
    expect(firstStaleFrame(mix(blink(1), fix), mix(blink(0.5), fix), 'actor1')).toBe(Infinity);
    expect(firstStaleFrame(mix(face, fix), mix(face, clipWith(bones('センター', [0], [20], [30, Y]))), 'actor1')).toBe(
      21,
    );
    const moved = edited(mix(face, fix), 'strips.change', { ...first, change: { at: 3 } });
    expect(firstStaleFrame(mix(face, fix), moved, 'actor1')).toBe(0);
  });
});

describe('the library', () => {
  test('a copied dancer has clips of its own, and a removed one leaves unused clips behind', () => {
    const scene = edited(oneLayer({ clip: slide }, { clip: treadmill(), at: 30 }), 'actor.duplicate', {
      actor: 'actor1',
    });
    const [a, b] = scene.project.actors.map(({ layers }) => stripsOf(layers).map(({ clip }) => clip));
    expect(new Set([...a, ...b]).size).toBe(4);
    const { project } = edited(scene, 'actor.remove', { actor: 'actor1' });
    expect(libraryOf(project).sort()).toEqual(['actor1', ...b].sort());
    const added = edited({ ...scene, project }, 'actor.add', { kind: 'model', name: '' }).project;
    expect(added.clips.size).toBe(project.clips.size + 1);
  });

  test('removing the last strip leaves a clip to key', () => {
    const scene = edited(oneLayer({ clip: slide }), 'strips.remove', first);
    expect(scene.project.clips.get(clipIdOf(scene.project.actors[0])).tracks.size).toBe(0);
    expect(at(scene, 20, 'センター').position).toEqual(restOf('センター'));
    expect(lastFrameOfProject(scene.project)).toBe(0);
  });

  test('inserted frames move later strips whole', () => {
    const scene = edited(oneLayer({ clip: slide, to: 20 }, { clip: slide, at: 20 }), 'frames.insert', {
      frame: 20,
      count: 5,
    });
    expect(x(scene, 10, 24, 35)).toEqual([10, 20, 10]);
  });

  test('a strip cannot run past the last frame', () => {
    expect(() => edited(oneLayer({ clip: slide }), 'strips.change', { ...first, change: { loops: 30_000 } })).toThrow(
      'past frame 1,000,000',
    );
  });
});
