import { expect, test } from 'vitest';
import { countKeys, withTracks } from '../../../../engine/document/clip.ts';
import { clipIdOf, clipOf, withClip } from '../../../../engine/document/project.ts';
import { keyCount, trackId } from '../../../../engine/document/track.ts';
import { MMD_LIMITS } from '../../../../engine/files/checks/mmd-limits.ts';
import { bakePhysics } from '../../../../engine/files/export/bake-physics.ts';
import { planExport } from '../../../../engine/files/export/export-vmd.ts';
import { vmdExporter } from '../../../../engine/files/export/vmd-exporter.ts';
import { sampleKey } from '../../../../engine/playback/sampling/sample-track.ts';
import { angleBetween, boneKey, trackWith } from '../../../support/scenes.ts';
import { sceneOf, simulate, strand, swaying } from '../../playback/physics/support.ts';

const FRAMES = 500;
const SCENE = swaying(sceneOf(strand(3)), FRAMES);
const { simulation } = simulate(SCENE);
const filler = trackWith(
  'bone',
  '',
  Array.from({ length: FRAMES }, (_, frame) => boneKey(frame)),
);

/** The scene with other bone keys, which leave about this many of MMD's keys to the 1,503 that are baked. */
function withRoomFor(room) {
  const id = clipIdOf(SCENE.project.actors[0]);
  const names = Array.from({ length: (MMD_LIMITS.bone - room) / FRAMES }, (_, at) => `other${at}`);
  const tracks = names.map((name) => [trackId('bone', name), { ...filler, name }]);
  return withClip(SCENE.project, id, withTracks(clipOf(SCENE.project, id), tracks));
}

function planned(room) {
  const { project, baked } = bakePhysics(withRoomFor(room), SCENE.models, simulation);
  const { clip, warnings } = planExport(project, SCENE.models, { baked });
  const whole = clipOf(project, clipIdOf(project.actors[0]));
  return { clip, whole, baked, warnings, ids: warnings.map(({ id }) => id) };
}

test('baked keys that MMD has no room for are thinned, within the angle that the warning gives', () => {
  const { clip, whole, baked, warnings, ids } = planned(1000);
  expect(countKeys(clip, ['bone'])).toBeLessThanOrEqual(MMD_LIMITS.bone);
  expect(ids).not.toContain('check.overBoneLimit');
  const { degrees } = warnings.find(({ id }) => id === 'export.bakeThinned').values;
  const errors = baked.flatMap((id) =>
    Array.from({ length: FRAMES + 1 }, (_, frame) => {
      const [a, b] = [clip, whole].map(({ tracks }) => sampleKey(tracks.get(id), frame));
      expect([...a.flags]).toEqual([...b.flags]);
      return (angleBetween([...a.values].slice(3), [...b.values].slice(3)) * 180) / Math.PI;
    }),
  );
  expect(Math.max(...errors)).toBeLessThanOrEqual(Number(degrees));
  expect(Math.max(...errors)).toBeGreaterThan(degrees / 2);
  for (const [id, track] of clip.tracks) if (!baked.includes(id)) expect(track).toBe(whole.tracks.get(id));
});

test.each([
  [2000, []],
  [0, ['check.overBoneLimit']],
])('with room for %d keys, every baked key is written', (room, expected) => {
  const { clip, baked, ids } = planned(room);
  expect(baked.map((id) => keyCount(clip.tracks.get(id)))).toEqual([501, 501, 501]);
  expect(ids.filter((id) => id !== 'check.overOldBoneLimit')).toEqual(expected);
});

test('the exporter thins what it bakes', () => {
  const { bytes } = vmdExporter.write({ project: withRoomFor(1000), models: SCENE.models, physics: simulation }, {});
  expect(Math.floor(bytes.length / 111)).toBeLessThanOrEqual(MMD_LIMITS.bone);
});
