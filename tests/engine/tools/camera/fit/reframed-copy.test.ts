import { expect, test } from 'vitest';
import { withFocusKept } from '../../../../../engine/tools/camera/fit/reframed-copy.ts';
import { pullAt } from '../../../../../engine/tools/look/focus-pulls.ts';
import { cameraKey, edited, sceneWith, trackWith } from '../../../../support/scenes.ts';

function filmedFrom(distance) {
  const scene = sceneWith([], trackWith('camera', '', [cameraKey(0, { distance }), cameraKey(60, { distance })]));
  const pulled = edited(scene, 'look.focus', { frame: 20, pull: { on: 12, frames: 5 } });
  return edited(pulled, 'look.focus', { frame: 40, pull: { frames: 7 } }).project;
}

test('when a camera backs off for another shape, a focus at a distance stays on its point', () => {
  const kept = withFocusKept(filmedFrom(-30), filmedFrom(-45), new Map());
  expect(pullAt(kept, 20)).toEqual({ frame: 20, frames: 5, on: 27 });
  expect(pullAt(kept, 40)).toEqual({ frame: 40, frames: 7, on: undefined });
});
