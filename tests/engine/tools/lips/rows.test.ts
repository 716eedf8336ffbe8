import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faceParam } from '../../../../engine/document/face-schemas.ts';
import { selectClips } from '../../../../engine/document/selection.ts';
import { exportPose } from '../../../../engine/files/export/export-pose.ts';
import { mouthPoses } from '../../../../engine/playback/face/mouth-poses.ts';
import { copyKeys } from '../../../../engine/tools/keys/copy-keys.ts';
import { tappedSyllables } from '../../../../engine/tools/lips/tapped-syllables.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { InputError } from '../../../../formats/base/message.ts';
import { readVpd } from '../../../../formats/vpd/read-vpd.ts';
import { boneKey, edited, morphKey, sceneWith, trackWith } from '../../../support/scenes.ts';
import {
  actor,
  exportedClip,
  FACE,
  faceScene,
  furthest,
  keyed,
  line,
  morphOf,
  rowOf,
  shown,
  singing,
  span,
  withLayers,
} from './support.ts';

const row = 'syllables';
const times = (scene) => rowOf(scene).map(({ start, end }) => [start, end]);

const DANCE = faceScene(
  trackWith('bone', 'センター', [boneKey(0), boneKey(100, [1, 0, 0])]),
  trackWith('morph', 'あ', [morphKey(0, 0), morphKey(20, 0.8), morphKey(100, 0.1)]),
  trackWith('morph', '怒り', [morphKey(0, 0.6)]),
);
const LOOPED = withLayers(DANCE, [{ strips: [{ clip: actor, at: 15, loops: 3 }] }]);

const performed = (scene) =>
  [
    ['face.blink', { actor, range: [0, 300], perMinute: 60 }],
    ['expressions.place', { actor, expression: 'laugh', start: 60, end: 130 }],
    ['expressions.place', { actor, expression: 'sad', start: 130, end: 170 }],
    ['face.key', { actor, frame: 45, leadIn: 2, morphs: [{ morph: morphOf('あ'), weight: 0.25 }] }],
  ].reduce((next, [id, params]) => edited(next, id, params), singing(line('まあいわん うえお'), scene));

test.each([
  ['a dance', DANCE],
  ['a moved loop', LOOPED],
])('on %s, a weight set under a syllable plays, and exports, flattening and baking change nothing', (_, start) => {
  const scene = performed(start);
  const weight = shown(scene);
  expect(weight('あ', 45)).toBeCloseTo(0.25, 5);
  expect(furthest(weight, keyed(exportedClip(scene)))).toBeLessThan(0.002);
  const baked = edited(scene, 'face.toKeys', { actor });
  expect(baked.project.actors[0].face).toBeUndefined();
  expect(furthest(weight, shown(baked))).toBeLessThan(0.002);
  const flat = edited(scene, 'layers.flatten', { actor });
  expect(rowOf(flat)).toBe(rowOf(scene));
  expect(furthest(weight, shown(flat))).toBeLessThan(0.002);
  const { morphs } = readVpd(exportPose(scene.project, scene.models, { frame: 64 }).bytes).pose;
  for (const name of ['う', 'あ', '笑い', '怒り'])
    expect(morphs.find((each) => each.name === name)?.weight ?? 0).toBeCloseTo(weight(name, 64), 3);
});

test.each([
  ['a dance', DANCE],
  ['a moved loop', LOOPED],
])('on %s, morph keys pasted under syllables play, unless they come with a dance', (_, start) => {
  const scene = singing(line('いいいいいいいい'), start);
  const pasted = (...tracks) => {
    const { project } = faceScene(trackWith('morph', 'あ', [morphKey(0, 0.9), morphKey(6, 0.3)]), ...tracks);
    const copied = copyKeys({ project, selection: selectClips(project, [actor]) });
    return shown(edited(scene, 'keys.paste', { copied, actor, frame: 40 }));
  };
  const alone = pasted();
  expect([39, 40, 43, 46, 47].map((frame) => Number(alone('あ', frame).toFixed(2)))).toEqual([0, 0.9, 0.6, 0.3, 0]);
  expect(pasted(trackWith('bone', 'センター', [boneKey(0)]))('あ', 43)).toBe(0);
});

test('Clear also keeps away the mouth of an expression that a keyed vowel was hiding', () => {
  const open = faceScene(trackWith('morph', 'あ', [morphKey(0, 1)]));
  const expression = { name: 'grin', morphs: [{ name: 'い', weight: 0.5 }] };
  const scene = edited(open, 'expressions.place', { actor, expression, start: 10, end: 60 });
  const cleared = shown(edited(scene, 'face.clear', { actor, frame: 30 }));
  expect([shown(scene)('い', 30), cleared('あ', 30), cleared('い', 30), cleared('い', 45)]).toEqual([0, 0, 0, 0]);
});

test('mirroring the whole scene winks with the other eye', () => {
  const scene = edited(faceScene(), 'expressions.place', { actor, expression: 'wink', start: 10, end: 60 });
  const mirrored = edited(scene, 'keys.mirror', { whole: true });
  expect(mirrored.project.actors[0].face.expressions[0].expression).toBe('winkRight');
  expect(edited(mirrored, 'keys.mirror', { whole: true }).project.actors[0].face).toEqual(scene.project.actors[0].face);
});

test('inserted and removed frames move the blocks as they move the keys', () => {
  const scene = performed(DANCE);
  const longer = edited(scene, 'frames.insert', { frame: 10, count: 7 });
  const [before, after] = [shown(scene), shown(longer)];
  expect(
    furthest(
      (name, frame) => before(name, frame + 20),
      (name, frame) => after(name, frame + 27),
      250,
    ),
  ).toBeLessThan(0.002);
  expect(times(edited(singing(line('あいう')), 'frames.remove', { frame: 35, count: 17 }))).toEqual([
    [30, 35],
    [35, 43],
  ]);
});

test('lip keys are read back as the syllables that made them, also where え is mixed, and then go', () => {
  const withoutE = { ...FACE, morphs: FACE.morphs.filter(({ name }) => name !== 'え') };
  const sung = line('あかまえい おもうう');
  for (const model of [FACE, withoutE]) {
    const keys = exportedClip(singing(sung, sceneWith([[model]])));
    const read = edited(sceneWith([[model, ...keys.tracks.values()]]), 'syllables.fromKeys', {
      actor,
      range: [0, 500],
    });
    const described = ({ start, vowel, onset }) => [start, vowel, onset];
    expect(rowOf(read).map(described)).toEqual(sung.map(described));
    const moved = edited(read, 'blocks.move', { actor, row, blocks: [...rowOf(read).keys()], by: 150 });
    expect([32, 182].map((frame) => shown(moved)('あ', frame) > 0)).toEqual([false, true]);
  }
  expect(() => edited(faceScene(), 'syllables.fromKeys', { actor, range: [0, 9] })).toThrow('no keys');
});

test('a second fill replaces only its own frames, and syllables before frame 0 are reported', () => {
  const scene = singing(line('ら', 42, 6), singing(line('あいう')));
  expect(
    rowOf(scene)
      .map(({ text }) => text)
      .join(''),
  ).toBe('あいらいう');
  expect(new Set(rowOf(scene).map(({ passage }) => passage)).size).toBe(1);
  const empty = { ...faceScene(), selection: new Map() };
  const early = runEdit('syllables.fill', { actor, syllables: line('あいう'), offset: -45 }, empty, empty.models);
  expect([times(early), early.notes[0].text]).toEqual([
    [
      [0, 5],
      [5, 15],
    ],
    '1 syllable before frame 0 was left out.',
  ]);
});

test("a dragged syllable takes its neighbours' edges along, stops at their last frame, and jumps to a free place", () => {
  const moved = (by) => times(edited(singing(line('あいう')), 'blocks.move', { actor, row, blocks: [1], by }));
  expect(moved(4)).toEqual([
    [30, 44],
    [44, 54],
    [54, 60],
  ]);
  expect(moved(15)).toEqual([
    [30, 49],
    [49, 59],
    [59, 60],
  ]);
  expect(moved(100)).toEqual([
    [30, 40],
    [50, 60],
    [140, 150],
  ]);
});

test('any run of edits leaves a row that can be saved, with one pose a frame, and moving loses no syllable', () => {
  const step = fc.record({
    id: fc.constantFrom('move', 'copy', 'trim', 'split'),
    block: fc.nat(7),
    other: fc.nat(7),
    by: fc.integer({ min: -40, max: 40 }),
    edge: fc.constantFrom('start', 'end'),
  });
  const check = (steps) => {
    let scene = singing(line('あまいわ んおうえ', 20, 3.37));
    for (const { id, block, other, by, edge } of steps) {
      const count = rowOf(scene).length;
      try {
        scene = edited(scene, `blocks.${id}`, { actor, row, block, blocks: [block, other], by, edge, frame: 40 + by });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      expect(rowOf(scene).length).toBeGreaterThanOrEqual(count);
      expect(faceParam.safeParse(scene.project.actors[0].face).success).toBe(true);
      expect(mouthPoses(rowOf(scene)).every(({ frame }, at, all) => at === 0 || frame > all[at - 1].frame)).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 10, maxLength: 20 }), check), { seed: 3, numRuns: 60 });
});

test('a tapped syllable lasts to the next tap, as long as its key is held, or briefly before a rest', () => {
  const [syllable] = line('あ');
  const taps = [
    [0, 2],
    [8, 10],
    [16, 18],
    [24, 26, true],
    [60, 90],
    [110, 112],
  ].map(([down, up, endsLine = false]) => ({ syllable, down, up, endsLine }));
  expect(tappedSyllables(taps).map(({ end }) => end)).toEqual([8, 16, 24, 36, 90, 122]);
});

test('a dancer with nothing but syllables is exported with the five vowels and no other keys', () => {
  const { project } = singing(line('あいうえお'));
  const clip = exportedClip({ project, models: new Map() });
  expect([...clip.tracks.values()].map(({ name }) => name).sort()).toEqual([...'あいうえお']);
  expect(furthest(keyed(clip), shown(singing(line('あいうえお'))))).toBeLessThan(0.002);
});

test('a clip that is edited alone is keyed in its own time, and the face stays as it is', () => {
  const scene = { ...singing(line('あいう'), LOOPED), selection: new Map() };
  const params = { actor, frame: 35, morphs: [{ morph: morphOf('あ'), weight: 0.25 }] };
  const { project } = runEdit('face.key', params, scene, scene.models, { alone: [actor] });
  expect(keyed(project.clips.get(actor))('あ', 35)).toBe(0.25);
  expect([project.actors[0].layers.length, project.actors[0].face]).toEqual([1, scene.project.actors[0].face]);
});

test('a vowel that is keyed under syllables is an ordinary key, which outlives them and gives way to new ones', () => {
  const sung = singing(line('いいいいい'));
  const scene = edited(sung, 'face.vowel', { actor, frame: 52, leadIn: 2, vowel: 'a' });
  expect([scene.project.actors[0].layers.length, shown(scene)('あ', 52), shown(scene)('い', 52)]).toEqual([1, 1, 0]);
  expect(furthest(shown(scene), shown(sung), 48)).toBeLessThan(0.001);
  expect(shown(scene)('い', 72)).toBe(shown(sung)('い', 72));
  const bare = shown(edited(scene, 'blocks.remove', { actor, row, blocks: [0, 1, 2, 3, 4] }));
  const weights = [...'あい'].flatMap((name) => span(0, 120).map((frame) => bare(name, frame)));
  expect([Math.min(...weights), Math.max(...weights), bare('あ', 80), bare('い', 80), bare('い', 30)]).toEqual([
    0, 1, 0, 0, 0,
  ]);
  expect(furthest(shown(singing(line('いいいいい'), scene)), shown(sung))).toBeLessThan(0.001);
  const unkeyed = edited(scene, 'keys.delete', {}, selectClips(scene.project, [actor]));
  expect(furthest(shown(unkeyed), shown(sung))).toBe(0);
});

test('a face that is cleared under an expression stays clear until the block fades', () => {
  const laughing = edited(faceScene(), 'expressions.place', { actor, expression: 'laugh', start: 20, end: 80 });
  const weight = shown(edited(laughing, 'face.clear', { actor, frame: 40, leadIn: 3 }));
  expect([30, 40, 70, 90].map((frame) => weight('笑い', frame))).toEqual([1, 0, 0, 0]);
});

test('reading lip keys a second time keeps the syllables that are there', () => {
  const keys = exportedClip(singing([...line('あい', 30), ...line('うえ', 130), ...line('おあ', 230)]));
  const read = (scene, range) => edited(scene, 'syllables.fromKeys', { actor, range });
  const all = read(read(faceScene(...keys.tracks.values()), [100, 200]), [0, 300]);
  expect(
    rowOf(all)
      .map(({ text }) => text)
      .join(''),
  ).toBe('あいうえおあ');
  expect(() => read(all, [0, 300])).toThrow('no keys');
});

test('a second take of the same lyrics or score replaces the first, and spares the next line', () => {
  const take = (scene, text, start, from, length) =>
    edited(scene, 'syllables.fill', {
      actor,
      lyrics: 'words',
      syllables: line(text, start, length).map((each, at) => ({ ...each, place: from + at })),
    });
  const texts = (scene) =>
    rowOf(scene)
      .map(({ text }) => text)
      .join('');
  const both = take(take(faceScene(), 'かきく', 30, 0), 'さしす', 65, 3);
  expect(texts(take(both, 'かきく', 41, 0))).toBe('かきくさしす');
  expect(texts(take(both, 'さしす', 61, 3, 4))).toBe('かきくさしす');
  expect(times(singing(line('あいう', 45), singing(line('あいう'))))[0]).toEqual([45, 55]);
});

test("giving a motion to another model gives it the syllables, and leaves each model's mouth", () => {
  const pair = edited(singing(line('あ'), sceneWith([[FACE], [FACE]])), 'mouth.change', {
    actor,
    shape: 'a',
    setting: { strength: 0.3 },
  });
  const [first, second] = edited(pair, 'actor.swapMotions', { from: actor, to: 'actor2' }).project.actors;
  expect([first.face.syllables, first.face.mouth.shapes, second.face.syllables, second.face.mouth]).toEqual([
    [],
    { a: { strength: 0.3 } },
    rowOf(pair),
    undefined,
  ]);
});
