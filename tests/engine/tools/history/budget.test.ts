import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { millionKeys, weighHistory } from '../../../../bench/million-keys.ts';
import { writeProject } from '../../../../engine/files/project/write-project.ts';
import { History } from '../../../../engine/tools/history/history.ts';
import { labelOf, runEdit } from '../../../../engine/tools/registry.ts';
import { sampleProject } from '../../../fixtures/sample-project.ts';

test('10,000 small edits on a million keys are all kept, within 200 MB of real memory', () => {
  setFlagsFromString('--expose-gc');
  const { history, held } = weighHistory(10_000, runInNewContext('gc'));
  expect(history.steps).toHaveLength(10_000);
  expect(held).toBeLessThan(200e6);
  expect(held / history.bytes).toBeGreaterThan(0.75);
  expect(held / history.bytes).toBeLessThan(1.15);
  history.jumpTo(0);
  expect(Buffer.compare(writeProject(history.committed), writeProject({ project: millionKeys() }))).toBe(0);
});

test('past its budget the history drops its oldest steps', () => {
  const history = new History(sampleProject(), 20_000);
  for (let width = 1; width <= 100; width++) {
    history.apply(labelOf('stage.change'), (state) => runEdit('stage.change', { width }, state, new Map()));
  }
  expect(history.bytes).toBeLessThanOrEqual(20_000);
  history.jumpTo(0);
  expect(history.committed.project.stage.width).toBe(100 - history.steps.length);
});
