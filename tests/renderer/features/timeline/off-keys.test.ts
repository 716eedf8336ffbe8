import { expect, test } from 'vitest';
import { NO_END } from '../../../../engine/document/ranges.ts';
import { framesOff } from '../../../../renderer/features/timeline/off-keys.ts';
import { boneKey, switchKey, trackWith } from '../../../support/scenes.ts';

test('a switch is off from an "off" key up to the next "on" key', () => {
  const keys = [true, false, false, true, false].map((on, at) => switchKey(10 * at, on));
  for (const kind of ['ik', 'visibility'])
    expect(framesOff(trackWith(kind, '', keys))).toEqual([
      [10, 29],
      [40, NO_END],
    ]);
  expect(framesOff(trackWith('bone', '頭', [boneKey(0)]))).toEqual([]);
});
