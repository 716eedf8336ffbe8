import { describe, expect, test } from 'vitest';
import { openFiles } from '../../../../cli/base/open-files.ts';
import { lastFrameOfProject } from '../../../../engine/document/project.ts';
import { memoryFiles } from '../../../../engine/files/open/file-set.ts';
import { openScene } from '../../../../engine/files/open/open-scene.ts';
import { compose, transformAt } from '../../../../engine/math/transform.ts';
import { add } from '../../../../engine/math/vectors.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { modelOf } from '../../../../engine/playback/skeleton/models.ts';
import { corpusPath, hasCorpus } from '../../../support/corpus.ts';
import { sampleFiles } from '../../../support/sample.ts';
import { distance, simulate } from './support.ts';

/** How far the two sides of the joints that cannot slide come apart, in the pose that is drawn. */
function gaps(scene, last) {
  const model = modelOf(scene.models, scene.project.actors[0]);
  const run = simulate(scene);
  const bonesOf = ({ bodyA, bodyB }) => [bodyA, bodyB].map((body) => model.rigidBodies[body].bone);
  const locked = model.joints.filter(
    (joint) =>
      [...joint.linearMin, ...joint.linearMax].every((limit) => limit === 0) &&
      bonesOf(joint).every((bone) => bone >= 0 && distance(model.bones[bone].position, joint.position) < 5),
  );
  const all = [];
  for (let frame = 0; frame <= last; frame += 3) {
    const pose = run.pose(frame);
    expect(run.bits(frame).every(Number.isFinite)).toBe(true);
    for (const joint of locked) {
      const [a, b] = bonesOf(joint).map((bone) => {
        const position = add(joint.position, model.bones[bone].position, -1);
        return compose(transformAt(pose, bone), { position, rotation: [0, 0, 0, 1] }).position;
      });
      all.push(distance(a, b));
    }
  }
  all.sort((a, b) => a - b);
  return { median: all[all.length >> 1], worst: all.at(-1) };
}

describe.skipIf(!hasCorpus)('corpus dances (skipped without the corpus)', () => {
  test.each([
    ['reze/reze.pmx', 'Classic.vmd'],
    ['Appearance Miku/Appearance Miku_BDEF_mod-v04.pmx', 'wavefile/wavefile_v2.vmd'],
    ['gene/Gene_light.pmx', 'kishimen.vmd'],
    ['low_miku/miku.pmd', 'wavefile/wavefile_v2.vmd'],
    ['初音ミク/初音ミク.pmx', 'tokino_kakera/tokino_kakera.vmd'],
  ])(
    'the joints of %s stay together through %s',
    async (model, motion) => {
      const scene = await openFiles([corpusPath(`models/${model}`), corpusPath(`motions/${motion}`)], {});
      const { median, worst } = gaps(scene, 900);
      expect(median).toBeLessThan(0.05);
      // MMD itself pulls a body back only from two units beyond its reach.
      expect(worst).toBeLessThan(2);
    },
    60_000,
  );
});

test("the sample's ponytail and skirt swing, and stay together", async () => {
  const scene = await openScene(memoryFiles(sampleFiles()).slice(0, 2), {});
  const last = lastFrameOfProject(scene.project);
  expect(gaps(scene, last).worst).toBeLessThan(0.5);
  const [actor] = scene.project.actors;
  const [run, plain] = [simulate(scene), new Evaluator(scene.project, scene.models)];
  const { rigidBodies } = modelOf(scene.models, actor);
  for (const group of [1, 2]) {
    const { bone } = rigidBodies.findLast((body) => body.group === group);
    const swings = Array.from({ length: last }, (_, frame) =>
      distance(run.place(frame, bone), transformAt(plain.pose(actor, frame), bone).position),
    );
    expect(Math.max(...swings) - Math.min(...swings)).toBeGreaterThan(0.3);
  }
}, 60_000);
