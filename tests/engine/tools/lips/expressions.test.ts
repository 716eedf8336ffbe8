import { expect, test } from 'vitest';
import { STARTER_EXPRESSIONS } from '../../../../engine/document/face.ts';
import { selectClips } from '../../../../engine/document/selection.ts';
import { expressionOn } from '../../../../engine/playback/face/starter-expressions.ts';
import { buildDancer } from '../../../../engine/sample/dancer/dancer.ts';
import { boneKey, cameraKey, edited, morphKey, sceneWith, trackWith, turn } from '../../../support/scenes.ts';
import { Y } from '../../playback/mixing/support.ts';
import {
  actor,
  exportedClip,
  FACE,
  faceScene,
  furthest,
  keyed,
  line,
  morphOf,
  shown,
  singing,
  span,
} from './support.ts';

const placed = (scene, expression, start, end) => edited(scene, 'expressions.place', { actor, expression, start, end });
const blinking = (scene, more) => edited(scene, 'face.blink', { actor, range: [0, 3000], seed: 1, ...more });
const blinksOf = (weight, last = 3000) =>
  span(1, last).filter((frame) => weight('まばたき', frame) > 0.9 && weight('まばたき', frame - 1) <= 0.9);

test('every starter expression is a different face on the built-in dancer', () => {
  const model = buildDancer();
  const faces = STARTER_EXPRESSIONS.map((name) => JSON.stringify([...expressionOn(model, name)]));
  expect(new Set([...faces, '[]']).size).toBe(STARTER_EXPRESSIONS.length + 1);
  expect(() => placed(faceScene(), 'winkRight', 0)).toThrow('none of the morphs');
});

test('a block fades in and out at its strength, takes over the brows, and crossfades into one that touches it', () => {
  const angry = faceScene(trackWith('morph', '怒り', [morphKey(0, 0.8)]));
  const one = edited(placed(angry, 'sad', 20, 80), 'expressions.change', {
    actor,
    blocks: [0],
    change: { fadeIn: 10, fadeOut: 20 },
  });
  expect([20, 25, 30, 60, 70, 80].map((frame) => shown(one)('困る', frame))).toEqual([0, 0.5, 1, 1, 0.5, 0]);
  expect([20, 40, 80].map((frame) => shown(one)('怒り', frame))).toEqual([0.8, 0, 0.8].map(Math.fround));
  const weak = edited(one, 'expressions.change', { actor, blocks: [0], change: { strength: 0.5 } });
  expect(shown(weak)('困る', 40)).toBe(0.5);
  const two = shown(placed(one, 'happy', 80, 120));
  expect([two('困る', 80), two('困る', 82), two('笑い', 82), two('怒り', 82)]).toEqual([1, 0.5, 0.5, 0]);
  expect(
    furthest(shown(one), shown(edited(one, 'blocks.split', { actor, row: 'expressions', frame: 50 }))),
  ).toBeLessThan(1e-6);
});

test("an expression's open mouth gives way to singing, from syllables or from keys, and a smile stays", () => {
  const sung = singing(line('あいう', 60));
  const [laughing, smiling] = ['laugh', 'smile'].map((name) => shown(placed(sung, name, 10, 200)));
  expect([30, 65, 77, 130].map((frame) => laughing('ワ', frame) > 0)).toEqual([true, false, false, true]);
  expect(smiling('にやり', 65)).toBeGreaterThan(0.4);
  expect(laughing('あ', 65)).toBe(shown(sung)('あ', 65));
  expect(shown(placed(faceScene(trackWith('morph', 'あ', [morphKey(0, 0.7)])), 'laugh', 0, 50))('ワ', 20)).toBe(0);
});

test('blinks give way to eyes that a block or a key closes later, also in an export, and come back', () => {
  const scene = blinking(faceScene(), { range: [0, 300], perMinute: 60 });
  const all = blinksOf(shown(scene), 300);
  const close = (from, frame, weight) =>
    edited(from, 'face.key', { actor, frame, leadIn: 3, morphs: [{ morph: morphOf('笑い'), weight }] });
  for (const closed of [placed(scene, 'happy', 100, 200), close(close(scene, 104, 1), 196, 0)]) {
    const weight = keyed(exportedClip(closed));
    expect(Math.max(...span(0, 300).map((frame) => weight('まばたき', frame) + weight('笑い', frame)))).toBeLessThan(
      1.002,
    );
    expect(blinksOf(weight, 300).filter((frame) => frame > 105 && frame < 190)).toEqual([]);
    expect(blinksOf(weight, 95)).toEqual(all.filter((frame) => frame <= 95));
  }
  expect(all.some((frame) => frame > 105 && frame < 190)).toBe(true);
  const reopened = edited(placed(scene, 'happy', 100, 200), 'blocks.remove', {
    actor,
    row: 'expressions',
    blocks: [0],
  });
  expect(blinksOf(shown(reopened), 300)).toEqual(all);
});

test("a downloaded motion's own blinks play as in MMD, and new blinks avoid a block's closed eyes", () => {
  const own = faceScene(
    ...['まばたき', '笑い'].map((name) =>
      trackWith('morph', name, [morphKey(0, 0.8), morphKey(20, 0.8), morphKey(22, 0)]),
    ),
  );
  expect(shown(blinking(own))('まばたき', 10)).toBeCloseTo(0.8);
  const { project } = blinking(placed(faceScene(), 'happy', 500, 1500));
  const keys = keyed(project.clips.get(actor));
  expect(blinksOf(keys).filter((frame) => frame > 505 && frame < 1490)).toEqual([]);
});

const EVENTS = span(1, 42).map((count) => 70 * count);
const turning = trackWith(
  'bone',
  '上半身',
  EVENTS.flatMap((frame, at) =>
    [-3, 3].map((side) => boneKey(frame + side, [0, 0, 0], turn(Y, (at % 2 ? 10 : -10) * side))),
  ),
);
const cutting = trackWith(
  'camera',
  '',
  EVENTS.flatMap((frame, at) => [
    cameraKey(frame - 1, { distance: at % 2 ? -20 : -50 }),
    cameraKey(frame, { distance: at % 2 ? -50 : -20 }),
  ]),
);

test.each([
  ['head turns', faceScene(turning)],
  ['cuts', sceneWith([[FACE]], cutting)],
])('blinks prefer %s, at the rate that was asked', (_, scene) => {
  const share = (blinks) =>
    blinks.filter((frame) => EVENTS.some((event) => Math.abs(frame - event) <= 3)).length / blinks.length;
  const [drawn, free] = [scene, faceScene()].map((each) => blinksOf(shown(blinking(each))));
  expect(share(drawn)).toBeGreaterThan(0.7);
  expect(share(free)).toBeLessThan(0.3);
  expect(Math.abs(drawn.length - (17 * 3000) / 1800)).toBeLessThan(5);
});

test('blinks still give way after their keys are moved', () => {
  const scene = blinking(faceScene(), { range: [0, 300], perMinute: 60 });
  const moved = edited(scene, 'keys.shift', { by: 10 }, selectClips(scene.project, [actor]));
  const [frame] = blinksOf(shown(moved), 300);
  const closed = edited(moved, 'face.key', {
    actor,
    frame: frame - 3,
    leadIn: 1,
    morphs: [{ morph: morphOf('笑い'), weight: 1 }],
  });
  expect(shown(closed)('まばたき', frame)).toBe(0);
});
