import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openStage } from '../../../../engine/index.ts';
import { corpusBytes, corpusJson, corpusPath, hasCorpus } from '../../../support/corpus.ts';
import { angleBetween, gap } from '../../../support/scenes.ts';

const expected = (ending) =>
  hasCorpus ? readdirSync(corpusPath('expected')).filter((name) => name.endsWith(ending)) : [''];
const open = (...paths) => openStage(Object.fromEntries(paths.map((path) => [path, corpusBytes(path)])));

// The expected values were computed with babylon-mmd, not recorded from MMD.
describe.skipIf(!hasCorpus)('against babylon-mmd (needs the corpus)', () => {
  test.each(expected('.pose.json'))('%s: bones within 0.002, and within 0.1 under IK', async (name) => {
    const { model, motion, bones, ikDependent, unreliable, frames } = corpusJson(`expected/${name}`);
    const stage = await open(model, motion);
    expect(stage.boneNames()).toEqual(bones);
    for (const { frame, positions, rotations } of frames) {
      const pose = stage.pose(frame);
      for (const bone of bones.keys()) {
        if (unreliable.includes(bone)) continue;
        const [place, underIk] = [`${bones[bone]} at ${frame}`, ikDependent.includes(bone)];
        expect(gap(pose.positions[bone], positions[bone]), place).toBeLessThan(underIk ? 0.1 : 0.002);
        if (!underIk) expect(angleBetween(pose.rotations[bone], rotations[bone]), place).toBeLessThan(0.001);
      }
    }
  });

  test.each(expected('.camera.json'))('%s: within 0.01 units and 0.001 radians', async (name) => {
    const { motion, frames } = corpusJson(`expected/${name}`);
    const stage = await open(motion);
    for (const wanted of frames) {
      const camera = stage.camera(wanted.frame);
      expect(Math.max(gap(camera.target, wanted.target), gap(camera.eye, wanted.eye))).toBeLessThan(0.01);
      expect(Math.max(gap(camera.rotation, wanted.rotation), gap(camera.up, wanted.up))).toBeLessThan(0.001);
      expect(gap([camera.distance, camera.fov], [wanted.distance, wanted.fov])).toBeLessThan(0.01);
    }
  });

  test('a pose is the same bits whatever frames came before it', async () => {
    const files = ['models/初音ミク/初音ミク.pmx', 'motions/wavefile/wavefile_v2.vmd'];
    const [fresh, used] = [await open(...files), await open(...files)];
    for (const frame of [2000, 3, 1234, 1236.5, 1233.9]) used.pose(frame);
    expect(used.pose(1234.5)).toEqual(fresh.pose(1234.5));
  });
});
