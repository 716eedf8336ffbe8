import { expect, test } from 'vitest';
import { removeKeys } from '../../../../engine/document/change-keys.ts';
import { eulerTrack } from '../../../../engine/tools/edit/euler-track.ts';
import { boneKey, trackWith, turn } from '../../../support/scenes.ts';

test('angles stay continuous across chunks, also after an edit that takes away a whole turn', () => {
  const keys = Array.from({ length: 400 }, (_, frame) => boneKey(frame, [0, 0, 0], turn([0, 1, 0], frame * 10)));
  const spin = trackWith('bone', '', keys);
  const lastDegrees = (track) => (eulerTrack(track).angles.at(-2) * 180) / Math.PI;
  expect(lastDegrees(spin)).toBeCloseTo(3990, 3);
  expect(lastDegrees(removeKeys(spin, [[10, 45]]))).toBeCloseTo(3630, 3);
  expect(lastDegrees(spin)).toBeCloseTo(3990, 3);
});
