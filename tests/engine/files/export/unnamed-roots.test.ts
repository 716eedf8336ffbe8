import { expect, test } from 'vitest';
import { withActor } from '../../../../engine/document/actors.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { readMotion } from '../../../../engine/files/vmd/vmd-to-clips.ts';
import { bone, tinyModel } from '../../../support/models.ts';
import { boneAt, gap, sceneWith } from '../../../support/scenes.ts';
import { throughPmm } from './pmm-support.ts';

const placement = { position: [4, 0, -2], rotation: [0, 1, 0] };
const placed = (model) => {
  const scene = sceneWith([[model]]);
  return { ...scene, project: withActor(scene.project, 'actor1', { placement }) };
};

test.each(['', '操作中心'])(
  'a placed model moves in its VMD and PMM, though no key can reach its root "%s"',
  async (name) => {
    const bones = [
      bone('操作中心'),
      bone(name, { position: [1, 0, 0] }),
      bone('センター', { parent: 1, position: [0, 8, 1] }),
    ];
    const scene = placed(tinyModel({ bones }));
    const { bytes, warnings } = exportVmd(scene.project, scene.models);
    const played = sceneWith([[tinyModel({ bones }), ...readMotion(bytes).model.tracks.values()]]);
    expect(gap(boneAt(played, 0, 2).position, boneAt(scene, 0, 2).position)).toBeLessThan(1e-5);
    expect(gap(boneAt(played, 0, 2).rotation, boneAt(scene, 0, 2).rotation)).toBeLessThan(1e-5);
    expect(warnings).toEqual([]);
    const { reopened } = await throughPmm(scene);
    expect(gap(boneAt(reopened, 0, 2).position, boneAt(scene, 0, 2).position)).toBeLessThan(1e-5);
  },
);

test('vertices on such a root cannot follow, and the export says so', () => {
  const { project, models } = placed(tinyModel({ bones: [bone(''), bone('センター', { parent: 0 })] }));
  expect(exportVmd(project, models).warnings.map(({ id }) => id)).toEqual(['check.rootLeftBehind']);
});
