import { expect, onTestFinished, test, vi } from 'vitest';
import { inSlices } from '../../../../renderer/base/platform/in-slices.ts';

/** Steps that each take so long by the clock. */
function work(count: number, milliseconds: number) {
  const progress = { steps: 0 };
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => progress.steps * milliseconds);
  onTestFinished(() => clock.mockRestore());
  function* steps() {
    while (++progress.steps < count) yield;
    return 'done';
  }
  return { progress, steps: steps() };
}

test('work that fits in a slice is done at once', async () => {
  const { progress, steps } = work(5, 1);
  const result = inSlices(steps);
  expect(progress.steps).toBe(5);
  expect(await result).toBe('done');
});

test('longer work waits for another task after its first slice', async () => {
  const { progress, steps } = work(20, 4);
  const result = inSlices(steps);
  for (let microtask = 0; microtask < 50; microtask++) await undefined;
  expect(progress.steps).toBe(3);
  expect([await result, progress.steps]).toEqual(['done', 20]);
});

test('an error in a later slice reaches the caller', async () => {
  function* failing() {
    yield* work(5, 20).steps;
    throw new Error('late');
  }
  await expect(inSlices(failing())).rejects.toThrow('late');
});
