import { expect, test } from 'vitest';
import { putKey } from '../../../../engine/document/change-keys.ts';
import { trackOf, withTrack } from '../../../../engine/document/project.ts';
import { emptyTrack } from '../../../../engine/document/track.ts';
import { REST_KEYS, sampleKey } from '../../../../engine/playback/sampling/sample-track.ts';
import { PHYSICS_OFF } from '../../../../formats/vmd/vmd.ts';
import { sampleProject } from '../../../fixtures/sample-project.ts';
import { edited } from '../../../support/scenes.ts';

test.each([
  ['gravity', 'scene', '', [1]],
  ['camera', 'scene', '', [1]],
  ['shadow', 'scene', '', [0]],
  ['accessory', 'actor2', '', [0, 1]],
  ['bone', 'actor1', '髪', [...PHYSICS_OFF]],
])('a %s key that only flips a switch still acts after its frames are removed', (kind, clip, name, flags) => {
  const track = putKey(emptyTrack(kind, name), { ...REST_KEYS[kind], frame: 200, flags });
  const scene = { project: withTrack(sampleProject(), clip, track), models: new Map() };
  const { project } = edited(scene, 'frames.remove', { frame: 180, count: 40 });
  const flagsAt = (frame) => [...sampleKey(trackOf(project, clip, kind, name), frame).flags];
  expect([179, 180, 500].map(flagsAt)).toEqual([179, 220, 540].map((frame) => [...sampleKey(track, frame).flags]));
  expect(flagsAt(180)).toEqual(flags);
});
