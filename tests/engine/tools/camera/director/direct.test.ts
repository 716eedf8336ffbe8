import { describe, expect, test } from 'vitest';
import { cutFrames } from '../../../../../engine/playback/scene/cuts.ts';
import { cameraTrack, shotsOf } from '../../../../../engine/playback/scene/shots.ts';
import { direct } from '../../../../../engine/tools/camera/director/direct.ts';
import { danceEnd } from '../../../../../engine/tools/camera/framing/performance.ts';
import { clearanceOf } from '../../../../../engine/tools/camera/framing/scenery.ts';
import { beatOfFrame, frameOfBeat } from '../../../../../engine/tools/music/beat-grid.ts';
import { emptyVertices } from '../../../../../formats/pmx/model.ts';
import { hasCorpus } from '../../../../support/corpus.ts';
import { bone, material, tinyModel } from '../../../../support/models.ts';
import { boneKey, edited, gap, sceneWith, switchKey, trackWith } from '../../../../support/scenes.ts';
import { frames, keysOf, median, openCorpus, openSample, sized, startsOf, watch } from '../support.ts';

const sample = await openSample('dance.vmd');
const [{ model }] = sample.models.values();
const directed = (scene, options?) => ({ ...scene, ...direct(scene.project, scene.models, options) });
const withBeats = (scene, bpm, first = 0) => ({
  ...scene,
  project: { ...scene.project, beats: { bpm, first, beatsPerBar: 4 } },
});
const lengthsOf = ({ project }) => shotsOf(project).map(({ first, last }) => (last - first + 1) / 30);
const dancing = (last, at) =>
  trackWith(
    'bone',
    'センター',
    frames(0, last).map((frame) => boneKey(frame, at(frame))),
  );
const BODY = ['頭', '首', '上半身', '下半身', '左ひざ', '右ひざ', '左足首', '右足首'];

/** The conditions that every directed camera meets. */
function expectWatchable(scene, step = 1) {
  const [view, all] = [watch(scene), frames(0, danceEnd(scene.project)).filter((frame) => frame % step === 0)];
  const broken = all.filter((frame) => {
    const { eye } = view.view(frame);
    return !view.bone('頭', frame).inside || eye[1] < 0.4 || BODY.some((name) => gap(eye, view.place(name, frame)) < 4);
  });
  expect(broken).toEqual([]);
  // Every cut is sharp enough to be found again in the exported keys.
  expect([0, ...cutFrames(cameraTrack(scene.project))]).toEqual(startsOf(scene));
  expect(keysOf(scene).values.filter((value, at) => at % 8 === 7 && !Number.isInteger(value))).toHaveLength(0);
  for (const cut of startsOf(scene).slice(1)) {
    expect(Math.abs(frameOfBeat(scene.grid, Math.round(beatOfFrame(scene.grid, cut))) - cut)).toBeLessThanOrEqual(0.5);
    const grown = view.bone('頭', cut).height / view.bone('頭', cut - 1).height;
    const turned = gap(view.view(cut).forward, view.view(cut - 1).forward);
    expect(Math.max(grown, 1 / grown) > 1.3 || turned > 0.5, `the cut at ${cut} is no jump cut`).toBe(true);
  }
  return { view, all };
}

test.each([
  ['classic', 'medium', 1920, 1080],
  ['dynamic', 'fast', 1920, 1080],
  ['calm', 'slow', 1920, 1080],
  ['dynamic', 'medium', 1080, 1920],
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
    expect(Math.abs(first + Math.round((cut - first) / period) * period - cut)).toBeLessThanOrEqual(1);
  }
});

test('it cuts mostly on bars, and faster where the song is strong', () => {
  const swaying = withBeats(sceneWith([[model, dancing(2400, (frame) => [2 * Math.sin(frame / 5), 0, 0])]]), 120, 0.2);
  const cuts = startsOf(
    directed(swaying, { strength: frames(0, 2400).map((frame) => (frame < 1206 ? 0.3 : 1)) }),
  ).slice(1);
  expect(cuts.filter((cut) => cut % 15 !== 6)).toEqual([]);
  expect(cuts).toContain(1206);
  const quiet = cuts.filter((cut) => cut < 1206);
  expect(cuts.length - quiet.length).toBeGreaterThan(1.7 * quiet.length);
  expect(quiet.filter((cut) => cut % 60 === 6).length).toBeGreaterThan(0.8 * quiet.length);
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
  expect(startsOf(part).filter((cut) => cut % 15 !== 0)).toEqual([]);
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
  const furthest = (...stage) => {
    const view = watch(directed(sceneWith([[model, swaying], ...stage])));
    return Math.min(...frames(0, 600).map((frame) => view.view(frame).eye[2]));
  };
  expect(furthest()).toBeLessThan(-40);
  expect(furthest([wall()])).toBeGreaterThan(-25);
});

test('of two dancers, whoever is shown is filmed', () => {
  const standing = (x) => ({ ...dancing(600, () => [x, 0, 0]), name: '全ての親' });
  const shown = (first) => trackWith('visibility', '', [switchKey(0, first), switchKey(307, !first)]);
  const view = watch(
    directed(
      sceneWith([
        [model, standing(-4), shown(true)],
        [model, standing(4), shown(false)],
      ]),
    ),
  );
  expect(frames(0, 600).filter((frame) => !view.bone('頭', frame, frame < 307 ? 0 : 1).inside)).toEqual([]);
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
      between(median(lengthsOf(scene)), 1.1, 12);
      between(median(all.map((frame) => view.bone('頭', frame).height)), 7, 22);
      between(all.filter((frame) => view.view(frame).forward[2] > 0.5).length / all.length, 0.85, 1.01);
    },
    60_000,
  );
});
