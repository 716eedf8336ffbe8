import { expect, test } from 'vitest';
import { projectFromPmm } from '../../../../engine/files/open/pmm-to-project.ts';
import { readPmm } from '../../../../formats/pmm/read-pmm.ts';
import { pmmBytes } from '../../../formats/fixtures/pmm.ts';

test('gravity, the floor and "physics off" come over from a PMM', () => {
  const { pmm } = readPmm(pmmBytes(2));
  const open = (physics) => projectFromPmm({ ...pmm, physics }, 'a.pmm', (name) => ({ name, hash: '' }));
  const [on, off] = [open({ mode: 2, floor: true }), open({ mode: 0, floor: false })];
  expect(on.physics).toEqual({ gravity: 5, direction: [0, -1, 0], floor: true });
  expect(off.physics.floor).toBe(false);
  expect([on, off].map(({ actors }) => actors[0].physics)).toEqual([undefined, false]);
});
