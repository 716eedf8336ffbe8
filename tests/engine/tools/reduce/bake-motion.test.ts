import { expect, test } from 'vitest';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { clipMotion } from '../../../../engine/playback/sampling/motion.ts';
import { findBone } from '../../../../engine/playback/skeleton/bind.ts';
import { influencesOn } from '../../../../engine/playback/skeleton/influences.ts';
import { bakeMotion } from '../../../../engine/tools/reduce/bake-motion.ts';
import { reduceClip } from '../../../../engine/tools/reduce/reduce-clip.ts';
import { clipWith, turn } from '../../../support/scenes.ts';
import { bones, DANCER, furthest, HERE, positionsOf, X, Z } from '../../playback/mixing/support.ts';

const swinging = (name, axis, degrees, step) =>
  bones(
    name,
    ...Array.from({ length: 120 / step + 1 }, (_, key) => [key * step, HERE, turn(axis, key % 2 ? degrees : -degrees)]),
  );

test('a motion that changes few bones runs once a frame, and the bones that hang from those keep the tolerance', () => {
  const arm = swinging('左腕', Z, 40, 8);
  const [guess, wanted] = [clipWith(arm), clipWith(arm, swinging('上半身', X, 20, 10))];
  const [play, asked] = [clipMotion(DANCER, wanted), []];
  const motion = (frame, into) => {
    asked.push(frame);
    play(frame, into);
  };
  const changed = influencesOn(DANCER, [findBone(DANCER, '上半身')]).bones;
  const { clip } = bakeMotion({ model: DANCER, motion, last: 120, guess, changed });
  expect(asked).toHaveLength(121);
  expect(furthest(positionsOf(wanted, DANCER), positionsOf(clip, DANCER), 121)).toBeLessThanOrEqual(0.015);
  expect(clip.tracks.get('bone:左腕')).toBe(arm);
});

test('reducing leaves the keys that it cannot do without exactly as they were, curves included', () => {
  const curves = Array.from({ length: 16 }, (_, at) => [64, 0, 64, 127][at % 4]);
  const swings = [0, 1, 2, 3, 4].map((key) => [key * 10, HERE, turn(Z, key % 2 ? 40 : -40), { curves }]);
  const still = [50, 60, 70].map((frame) => [frame, HERE, turn(X, 50)]);
  const clip = clipWith(bones('左腕', ...swings, ...still));
  const [before, after] = [clip, reduceClip(clip, DANCER).clip].map(({ tracks }) => tracks.get('bone:左腕'));
  expect(keysIn(after).frames.length).toBeLessThan(keysIn(before).frames.length);
  expect(keysIn(after, [[0, 40]])).toEqual(keysIn(before, [[0, 40]]));
});
