import { expect, test } from 'vitest';
import { actorName } from '../../../engine/document/actor-names.ts';
import { addActor } from '../../../engine/document/actors.ts';
import { EMPTY_PROJECT } from '../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../engine/document/selection.ts';
import { runEdit } from '../../../engine/tools/registry.ts';

const projectOf = (...actors) =>
  actors.reduce(
    (project, [name, file, label]) =>
      addActor(project, { kind: 'model', name, asset: { name: file, hash: file }, ...(label && { label }) })[0],
    EMPTY_PROJECT,
  );
const namesIn = (project) => project.actors.map((actor) => actorName(project, actor));
const run = (id, params, project) => runEdit(id, params, { project, selection: NO_SELECTION }, new Map()).project;

test('namesakes are told apart by their files, or else by a number that no one has', () => {
  expect(namesIn(projectOf(['ミク', 'a.pmx'], ['ミク', 'b.pmx']))).toEqual(['ミク (a.pmx)', 'ミク (b.pmx)']);
  expect(namesIn(projectOf(['ミク', 'a.pmx'], ['ミク', 'a.pmx'], ['ミク (2)', 'a.pmx']))).toEqual([
    'ミク',
    'ミク (3)',
    'ミク (2)',
  ]);
  expect(namesIn(projectOf(['ミク', 'a.pmx', '左'], ['ミク', 'b.pmx'], ['リン', 'c.pmx', '左']))).toEqual([
    '左',
    'ミク',
    '左 (2)',
  ]);
});

test("a new name outlives a change of model, and an empty one brings the model's back", () => {
  const start = projectOf(['ミク', 'a.pmx']);
  const actor = start.actors[0].id;
  expect(run('actor.rename', { actor, name: 'ミク' }, start)).toBe(start);
  const renamed = run('actor.rename', { actor, name: 'Lead' }, start);
  const replaced = run(
    'actor.change',
    { actor, change: { name: 'リン', asset: { name: 'c.pmx', hash: 'c' } } },
    renamed,
  );
  expect(namesIn(replaced)).toEqual(['Lead']);
  expect(namesIn(run('actor.rename', { actor, name: ' ' }, replaced))).toEqual(['リン']);
});
