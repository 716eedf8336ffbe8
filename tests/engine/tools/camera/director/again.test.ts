import { describe, expect, test } from 'vitest';
import { draftCredits } from '../../../../../engine/files/credits/credit-text.ts';
import { shotAt, shotsOf } from '../../../../../engine/playback/scene/shots.ts';
import { boneKey, edited, gap, sceneWith, switchKey, trackWith } from '../../../../support/scenes.ts';
import { frames, keysOf, openSample, startsOf, watch } from '../support.ts';
import { dancing, directed, expectWatchable, lengthsOf, withBeats, withFields } from './support.ts';

const sample = withBeats(await openSample('dance.vmd'), 120);
const [{ model }] = sample.models.values();
const film = directed(sample);
const swaying = dancing(450, (frame) => [Math.sin(frame / 2.39), 0, 0]);
const movesAt = ({ project }, frame) => shotAt(shotsOf(project), frame).stack?.moves ?? [];

test.each([2, -2])('a range leaves no flash of an old shot after the song has moved by %d frames', (soundOffset) => {
  const [from, to] = startsOf(film)
    .filter((cut) => cut > 0 && cut % 15 === 0 && cut < 500)
    .filter((_, at, all) => at % (all.length - 1) === 0);
  const range = [from + soundOffset, to + soundOffset - 1];
  const again = directed(withFields(film, { soundOffset }), { seed: 2, range });
  expect(keysOf(again, ...range)).not.toEqual(keysOf(film, ...range));
  expect(Math.min(...lengthsOf(again))).toBeGreaterThanOrEqual(7);
});

test('a whip stays whole when the shot on either side of it is directed again', () => {
  const cut = startsOf(film)[3];
  const whipped = edited(film, 'shots.whip', { frame: cut, amount: -30 });
  for (const range of [
    [0, cut - 1],
    [cut, cut + 120],
  ]) {
    const again = directed(whipped, { seed: 2, range, replaceEdited: true });
    expect(keysOf(again, ...range)).not.toEqual(keysOf(whipped, ...range));
    expect(movesAt(again, cut - 1)).toContainEqual({ move: 'whip', amount: -30 });
    expect(movesAt(again, cut)).toContainEqual({ move: 'whipIn', amount: -30 });
  }
});

test('a directed shot keeps its dancer when it is copied to where she has walked on', () => {
  const walking = { ...dancing(450, (frame) => [frame / 5, 0, 0]), name: '全ての親' };
  const first = directed(withBeats(sceneWith([[model, walking, swaying]]), 120));
  const { first: onto, last } = shotsOf(first.project).at(-1);
  const view = watch(edited(first, 'shots.duplicate', { frame: 0, onto }));
  expect(frames(onto, last).filter((frame) => !view.bone('頭', frame).inside)).toEqual([]);
});

test('the camera cuts on the frame on which a dancer jumps to another place', () => {
  const jump = trackWith('bone', '全ての親', [boneKey(0), boneKey(202), boneKey(203, [60, 0, 0])]);
  expect(startsOf(directed(withBeats(sceneWith([[model, jump, swaying]]), 120)))).toContain(203);
});

describe('one take', () => {
  const style = 'one-take';
  const take = edited(directed(sample, { style }), 'shots.name', { frame: 0, name: 'all' });

  test.each([
    [150, 449],
    [0, 299],
  ])('is still one take when frames %d to %d are directed again', (first, last) => {
    const again = directed(take, { style, seed: 2, range: [first, last] });
    expectWatchable(again, 5);
    expect(shotsOf(again.project)).toMatchObject([{ name: 'all' }]);
    const [was, is] = [watch(take), watch(again)];
    const away = (frame) => gap(was.view(frame).eye, is.view(frame).eye);
    expect(away(first + 150)).toBeGreaterThan(2);
    expect(Math.max(away(last), away(last + 50), first && away(first))).toBeLessThan(0.3);
  });

  test('has other takes that travel too', () => {
    const view = watch(edited(take, 'shots.take', { frame: 0, style }));
    const heights = [0, 300, 600].map((frame) => view.bone('頭', frame).height);
    // It opens and closes wide, and comes closer between.
    expect(Math.min(heights[0], heights[2])).toBeGreaterThan(1.15 * heights[1]);
    expect(gap(view.view(300).eye, watch(take).view(300).eye)).toBeGreaterThan(2);
  });

  test('does not cut on each flash of a dancer who flickers', () => {
    const flicker = trackWith('visibility', '', [
      switchKey(0, true),
      ...frames(0, 19).map((at) => switchKey(200 + 3 * at, at % 2 === 1)),
    ]);
    const beside = trackWith('bone', '全ての親', [boneKey(0, [12, 0, 0])]);
    expect(
      startsOf(
        directed(
          sceneWith([
            [model, swaying],
            [model, beside, flicker],
          ]),
          { style },
        ),
      ),
    ).toEqual([0, 200, 257]);
  });
});

test('the credits name an opened camera only while something of it is left', async () => {
  const opened = withBeats(await openSample('dance.vmd', 'camera.vmd'), 120);
  const isCredited = ({ project }) => draftCredits(project, new Map()).includes('Camera\ncamera');
  const all = [opened, directed(opened, { range: [0, 119] }), directed(opened)];
  expect(all.map(isCredited)).toEqual([true, true, false]);
});
