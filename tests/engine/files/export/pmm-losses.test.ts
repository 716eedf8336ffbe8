import { expect, test } from 'vitest';
import { lossesOfPmm } from '../../../../engine/files/export/pmm/losses.ts';
import { gltfBuilder } from '../../../formats/fixtures/gltf.ts';
import { openBytes } from '../../../support/scenes.ts';

test('that a glTF stage is left out of a PMM is known before the export runs', async () => {
  const builder = gltfBuilder({ nodes: [{ mesh: 0 }] });
  builder.square(1);
  const { project, models } = await openBytes({ 'hall.glb': builder.glb() });
  expect(lossesOfPmm(project, models, project.actors).map(({ id }) => id)).toEqual(['handover.gltf']);
});
