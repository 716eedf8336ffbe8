import { describe, expect, test } from 'vitest';
import { clearanceOf } from '../../../../../engine/tools/camera/framing/scenery.ts';
import { emptyVertices } from '../../../../../formats/pmx/model.ts';
import { hasCorpus } from '../../../../support/corpus.ts';
import { bone, material, tinyModel } from '../../../../support/models.ts';
import { edited, gap, sceneWith, switchKey, trackWith } from '../../../../support/scenes.ts';
import { frames, keysOf, median, openCorpus, openSample, sized, startsOf, watch } from '../support.ts';
import { dancing, directed, expectWatchable, isInsert, lengthsOf, withBeats } from './support.ts';

const sample = await openSample('dance.vmd');
const [{ model }] = sample.models.values();

test.each([
  ['classic', 'medium', 1920, 1080],
  ['dynamic', 'fast', 1920, 1080],
  ['calm', 'slow', 1920, 1080],
  ['dynamic', 'medium', 1080, 1920],
  ['one-take', 'fast', 1080, 1920],
])('%s and %s at %i x %i', (style, pace, width, height) => {
  expectWatchable(directed(sized(sample, width, height), { style, pace }), 2);
});

test('the same seed gives the same keys, and another gives others', () => {
  const [first, again, other] = [7, 7, 8].map((seed) => keysOf(directed(sample, { seed })));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.each([
  [88, 7],
  [127.3, 3],
  [164, 0],
])('with no song, a bounce at %d a minute gives the beat', (bpm, first) => {
  const period = 1800 / bpm;
  const bounce = dancing(1500, (frame) => [0, Math.abs(Math.sin((Math.PI * (frame - first)) / period)) - 1, 0]);
  const scene = directed(sceneWith([[model, bounce]]));
  expect(1800 / scene.grid.framesPerBeat).toBeCloseTo(bpm, 1);
  for (const cut of startsOf(scene).slice(1)) {
    expect(Math.abs(first + (Math.round((2 * (cut - first)) / period) * period) / 2 - cut)).toBeLessThanOrEqual(1);
  }
});

test('it cuts mostly on bars, and faster where the song is strong', () => {
  const swaying = withBeats(sceneWith([[model, dancing(2400, (frame) => [2 * Math.sin(frame / 5), 0, 0])]]), 120, 0.2);
  const scene = directed(swaying, { strength: frames(0, 2400).map((frame) => (frame < 1206 ? 0.3 : 1)) });
  const cuts = startsOf(scene).slice(1);
  expect(cuts.filter((cut) => cut % 15 !== 6 && cut % 15 !== 14)).toEqual([]);
  expect(cuts.filter((cut) => cut % 15 === 6).length).toBeGreaterThan(0.85 * cuts.length);
  expect(cuts).toContain(1206);
  const quiet = cuts.filter((cut) => cut < 1206);
  expect(cuts.length - quiet.length).toBeGreaterThan(1.7 * quiet.length);
  const betweenShots = quiet.filter((cut) => !isInsert(scene, cut) && !isInsert(scene, cut - 1));
  expect(betweenShots.filter((cut) => cut % 60 === 6).length).toBeGreaterThan(0.8 * betweenShots.length);
});

test('it goes wide for travel and jumps, and close when the dancer is calm', () => {
  const kindAt = (frame) => Math.floor(frame / 240) % 3;
  const at = (frame) => [
    kindAt(frame) === 1 ? 14 * Math.sin((Math.PI * frame) / 60) : 0,
    kindAt(frame) === 2 ? 4 * Math.abs(Math.sin((Math.PI * frame) / 15)) : 0,
    0,
  ];
  const moving = { ...dancing(2160, at), name: '全ての親' };
  const { view, all } = expectWatchable(directed(withBeats(sceneWith([[model, moving]]), 120)), 3);
  const [calm, travel, jumps] = [0, 1, 2].map((kind) =>
    median(all.filter((frame) => kindAt(frame) === kind).map((frame) => view.bone('頭', frame).height)),
  );
  expect(calm).toBeLessThan(12);
  expect(Math.min(travel, jumps)).toBeGreaterThan(19);
});

test('a range and locked shots leave the rest as it was', () => {
  const first = directed(withBeats(sample, 120));
  const [, , from, to] = startsOf(first);
  const locked = edited(edited(first, 'shots.lock', { frame: from, locked: true }), 'shots.name', {
    frame: from,
    name: 'kept',
  });
  const again = directed(locked, { seed: 2, pace: 'fast' });
  expect(keysOf(again, from, to - 1)).toEqual(keysOf(first, from, to - 1));
  expect(again.project.shots.filter(({ locked }) => locked)).toMatchObject([{ frame: from, name: 'kept' }]);
  expect(keysOf(again, to)).not.toEqual(keysOf(first, to));
  expect(() => directed(locked, { range: [from, to - 1] })).toThrow('locked');

  const part = directed(first, { seed: 3, range: [200, 400] });
  const [was, is] = [watch(first), watch(part)];
  const changed = frames(0, 600).filter((frame) => gap(was.view(frame).eye, is.view(frame).eye) > 0.3);
  expect([changed[0], changed.at(-1)]).toEqual([210, 389]);
  expect(startsOf(part).filter((cut) => cut % 15 !== 0 && cut % 15 !== 8)).toEqual([]);
});

test('another take changes one shot, and differently each time', () => {
  const first = directed(sample);
  const [, , from, to] = startsOf(first);
  const again = (scene) => edited(scene, 'shots.take', { frame: from + 1 });
  const takes = [first, again(first), again(again(first))];
  for (const take of takes) {
    expectWatchable(take, 10);
    expect([keysOf(take, 0, from - 1), keysOf(take, to), startsOf(take)]).toEqual([
      keysOf(first, 0, from - 1),
      keysOf(first, to),
      startsOf(first),
    ]);
  }
  expect(new Set(takes.map((take) => watch(take).view(from).eye.join())).size).toBe(3);
  expect(() => again(edited(first, 'shots.lock', { frame: from, locked: true }))).toThrow('Shot 3 is locked');
});

/** A wall across the stage, 25 units in front of the dancer and facing the audience. */
function wall(flags = 0) {
  const positions = Float32Array.of(-300, -9, -25, -300, 300, -25, 300, 300, -25, 300, -9, -25);
  return tinyModel({
    bones: [bone('wall')],
    vertices: { ...emptyVertices(4), positions },
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    materials: [material({ indexCount: 6, flags })],
  });
}

test('a wall stops the view from the side that is drawn, and the camera stays inside it', () => {
  const clear = (flags, from, eye) => {
    const { project, models } = sceneWith([[wall(flags)]]);
    return clearanceOf(project, models)(from, eye, 0);
  };
  expect([clear(0, [0, 9, 0], [0, 9, -50]), clear(0, [0, 9, 0], [900, 9, -50])]).toEqual([0.5, 1]);
  expect([clear(0, [0, 9, -50], [0, 9, 0]), clear(1, [0, 9, -50], [0, 9, 0])]).toEqual([1, 0.5]);
  const swaying = dancing(600, (frame) => [2 * Math.sin(frame / 5), 0, 0]);
  const furthest = (style, ...stage) => {
    const view = watch(directed(sceneWith([[model, swaying], ...stage]), { style }));
    return Math.min(...frames(0, 600).map((frame) => view.view(frame).eye[2]));
  };
  for (const style of ['classic', 'one-take']) {
    expect(furthest(style)).toBeLessThan(-40);
    expect(furthest(style, [wall()])).toBeGreaterThan(-25);
  }
});

test('of two dancers, whoever is shown is filmed', () => {
  const standing = (x) => ({ ...dancing(600, () => [x, 0, 0]), name: '全ての親' });
  const shown = (first) => trackWith('visibility', '', [switchKey(0, first), switchKey(307, !first)]);
  const pair = sceneWith([
    [model, standing(-4), shown(true)],
    [model, standing(4), shown(false)],
  ]);
  for (const style of ['classic', 'one-take']) {
    const scene = directed(pair, { style });
    const view = watch(scene);
    const isLost = (frame) => !view.bone(isInsert(scene, frame) ? '左足首' : '頭', frame, frame < 307 ? 0 : 1).inside;
    expect(frames(0, 600).filter(isLost)).toEqual([]);
  }
});

test('it says what is missing', () => {
  expect(() => directed(sceneWith([[wall()]]))).toThrow('no dancer');
  expect(() => directed(sceneWith([[model]]))).toThrow('nothing to film');
  expect(() => directed(sample, { range: [0, 900_000] })).toThrow('shorter range');
});

describe.skipIf(!hasCorpus)('on real dances', () => {
  test.each([
    ['models/初音ミク/初音ミク.pmx', 'motions/Classic.vmd'],
    ['projects/UserFile/Model/鏡音リン.pmd', 'motions/wavefile/wavefile_v2.vmd'],
    ['models/low_miku/miku.pmd', 'motions/tokino_kakera/tokino_kakera.vmd'],
    ['projects/UserFile/Model/カイト.pmd', 'motions/kishimen.vmd'],
  ])(
    '%s with %s falls in the range of cameras made by hand',
    async (...paths) => {
      const scene = directed(await openCorpus(...paths));
      const { view, all } = expectWatchable(scene, 7);
      const between = (value, low, high) => expect([value > low, value < high], String(value)).toEqual([true, true]);
      const lengths = lengthsOf(scene);
      const sorted = lengths.toSorted((a, b) => a - b);
      const [short, long] = [0.1, 0.9].map((share) => sorted[Math.floor(share * sorted.length)]);
      expect(long / short).toBeGreaterThanOrEqual(3);
      const isRun = (_, at) =>
        at > 3 && Math.max(...lengths.slice(at - 4, at + 1)) < 1.1 * Math.min(...lengths.slice(at - 4, at + 1));
      expect(lengths.filter(isRun)).toEqual([]);
      between(all.filter((frame) => isInsert(scene, frame)).length / all.length, 0.02, 0.1);
      between(median(lengths) / 30, 1.1, 12);
      between(median(all.map((frame) => view.bone('頭', frame).height)), 7, 22);
      between(all.filter((frame) => view.view(frame).forward[2] > 0.5).length / all.length, 0.85, 1.01);
    },
    60_000,
  );
});
