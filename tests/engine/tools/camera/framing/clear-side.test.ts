import { expect, test } from 'vitest';
import { edited } from '../../../../support/scenes.ts';
import { openSample, watch } from '../support.ts';

const alone = await openSample();
/** The first dancer stands at the origin, and a second one at this place. */
function pair(position) {
  const two = edited(alone, 'actor.duplicate', { actor: 'actor1' });
  const change = { placement: { position, rotation: [0, 0, 0] } };
  return edited(edited(two, 'actor.change', { actor: two.project.actors[1].id, change }), 'shots.cut', { frame: 30 });
}

test.each(['shots.frame', 'camera.frame'])(
  '%s goes round a dancer who would hide its subject, unless a side was chosen',
  (id) => {
    const seen = (position, more) =>
      watch(edited(pair(position), id, { frame: 0, size: 'waist', actor: 'actor1', ...more }));
    const apart = (view) => Math.abs(view.bone('頭', 0, 0).x - view.bone('頭', 0, 1).x);
    expect(apart(seen([0, 0, -8], { side: 'front' }))).toBeLessThan(0.01);
    expect(apart(seen([0, 0, -8]))).toBeGreaterThan(0.3);
    expect(seen([0, 0, -14]).bone('上半身', 0, 1).inside).toBe(false);
    expect(apart(seen([0, 0, -8], { actor: undefined, size: 'full' }))).toBeGreaterThan(0.1);
    expect(seen([14, 0, 0]).camera(0).rotation[1]).toBeCloseTo(0);
  },
);
