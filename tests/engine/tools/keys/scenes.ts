import fc from 'fast-check';
import { openFiles } from '../../../../cli/base/open-files.ts';
import { addActor } from '../../../../engine/document/actors.ts';
import { putKeys } from '../../../../engine/document/change-keys.ts';
import { columnsOf } from '../../../../engine/document/columns.ts';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { EMPTY_PROJECT, trackOf, withTrack } from '../../../../engine/document/project.ts';
import { selectClips } from '../../../../engine/document/selection.ts';
import { emptyTrack } from '../../../../engine/document/track.ts';
import { quatOfEuler } from '../../../../engine/math/rotations.ts';
import { sampleKey } from '../../../../engine/playback/sampling/sample-track.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { corpusPath } from '../../../support/corpus.ts';

export const SEEDED = { seed: 5, numRuns: 40 };
export const actor = 'actor1';

const clipFor = (kind) => (['camera', 'light', 'shadow'].includes(kind) ? 'scene' : actor);

export const track = (kind, name, keys) => putKeys(emptyTrack(kind, name), columnsOf(kind, keys));
const allSelected = (project) => ({ project, selection: selectClips(project) });

/** One actor without a model, with everything selected. */
export function stateOf(...tracks) {
  const [empty] = addActor(EMPTY_PROJECT, { kind: 'model', name: 'dancer' });
  return allSelected(tracks.reduce((project, each) => withTrack(project, clipFor(each.kind), each), empty));
}

export const edit = (state, id, params = {}, models = new Map()) => runEdit(id, params, state, models);
export const found = (state, kind, name = '') => trackOf(state.project, clipFor(kind), kind, name);
export const framesOf = (state, kind, name = '') => [...keysIn(found(state, kind, name)).frames];
export const valuesAt = (state, kind, name, frame) => Array.from(sampleKey(found(state, kind, name), frame).values);
export const gap = (a, b) => Math.max(...Array.from(a, (value: number, index) => Math.abs(value - b[index])));
export const view = (frame, x, yaw = 0) => ({ frame, values: [x, 10, 0, 0, yaw, 0, -45, 30] });

const unit = fc.integer({ min: -100, max: 100 }).map((value) => value / 100);
const frames = fc.uniqueArray(fc.nat(60), { minLength: 2, maxLength: 8 }).map((list) => list.sort((a, b) => a - b));
const keysOf = (key) =>
  frames.chain((list) => fc.tuple(...list.map((frame) => key.map((rest) => ({ frame, ...rest })))));

export const boneKeys = keysOf(
  fc.record({
    values: fc
      .tuple(unit, unit, unit, unit, unit, unit)
      .map(([x, y, z, ...angles]) => [x, y, z, ...quatOfEuler(angles)]),
    curves: fc.array(fc.integer({ min: 20, max: 107 }), { minLength: 16, maxLength: 16 }),
  }),
);
export const switchKeys = keysOf(fc.record({ values: fc.constant([]), flags: fc.tuple(fc.nat(1)) }));
export const morphKeys = keysOf(fc.record({ values: fc.tuple(fc.constantFrom(0, 0, 0.5, 1)) }));

export async function corpusScene(...paths) {
  const { project, models } = await openFiles(paths.map(corpusPath), {});
  return { state: allSelected(project), models, model: [...models.values()][0]?.model };
}
