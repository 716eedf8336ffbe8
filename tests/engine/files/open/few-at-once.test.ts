import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fewAtOnce } from '../../../../engine/files/open/few-at-once.ts';

test('four are under way at a time, and the results keep the order of the items', async () => {
  const turns = [9, 0, 5, 1, 7, 0, 3, 2, 0];
  const count = { now: 0, most: 0, begun: 0 };
  const results = await fewAtOnce(turns, async (wait, index) => {
    count.begun++;
    count.most = Math.max(count.most, ++count.now);
    for (let turn = 0; turn < wait; turn++) await nextTurn();
    count.now--;
    return [index, wait];
  });
  expect(results).toEqual([...turns.entries()]);
  expect(count).toEqual({ now: 0, most: 4, begun: turns.length });
  expect(await fewAtOnce([], async () => 1)).toEqual([]);
});

test('one that fails fails the whole', async () => {
  const work = async (item) => (item === 5 ? Promise.reject(new Error('five')) : item);
  await expect(fewAtOnce([1, 2, 3, 4, 5, 6], work)).rejects.toThrow('five');
});
