import { describe, expect, test } from 'vitest';
import { EMPTY_PROJECT, SCENE_CLIP, withTrack } from '../../../../../engine/document/project.ts';
import { shotAt, shotsOf } from '../../../../../engine/playback/scene/shots.ts';
import { styleOfCamera } from '../../../../../engine/tools/camera/storyboard/style-of-camera.ts';
import { boneKey, gap, sceneWith, trackWith } from '../../../../support/scenes.ts';
import { frames, keysOf, median, openSample, startsOf, watch } from '../support.ts';
import { dancing, directed, expectWatchable, isInsert, lengthsOf, withBeats, withFields } from './support.ts';

const sample = await openSample('dance.vmd');
const [{ model }] = sample.models.values();
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const swaying = (last) => dancing(last, (frame) => [1.2 * Math.sin(frame / 2.39), 0, 0]);
const about = (axis, angle) =>
  [0, 1, 2].map((each) => (each === axis ? Math.sin(angle / 2) : 0)).concat(Math.cos(angle / 2));
const posing = (name, last, key) =>
  trackWith(
    'bone',
    name,
    frames(0, last).map((frame) => boneKey(frame, ...key(frame))),
  );
/** Rises from 0 to 1 over the 8 frames before `first`, and falls again after `last`. */
const during = (frame, first, last) => Math.max(0, Math.min(1, (frame - first + 8) / 8, (last + 8 - frame) / 8));

describe('over a song of verse, chorus, verse, chorus and outro', () => {
  const sections = ['verse', 'chorus', 'verse', 'chorus', 'outro'].map((role, at) => ({
    start: 16 * at,
    end: 16 * at + 16,
    group: role,
    energy: role === 'chorus' ? 1 : 0.5,
    role,
  }));
  const song = withFields(withBeats(sceneWith([[model, swaying(2399)]]), 120), { sections });
  const strength = frames(0, 2399).map((frame) => sections[Math.floor(frame / 480)].energy);
  const films = [1, 2, 3].map((seed) => directed(song, { seed, strength }));
  const cutsIn = (film, section) =>
    startsOf(film).flatMap((cut) => (Math.floor(cut / 480) === section ? cut % 480 : []));

  test('each section starts on a cut, verses are calmer, and the ending draws back', () => {
    /** The mean length of the shot that is on the screen. */
    const held = (...sections) =>
      mean(
        films.flatMap((film) =>
          frames(0, 479).flatMap((step) =>
            sections.map((section) => lengthsOf(film)[shotAt(shotsOf(film.project), 480 * section + step).index]),
          ),
        ),
      );
    expect(held(0, 2)).toBeGreaterThan(1.5 * held(1, 3));
    for (const film of films) {
      expect(startsOf(film)).toEqual(expect.arrayContaining([480, 960, 1440, 1920]));
      expect(watch(film).bone('頭', 2399).height).toBeGreaterThan(20);
      expect(lengthsOf(film).at(-1)).toBeGreaterThan(median(lengthsOf(film)));
    }
  });

  test('the second chorus recalls the cuts and the angles of the first, and moves further', () => {
    const pairs = films.flatMap((film) => {
      const [view, shots] = [watch(film), shotsOf(film.project)];
      const shared = cutsIn(film, 1).filter((cut) => cutsIn(film, 3).includes(cut));
      expect(shared.length).toBeGreaterThan(0.7 * cutsIn(film, 1).length);
      const looks = (start) => {
        const { first, last, stack } = shotAt(shots, start);
        const [from, middle, to] = [first, (first + last) >> 1, last].map((frame) => view.camera(frame).rotation);
        return stack || isInsert(film, start) ? [] : { middle, move: gap(from, to) };
      };
      return shared.map((cut) => [480 + cut, 1440 + cut].flatMap(looks)).filter((pair) => pair.length === 2);
    });
    const alike = pairs.filter(([a, b]) => gap(a.middle.with(2, 0), b.middle.with(2, 0)) < 0.06);
    expect(alike.length).toBeGreaterThan(0.6 * pairs.length);
    expect(mean(alike.map(([, b]) => b.move))).toBeGreaterThan(1.15 * mean(alike.map(([a]) => a.move)));
  });

  test('a fill into a chorus gets a burst of cuts, except in the calm style', () => {
    const inFill = (style) =>
      startsOf(directed(song, { style, strength, range: [240, 600], fills: [[420, 479]] })).filter(
        (cut) => cut >= 420 && cut < 480,
      );
    expect(inFill('dynamic').length).toBeGreaterThanOrEqual(3);
    expect(inFill('calm').length).toBeLessThanOrEqual(1);
  });
});

test('no cut falls in a turn', () => {
  // She spins once in the 50 frames around every third bar line.
  const spun = (frame) => 2 * Math.PI * Math.max(0, Math.min(1, ((frame % 180) - 95) / 50));
  const spins = posing('全ての親', 1440, (frame) => [[0, 0, 0], about(1, spun(frame))]);
  const cuts = startsOf(directed(withBeats(sceneWith([[model, spins]]), 120), { pace: 'fast' }));
  expect(cuts.length).toBeGreaterThan(15);
  expect(cuts.filter((cut) => cut % 180 > 96 && cut % 180 < 144)).toEqual([]);
});

test('spread arms stay in the picture, and a dancer who kneels is not seen from above', () => {
  const spread = (frame) => during(frame % 300, 40, 100);
  const kneels = (frame) => during(frame % 300, 180, 250);
  const tracks = [
    posing('左腕', 1200, (frame) => [[0, 0, 0], about(2, 1.3 * spread(frame) - 0.6)]),
    posing('右腕', 1200, (frame) => [[0, 0, 0], about(2, 0.6 - 1.3 * spread(frame))]),
    posing('頭', 1200, (frame) => [[0, 0, 0], about(0, -0.4 * kneels(frame))]),
    dancing(1200, (frame) => [Math.sin(frame / 6), -5.5 * kneels(frame), 0]),
  ];
  const { view, all } = expectWatchable(
    directed(withBeats(sceneWith([[model, ...tracks]]), 120), { style: 'dynamic' }),
    3,
  );
  const isCropped = (frame) => ['左手首', '右手首'].some((hand) => !view.bone(hand, frame).inside);
  expect(all.filter((frame) => spread(frame) === 1 && isCropped(frame))).toEqual([]);
  const kneeling = all.filter((frame) => kneels(frame) === 1);
  expect(kneeling.filter((frame) => view.view(frame).forward[1] < -0.35)).toEqual([]);
  expect(kneeling.filter((frame) => !view.bone('左ひざ', frame).inside).length).toBeLessThan(0.15 * kneeling.length);
});

test('a held note gets the face, and quick syllables do not', () => {
  const isHeld = (frame) => frame % 360 >= 240;
  const lips = trackWith(
    'morph',
    'あ',
    frames(0, 1800).map((frame) => ({ frame, values: [isHeld(frame) || frame % 8 < 6 ? 0.8 : 0] })),
  );
  const scene = directed(withBeats(sceneWith([[model, swaying(1800), lips]]), 120));
  const view = watch(scene);
  const heights = (holds) =>
    frames(0, 1700).flatMap((frame) =>
      frame % 5 === 0 && isHeld(frame) === holds ? view.bone('頭', frame).height : [],
    );
  expect(median(heights(true))).toBeLessThan(8.5);
  expect(median(heights(false))).toBeGreaterThan(14);
});

test('one take has no cut and no jolt, and still changes its size and side', () => {
  const scene = directed(sample, { style: 'one-take' });
  const { view, all } = expectWatchable(scene);
  expect(startsOf(scene)).toEqual([0]);
  const jolts = all.slice(1, -1).map((frame) => {
    const [before, now, after] = [-1, 0, 1].map((by) => view.view(frame + by));
    const expected = now.eye.map((value, axis) => 2 * value - before.eye[axis]);
    return gap(after.eye, expected) / gap(now.eye, view.camera(frame).target);
  });
  expect(Math.max(...jolts)).toBeLessThan(0.02);
  const range = (values) => Math.max(...values) - Math.min(...values);
  expect(range(all.map((frame) => Math.log(view.bone('頭', frame).height)))).toBeGreaterThan(0.6);
  expect(range(all.map((frame) => view.camera(frame).rotation[1]))).toBeGreaterThan(0.3);
});

describe('like another camera', () => {
  /** Shots of `length` frames that orbit by `orbit` degrees, to the left and the right in turn. */
  const cameraOf = ({ length, height, down, fov, orbit }) => {
    const keys = frames(0, 11).flatMap((shot) =>
      [0, 1].map((end) => {
        const [pitch, yaw] = [-down, (-1) ** shot * (20 + orbit * (end - 0.5))].map((angle) => (angle * Math.PI) / 180);
        const distance = -height / 2 / Math.tan((fov * Math.PI) / 360);
        return { frame: shot * length + end * (length - 1), values: [0, 15, 0, pitch, yaw, 0, distance, fov] };
      }),
    );
    return withTrack(EMPTY_PROJECT, SCENE_CLIP, trackWith('camera', '', keys));
  };
  const dance = withBeats(sceneWith([[model, swaying(1200)]]), 120);

  test.each([
    { length: 30, height: 24, down: -10, fov: 50, orbit: 30 },
    { length: 150, height: 9, down: 20, fov: 18, orbit: 12 },
  ])('takes its pace, size, angle, lens and move: %o', (liked) => {
    const scene = directed(dance, { like: styleOfCamera(cameraOf(liked)) });
    const [view, all] = [watch(scene), frames(0, 240).map((step) => 5 * step)];
    const near = (value, wanted, factor) =>
      expect(Math.abs(Math.log(value / wanted)), `${value}`).toBeLessThan(Math.log(factor));
    near(median(lengthsOf(scene)), liked.length, 1.55);
    near(median(all.map((frame) => view.bone('頭', frame).height)), liked.height, 1.3);
    near(median(all.map((frame) => (-view.camera(frame).rotation[0] * 180) / Math.PI)), liked.down, 1.8);
    near(median(all.map((frame) => view.camera(frame).fov)), liked.fov, 1.15);
    const orbits = shotsOf(scene.project).map(
      ({ first, last }) => view.camera(last).rotation[1] - view.camera(first).rotation[1],
    );
    near(median(orbits.map((orbit) => (Math.abs(orbit) * 180) / Math.PI)), liked.orbit, 1.6);
    expect(keysOf(scene).values.filter((value, at) => at % 8 === 5 && Math.abs(value) > 0.02)).toHaveLength(0);
  });

  test('a camera that never cuts gives one take, and a single key gives an error', () => {
    const like = styleOfCamera(
      directed(withBeats(sceneWith([[model, swaying(900)]]), 120), { style: 'one-take' }).project,
    );
    expect(startsOf(directed(sample, { like }))).toEqual([0]);
    const still = withTrack(
      EMPTY_PROJECT,
      SCENE_CLIP,
      trackWith('camera', '', [{ frame: 0, values: [0, 10, 0, 0, 0, 0, -45, 30] }]),
    );
    expect(() => styleOfCamera(still)).toThrow('no style to follow');
    expect(() => styleOfCamera(EMPTY_PROJECT)).toThrow('no camera keys');
  });
});

describe('a trio', () => {
  const standing = (x, z) => trackWith('bone', '全ての親', [boneKey(0, [x, 0, z])]);
  const line = sceneWith([-11, 0, 11].map((x) => [model, swaying(1200), standing(x, x === 0 ? -2 : 0)]));
  const ids = line.project.actors.map(({ id }) => id);
  const parts = [[0], [2], [1, 2], [0, 1, 2]];
  const singers = parts.map((part, at) => ({
    start: 120 + 240 * at,
    end: 360 + 240 * at,
    actors: part.map((n) => ids[n]),
  }));
  const trio = withFields(withBeats(line, 120), { singers });
  const steps = frames(0, 400).map((step) => 3 * step);
  /** The frames on which a side of the picture runs through a head or a trunk, or a nearer dancer covers a head. */
  const spoiled = (scene) => {
    const view = watch(scene);
    return steps.filter((frame) => {
      const heads = ids.map((_, dancer) => ['頭', '上半身'].map((bone) => view.bone(bone, frame, dancer)));
      const isSliced = ({ x, y, height }) =>
        height > 0 && Math.abs(y) < 1 && (Math.abs(Math.abs(x) - 1) * height * 8) / 9 < 1;
      const { dancer, partners = [] } = shotAt(shotsOf(scene.project), frame);
      const isCovered = ([head], at) =>
        [dancer, ...partners].includes(ids[at]) &&
        heads.some(
          ([other]) =>
            other.height > 0 &&
            other.height < head.height &&
            Math.hypot(((other.x - head.x) * 16) / 9, other.y - head.y) * other.height < 4,
        );
      return !isInsert(scene, frame) && (heads.flat().some(isSliced) || heads.some(isCovered));
    });
  };

  test('is filmed in singles, two-shots and group shots of whoever sings, with nobody sliced or hidden', () => {
    const scene = directed(trio, { pace: 'fast' });
    const [view, shots] = [watch(scene), shotsOf(scene.project)];
    expect(new Set(shots.map(({ partners = [] }) => partners.length + 1))).toEqual(new Set([1, 2, 3]));
    parts.forEach((part, at) => {
      const sung = steps.filter(
        (frame) => frame >= singers[at].start + 15 && frame < singers[at].end - 15 && !isInsert(scene, frame),
      );
      expect(sung.filter((frame) => !part.some((dancer) => view.bone('頭', frame, dancer).inside))).toEqual([]);
      const alone = sung.filter((frame) =>
        [0, 1, 2].every((dancer) => part.includes(dancer) || !view.bone('頭', frame, dancer).inside),
      );
      if (part.length === 1) expect(alone.length).toBeGreaterThan(0.5 * sung.length);
      const isOfSingers = ({ dancer, partners = [] }) =>
        [dancer, ...partners].every((id) => singers[at].actors.includes(id));
      expect(sung.filter((frame) => isOfSingers(shotAt(shots, frame))).length).toBeGreaterThan(0.6 * sung.length);
    });
    expect(spoiled(scene)).toEqual([]);
  });

  test('is not sliced in one take, or when only the middle dancer is filmed', () => {
    expect(spoiled(directed(trio, { style: 'one-take' }))).toEqual([]);
    const solo = directed(trio, { actor: ids[1] });
    expect(shotsOf(solo.project).filter(({ dancer }) => dancer !== ids[1])).toEqual([]);
    expect(spoiled(solo)).toEqual([]);
  });
});
