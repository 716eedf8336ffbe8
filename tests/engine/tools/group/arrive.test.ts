import { expect, test } from 'vitest';
import { EMPTY_CLIP } from '../../../../engine/document/clip.ts';
import { EMPTY_PROJECT, withClip } from '../../../../engine/document/project.ts';
import { placingArrivals } from '../../../../engine/tools/group/arrive.ts';
import { atOnce } from '../../../../formats/base/steps.ts';
import { corpusBytes, hasCorpus } from '../../../support/corpus.ts';
import { bone, tinyModel } from '../../../support/models.ts';
import { clipWith, edited, openBytes, sceneWith } from '../../../support/scenes.ts';
import { DANCER } from '../../playback/mixing/support.ts';
import { dance, placed, xsOf } from './support.ts';

const opened = ({ project, models }, before = EMPTY_PROJECT) => atOnce(placingArrivals(before, project, models));

test('dancers who arrive together stand side by side, the one with a dance in the middle, and a stage stays', () => {
  const scene = sceneWith([[DANCER], [tinyModel({ bones: [bone('床')] })], [DANCER, ...dance()], [DANCER]]);
  expect(xsOf(opened(scene))).toEqual([14, 0, 0, -14]);
});

test('a newcomer takes a free place, and nobody else moves', () => {
  const scene = placed(sceneWith([[DANCER], [DANCER], [DANCER]]), [3, 15]);
  const before = { ...scene.project, actors: scene.project.actors.slice(0, 2) };
  const after = opened(scene, before);
  expect(xsOf(after)).toEqual([3, 15, -11]);
  expect(after.actors.slice(0, 2)).toEqual(before.actors);
});

test('parts that carry their own places are not set apart again, in whatever order they come', () => {
  const duet = sceneWith([
    [DANCER, ...dance(-9)],
    [DANCER, ...dance(9)],
  ]);
  expect(xsOf(opened(duet))).toEqual([0, 0]);
  for (const order of [
    ['actor1', 'actor2'],
    ['actor2', 'actor1'],
  ]) {
    const still = opened({
      ...duet,
      project: order.reduce((next, id) => withClip(next, id, EMPTY_CLIP), duet.project),
    });
    expect(xsOf(still)).toEqual([0, 14]);
    const open = (before, id, clip = duet.project.clips.get(id)) =>
      opened({ ...duet, project: withClip(before, id, clip) }, before);
    const both = order.reduce((next, id) => open(next, id), still);
    expect(xsOf(both)).toEqual([0, 0]);
    expect(xsOf(open(both, 'actor2', clipWith(...dance(-9)))), 'the same part twice').toEqual([0, 14]);
    expect(
      xsOf(order.reduce((next, id) => open(next, id), placed({ project: still }, [0, 12]).project)),
      'her own place',
    ).toEqual([0, 12]);
  }
});

test('lips or a pose move nobody, even a dancer who stands close to another', () => {
  const pair = sceneWith([
    [DANCER, ...dance()],
    [DANCER, ...dance()],
  ]);
  const close = placed({ ...pair, project: opened(pair) }, [13]);
  for (const key of [
    { kind: 'morph', name: 'あ', values: [1] },
    { kind: 'bone', name: '頭', values: [0, 0, 0, 0.6, 0, 0, 0.8] },
  ])
    expect(xsOf(opened(edited(close, 'keys.set', { clip: 'actor1', frame: 9, ...key }), close.project))).toEqual([
      13, 14,
    ]);
});

test('each copy of a dancer gets a place of her own', () => {
  const copied = (scene) => edited(scene, 'actor.duplicate', { actor: 'actor1' });
  expect(xsOf(copied(copied(sceneWith([[DANCER]]))).project)).toEqual([0, 8, 16]);
});

test('giving a dance makes room for those who were never placed, and a mirrored part makes a duet', () => {
  const scene = sceneWith([[DANCER, ...dance(-9)], [DANCER]]);
  expect(xsOf(edited(scene, 'dance.give', {}).project)).toEqual([0, 14]);
  expect(xsOf(edited(scene, 'dance.give', { mirror: 'all' }).project)).toEqual([0, 0]);
});

test.skipIf(!hasCorpus)(
  'a real duet keeps the places of its choreographer, and loose files gain no offset',
  async () => {
    const [model, part] = [
      corpusBytes('models/low_miku/miku.pmd'),
      (side) => corpusBytes(`shows/sweet_magic/sweetmagic-${side}.vmd`),
    ];
    const duet = await openBytes({
      'a.pmd': model,
      'left.vmd': part('left'),
      'b.pmd': model,
      'right.vmd': part('right'),
      'c.pmd': model,
    });
    expect(xsOf(duet.project)).toEqual([0, 0, 0]);
    const [left, right, third] = xsOf(opened(duet));
    expect([left, right]).toEqual([0, 0]);
    expect(Math.abs(third)).toBeGreaterThan(20);
  },
);
