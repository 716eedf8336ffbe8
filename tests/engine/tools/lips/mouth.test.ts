import { expect, test } from 'vitest';
import { withActor } from '../../../../engine/document/actors.ts';
import { countKeys } from '../../../../engine/document/clip.ts';
import { readMotion } from '../../../../engine/files/vmd/vmd-to-clips.ts';
import { guessedShapes } from '../../../../engine/playback/face/mouth-shapes.ts';
import { bareModel } from '../../../../renderer/editor/workers/bare-models.ts';
import { corpusBytes, hasCorpus } from '../../../support/corpus.ts';
import { lipFigures, PEOPLES_LIPS } from '../../../support/lip-figures.ts';
import { vertexMorph } from '../../../support/models.ts';
import { edited, morphKey, sceneWith, trackWith } from '../../../support/scenes.ts';
import {
  actor,
  exportedClip,
  FACE,
  faceScene,
  keyed,
  line,
  opening,
  rowOf,
  shown,
  singing,
  span,
  VOWELS,
} from './support.ts';

const least = (weight, first, last) => Math.min(...span(first, last).map((frame) => opening(weight, frame)));

test('each vowel is open a frame before it is heard, and the mouth is shut outside the line', () => {
  const weight = shown(singing(line('あいうえお')));
  VOWELS.forEach((name, at) => {
    expect(weight(name, 29 + 10 * at)).toBeGreaterThan(0.55);
    for (const frame of span(29 + 10 * at, 37 + 10 * at)) expect(opening(weight, frame)).toBe(weight(name, frame));
  });
  expect([27, 81].map((frame) => opening(weight, frame))).toEqual([0, 0]);
  expect([28, 80].every((frame) => opening(weight, frame) > 0)).toBe(true);
});

test.each([
  ['あま', 0, 0],
  ['あば', 0, 0],
  ['あぴ', 0, 0],
  ['ああ', 0.1, 0.3],
  ['あか', 0.1, 0.3],
  ['あき', 0.5, 1],
])('between the syllables of %s the opening falls to between %f and %f', (text, low, high) => {
  const lowest = least(shown(singing(line(text))), 31, 41);
  expect(lowest).toBeGreaterThanOrEqual(low);
  expect(lowest).toBeLessThanOrEqual(high);
});

test('ん is shut throughout, わ passes through う, and a rest closes the mouth', () => {
  const weight = shown(singing(line('あんあわ あ')));
  expect(span(39, 47).map((frame) => opening(weight, frame))).toEqual(Array(9).fill(0));
  expect(weight('う', 57)).toBeGreaterThan(0.4);
  expect(opening(weight, 74)).toBe(0);
});

test('the lips still close between syllables of three frames', () => {
  const weight = shown(singing(line('まままま', 30, 3)));
  for (const start of [33, 36, 39])
    expect([opening(weight, start - 2), weight('あ', start - 1) > 0.4]).toEqual([0, true]);
});

test('strengths vary below 1, and a long note eases off', () => {
  const weight = shown(singing([...line('かかかかかかかか'), ...line('あ', 120, 90)]));
  const peaks = span(0, 7).map((at) => weight('あ', 29 + 10 * at));
  expect(Math.max(...peaks) - Math.min(...peaks)).toBeGreaterThan(0.08);
  expect(Math.max(...peaks)).toBeLessThan(0.9);
  expect(weight('あ', 200) / weight('あ', 119)).toBeCloseTo(0.62, 1);
});

test('a row takes the place of lip keys from its first syllable to its last, and gives them back', () => {
  const dance = faceScene(trackWith('morph', 'お', [morphKey(0, 0.5)]));
  const verses = singing(line('い', 250), singing([...line('あ'), ...line('あ', 150)], dance));
  expect([10, 35, 100, 200, 255, 300].map((frame) => shown(verses)('お', frame))).toEqual([0.5, 0, 0, 0.5, 0, 0.5]);
  expect(edited(verses, 'blocks.remove', { actor, row: 'syllables', blocks: [0, 1, 2] }).project).toEqual(
    dance.project,
  );
});

const modelWith = (morphs) => ({
  ...FACE,
  morphs: Object.entries(morphs).map(([name, drop]) => vertexMorph(name, [0], [0, -drop, 0])),
});
const morphsOf = (model, shape) => [...guessedShapes(model)[shape].morphs].map(([index]) => model.morphs[index].name);

test('a mouth is guessed from the names and the sizes of its morphs, alike in a worker', () => {
  const miku = modelWith({ あ: 0.3, い: 0.1, う: 0.1, お: 0.2 });
  expect(morphsOf(miku, 'e')).toEqual(['あ', 'い']);
  expect(morphsOf(modelWith({ Fcl_MTH_A: 0.3, Fcl_MTH_I: 0.1 }), 'i')).toEqual(['Fcl_MTH_I']);
  expect(morphsOf(modelWith({ あ: 0.3, い: 0, え: 0.1 }), 'i')).toEqual(['え']);
  const [wide, faint] = [2, 0.03].map((drop) => guessedShapes(modelWith({ あ: drop })).a.strength);
  expect([wide, faint].map((strength) => Math.round(10 * strength))).toEqual([5, 8]);
  expect(guessedShapes(bareModel(miku))).toEqual(guessedShapes(miku));
});

test("the user's mouth shape holds for that model file only", () => {
  const scene = edited(singing(line('あ')), 'mouth.change', {
    actor,
    shape: 'a',
    setting: { morph: 'ワ', strength: 0.4 },
  });
  expect([shown(scene)('ワ', 29), shown(scene)('あ', 29)]).toEqual([Math.fround(0.4), 0]);
  const replaced = { ...scene, project: withActor(scene.project, actor, { asset: undefined }) };
  expect(keyed(exportedClip(replaced))('あ', 29)).toBeCloseTo(0.7);
});

test('four minutes of quick syllables stay far below the 20,000 morph keys of MMD', () => {
  const scene = singing(line('まわたりのひかぼうえんあいおら '.repeat(90), 0, 5));
  expect(countKeys(exportedClip(scene), ['morph'])).toBeLessThan(6000);
});

test.skipIf(!hasCorpus)("on the syllables that people keyed, the mouth's timing and strength lie within theirs", () => {
  const LAST = 3000;
  const clips = PEOPLES_LIPS.map((path) => readMotion(corpusBytes(path), path).model);
  const theirs = clips.map((clip) => lipFigures(clip, LAST));
  for (const clip of clips) {
    const lips = [...clip.tracks.values()].filter(({ kind }) => kind === 'morph');
    const read = rowOf(edited(sceneWith([[FACE, ...lips]]), 'syllables.fromKeys', { actor, range: [0, LAST] }));
    const ours = lipFigures(exportedClip(singing(read.map((each) => ({ ...each, strength: 1 })))), LAST);
    for (const [name, [, median]] of Object.entries(ours)) {
      const medians = theirs.map((figures) => figures[name][1]);
      expect([name, median >= Math.min(...medians), median <= Math.max(...medians)]).toEqual([name, true, true]);
    }
  }
});
