import { expect, test } from 'vitest';
import { EDITS } from '../../../engine/tools/registry.ts';
import { SCENES } from './awkward-scenes.ts';
import { holdToFootprint } from './hold-to-footprint.ts';
import { REQUESTED, requestFor } from './requests.ts';

/** Set `BUTAI_DRAWS` to try more random requests of each edit. */
const DRAWS = Number(process.env.BUTAI_DRAWS ?? 1);

test('every edit has a request', () => {
  expect(REQUESTED.toSorted()).toEqual(Object.keys(EDITS).sort());
});

test.each(REQUESTED)('%s changes what was asked, and nothing else, on awkward scenes', (id) => {
  // Edits with many options are tried more often.
  const draws = DRAWS * (/^(keys|frames)\./.test(id) ? 4 : 2);
  // A group is slow to play, and the edits of shots and of the camera do not touch it.
  const inGroup = /^(shots|camera)\./.test(id) ? DRAWS - 1 : DRAWS;
  const results = Object.entries(SCENES).flatMap(([name, scene], index) =>
    Array.from({ length: scene.project.formations ? inGroup : draws }, (_, draw) => {
      try {
        const after = holdToFootprint(scene, id, requestFor(id, scene, index * 1000 + draw));
        return after !== undefined && after.project !== scene.project;
      } catch (error) {
        error.message = `On ${name}: ${error.message}`;
        throw error;
      }
    }),
  );
  expect(results, 'it did something somewhere').toContain(true);
});
