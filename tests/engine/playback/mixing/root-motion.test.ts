import { describe, expect, test } from 'vitest';
import { lastFrameOfClip } from '../../../../engine/document/clip.ts';
import { lastFrameOfProject } from '../../../../engine/document/project.ts';
import { multiply } from '../../../../engine/math/rotations.ts';
import { bodyOf } from '../../../../engine/playback/body/body.ts';
import { stepsOnTheSpot, travels } from '../../../../engine/playback/mixing/pass.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import { angleBetween, clipWith, edited, gap, sceneWith, turn } from '../../../support/scenes.ts';
import {
  at,
  bones,
  corpusClip,
  corpusModel,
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
} from './support.ts';

const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const feet = (...keys) => ['左足ＩＫ', '右足ＩＫ'].map((name) => bones(name, ...keys));
/** A clip that travels twelve units forward, spread over three bones, and bobs up and down. */
const spread = clipWith(
  bones('全ての親', [0, [1, 0, 0]], [40, [1, 0, -4]]),
  bones('センター', [0, [0, -1, 0]], [40, [0, -1, -5]]),
  bones('グルーブ', [0, HERE], [20, [0, -0.5, -1.5]], [40, [0, 0, -3]]),
  ...feet([0, HERE], [20, [0, 1, -6]], [40, [0, 0, -8]]),
);
const first = { actor: 'actor1', layer: 0, strip: 0 };

test('a clip travels when it ends over a quarter of the model’s height from its start', () => {
  const goes = (...keys) => travels(DANCER, clipWith(bones('センター', [0], ...keys)), [0, 40]);
  expect([goes([40, [3, 0, 4.1]]), goes([40, [3, 0, 3.9]])]).toEqual([true, false]);
  expect([goes([20, [30, 0, 0]], [40]), goes([40, [0, 30, 0]])]).toEqual([false, false]);
  expect(travels(DANCER, spread, [0, 40])).toBe(true);
});

describe('in place', () => {
  const free = oneLayer({ clip: spread });
  test.each([
    ['a strip', () => oneLayer({ clip: spread, inPlace: 'auto' }), 1e-6],
    [
      'the edit',
      () => edited(sceneWith([[DANCER, ...spread.tracks.values()]]), 'motion.inPlace', { actor: 'actor1' }),
      0.02,
    ],
  ])('%s holds the spot, and keeps the bob and the feet', (_, make, within) => {
    const pinned = make();
    for (let frame = 0; frame <= 40; frame++) {
      const [[before, foot], [now, pinnedFoot]] = [free, pinned].map((scene) =>
        ['グルーブ', '左足首'].map((name) => at(scene, frame, name).position),
      );
      expect(gap(now, [1, before[1], 0])).toBeLessThan(within);
      expect(gap(minus(pinnedFoot, now), minus(foot, before))).toBeLessThan(within);
    }
  });

  test('one that roams and returns is pinned only when asked', () => {
    const clip = clipWith(bones('センター', [0], [20, [30, 0, 0]], [40]));
    expect(['auto', 'on'].map((inPlace) => at(oneLayer({ clip, inPlace }), 20, 'センター').position[0])).toEqual([
      30, 0,
    ]);
  });

  test('the height is rebased with the feet', () => {
    for (const [height, lift] of [
      ['rest', 1],
      [10.2, 3],
    ]) {
      const scene = oneLayer({ clip: spread, height });
      for (const name of ['頭', '左足首'])
        expect(at(scene, 20, name).position[1] - at(free, 20, name).position[1]).toBeCloseTo(lift, 5);
    }
  });
});

describe('continuing', () => {
  /** The next clip travels ten units forward and turns 90 degrees, with the body leaning throughout. */
  const lean = turn(X, 35);
  const corner = clipWith(
    bones('センター', [0, [0, -1, 0]], [40, [0, 1, -10]]),
    ...['上半身', '下半身'].map((name) =>
      bones(name, [0, HERE, lean], [40, [-0.26, 0, 0.26], multiply(turn(Y, 90), lean)]),
    ),
    bones('左足ＩＫ', [0], [40, [-0.88, 2, -10.88], turn(Y, 90)]),
    bones('右足ＩＫ', [0], [40, [0.88, 2, -9.12], turn(Y, 90)]),
  );

  test('four loops of a corner walk a square, with no jump at the seams', () => {
    const scene = oneLayer({ clip: corner, loops: 4, continues: true, climbs: true });
    const corners = [40, 80, 120, 160].map((frame) =>
      at(scene, frame, 'センター').position.map((value) => Math.round(value * 1e3) / 1e3 + 0),
    );
    expect(corners).toEqual([
      [0, 9, -10],
      [-10, 11, -10],
      [-10, 13, 0],
      [0, 15, 0],
    ]);
    for (const name of ['頭', '左手首', '右足首'])
      expect(gap(at(scene, 79.999, name).position, at(scene, 80, name).position)).toBeLessThan(0.01);
  });

  test('height is pose unless it is asked to be travel', () => {
    expect(at(oneLayer({ clip: corner, loops: 4, continues: true }), 120, 'センター').position[1]).toBeCloseTo(7, 6);
  });

  test('leaning is not turning', () => {
    const bow = clipWith(
      bones('センター', [0], [40, [0, 0, -10]]),
      bones('下半身', [0], [40, HERE, turn([0.6, 0, 0.8], 70)]),
    );
    expect(
      gap(at(oneLayer({ clip: bow, loops: 3, continues: true }), 120, 'センター').position, [0, 8, -30]),
    ).toBeLessThan(1e-5);
  });

  test('the next strip starts where and facing the way the last one got to', () => {
    const scene = oneLayer({ clip: corner }, { clip: spread, at: 40, continues: true });
    expect(gap(at(scene, 40, 'グルーブ').position, [0, 7.2, -10])).toBeLessThan(1e-5);
    expect(gap(at(scene, 80, 'グルーブ').position, [-12, 7.2, -10])).toBeLessThan(1e-5);
    expect(angleBetween(at(scene, 80, '左足ＩＫ').rotation, turn(Y, 90))).toBeLessThan(1e-5);
  });

  test('neither swinging hips nor a stance in a crossfade turn the dance from its audience', () => {
    const swinging = clipWith(bones('下半身', [0, HERE, turn(Y, -17)], [40, HERE, turn(Y, 17)]));
    const posed = (degrees) => clipWith(bones('全ての親', [0, HERE, turn(Y, degrees)], [30]));
    const endsAt = (strip) => at(oneLayer({ clip: swinging }, { ...strip, continues: true }), 99, '頭').rotation;
    expect(angleBetween(endsAt({ clip: posed(0), at: 40 }), turn(Y, 0))).toBeLessThan(1e-6);
    expect(angleBetween(endsAt({ clip: posed(30), at: 30 }), turn(Y, 0))).toBeLessThan(1e-6);
    expect(angleBetween(endsAt({ clip: posed(30), at: 40 }), turn(Y, -30))).toBeLessThan(1e-6);
    expect(angleBetween(endsAt({ clip: posed(100), at: 30 }), turn(Y, -100))).toBeLessThan(1e-6);
  });

  test('placing turns the whole body about the strip’s start', () => {
    const [plain, placed] = [undefined, { x: 5, z: 2, yaw: Math.PI / 2 }].map((place) =>
      oneLayer({ clip: spread, place }),
    );
    for (const name of ['頭', '左手首', '右つま先']) {
      const [x, y, z] = at(plain, 30, name).position;
      expect(gap(at(placed, 30, name).position, [6 + z, y, 2 - (x - 1)])).toBeLessThan(1e-4);
    }
  });

  test('a face on an upper layer never takes the root', () => {
    const eyes = clipWith(bones('両目', [0, HERE, turn(Y, 9)]), bones('センター', [0]));
    const scene = mixOf([
      { strips: [{ clip: spread }] },
      { strips: [{ clip: eyes, to: 10, loops: 4, continues: true, inPlace: 'on' }] },
    ]);
    expect(at(scene, 30, '頭').position).toEqual(at(oneLayer({ clip: spread }), 30, '頭').position);
  });
});

describe('a cycle that steps on the spot', () => {
  test('walks on with its planted foot still', () => {
    expect([stepsOnTheSpot(DANCER, treadmill(), [0, 40]), stepsOnTheSpot(DANCER, spread, [0, 40])]).toEqual([
      true,
      false,
    ]);
    const scene = oneLayer({ clip: treadmill(), loops: 3, continues: true, walks: true });
    expect(at(scene, 120, 'センター').position[2]).toBeCloseTo(-24, 1);
    for (let frame = 81; frame <= 100; frame++)
      expect(Math.abs(at(scene, frame, '左足首').position[2] - at(scene, 80, '左足首').position[2])).toBeLessThan(0.02);
  });

  test('walks to a point', () => {
    const scene = edited(oneLayer({ clip: treadmill() }), 'strips.walk', { ...first, x: 12, z: 16 });
    expect(lastFrameOfProject(scene.project)).toBe(100);
    expect(gap(at(scene, 100, 'センター').position, [12, 7, 16])).toBeLessThan(0.1);
  });

  test('one that stands still is refused, and left where it is', () => {
    const clip = clipWith(bones('首', [0], [30, HERE, turn(X, 9)]));
    expect(() => edited(oneLayer({ clip }), 'strips.walk', { ...first, x: 1, z: 9 })).toThrow('No steps were found');
    expect(furthest(positionsOf(oneLayer({ clip, walks: true })), positionsOf(clip, DANCER), 30)).toBeLessThan(1e-6);
    expect(restOf('センター')).toEqual(at(oneLayer({ clip, walks: true }), 30, 'センター').position);
  });

  // The walk's author gives its speed in the file's name: 9.85 units a second.
  test.skipIf(!hasCorpus).each(['models/初音ミク/初音ミク.pmx', 'models/reze/reze.pmx'])(
    'real cycles on %s (needs the corpus)',
    async (path) => {
      const model = await corpusModel(path);
      const { center, legs } = bodyOf(model);
      for (const name of ['walk_n_run/walk_A01_f0-40_s9.85', 'walk_n_run/run_H57_f0-20', 'walking', 'running']) {
        const clip = await corpusClip(`motions/${name}.vmd`);
        const length = lastFrameOfClip(clip);
        expect(stepsOnTheSpot(model, clip, [0, length]), name).toBe(true);
        const scene = mixOf([{ strips: [{ clip, loops: 2, continues: true, walks: true }] }], model);
        const played = positionsOf(scene);
        const along = (bone) => Array.from({ length: 2 * length + 1 }, (_, frame) => played(frame)[bone * 3 + 2]);
        const steps = (path) => path.slice(1).map((z, frame) => path[frame] - z);
        const pace = steps(along(center));
        const mean = pace.reduce((sum, step) => sum + step) / pace.length;
        expect(Math.min(...pace), name).toBeGreaterThan(0.6 * mean);
        const points = legs.flatMap(({ ankle, toe }) => [ankle, toe]).map((bone) => steps(along(bone)));
        const planted = pace.filter((_, frame) => points.some((point) => Math.abs(point[frame]) < 0.1 * mean));
        expect(planted.length / pace.length, name).toBeGreaterThan(/run(_H|ning)/.test(name) ? 0.25 : 0.8);
        if (name.includes('s9.85')) expect(Math.abs(mean * 30 - 9.85)).toBeLessThan(0.5);
      }
    },
  );
});
