import { expect, test } from 'vitest';
import { shareWork, workersFor } from '../../../../renderer/editor/physics/share-work.ts';

const run = (bodies) => ({ model: { rigidBodies: new Array(bodies), joints: [] } });
const namesOf = (shares) => shares.map((share) => [...share.keys()].sort().join(''));

test('both of two cores work, and of more than two the page keeps one', () => {
  expect([1, 2, 3, 16].map(workersFor)).toEqual([1, 2, 2, 15]);
});

test('new runs are shared by their cost, and a run stays with its worker', () => {
  const runs = new Map(Object.entries({ a: run(10), b: run(10), c: run(10), d: run(30) }));
  const first = shareWork([new Map(), new Map()], runs);
  expect(namesOf(first)).toEqual(['d', 'abc']);
  runs.delete('d');
  runs.set('e', run(1)).set('b', run(1));
  expect(namesOf(shareWork(first, runs))).toEqual(['be', 'ac']);
});
