import { expect, test } from 'vitest';
import { FrameCache } from '../../../../engine/playback/physics/frame-cache.ts';
import { nextRequest } from '../../../../renderer/editor/physics/next-request.ts';

function run(capacity, ...ranges) {
  const frames = new FrameCache();
  for (const [first, last] of ranges)
    for (let frame = first; frame <= last; frame++) frames.put(frame, new Float32Array(7));
  return { frames, capacity };
}

test('the frames at the playhead come first, for every model, then those behind it', () => {
  const runs = new Map([
    ['a', run(1000, [40, 100])],
    ['b', run(1000, [0, 60], [80, 100])],
  ]);
  expect(nextRequest(runs, 50.5, 100)).toEqual({ actor: 'b', first: 61, last: 79 });
  expect(nextRequest(runs, 90, 100)).toEqual({ actor: 'a', first: 0, last: 39 });
  expect(nextRequest(runs, 200, 100)?.first).toBe(200);
});

test.each([1000, 101, 100, 31, 16])('work comes to an end with room for %d frames', (capacity) => {
  for (const playhead of [0, 50.5, 100]) {
    const only = run(capacity);
    let requests = 0;
    for (
      let next = nextRequest(new Map([['a', only]]), playhead, 100);
      next;
      next = nextRequest(new Map([['a', only]]), playhead, 100)
    ) {
      // A worker also passes the frames between its checkpoint and the one asked for.
      for (let frame = 0; frame <= next.first; frame++) only.frames.put(frame, new Float32Array(7));
      only.frames.trim(capacity, playhead);
      expect(++requests).toBeLessThan(102);
    }
    expect(only.frames.get(Math.ceil(playhead))).toBeDefined();
    expect(only.frames.size).toBeLessThanOrEqual(capacity);
  }
});
