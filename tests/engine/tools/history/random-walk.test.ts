import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { trackOf, withTrack } from '../../../../engine/document/project.ts';
import { NO_SELECTION, selectionOf } from '../../../../engine/document/selection.ts';
import { readJournal } from '../../../../engine/files/project/journal/read-journal.ts';
import { readProject } from '../../../../engine/files/project/read-project.ts';
import { writeProject } from '../../../../engine/files/project/write-project.ts';
import { randomOf } from '../../../../engine/math/random.ts';
import { dancersOf } from '../../../../engine/tools/camera/framing/performance.ts';
import { History } from '../../../../engine/tools/history/history.ts';
import { copyKeys } from '../../../../engine/tools/keys/copy-keys.ts';
import { labelOf, runEdit } from '../../../../engine/tools/registry.ts';
import { everyOther, plain, sampleProject, trackWith } from '../../../fixtures/sample-project.ts';
import { journalRecord } from '../../../support/journals.ts';
import { SCENES } from '../awkward-scenes.ts';
import { holdToFootprint } from '../hold-to-footprint.ts';
import { REQUESTED, requestFor } from '../requests.ts';

// The reference model is a picture width and, for each morph, its weights by frame. It undoes by keeping whole copies.
const clip = 'actor1';
const NAMES = ['a', 'b', 'c'];

const picked = (keys, { from, span }) =>
  Object.entries(keys).flatMap(([at, weight]) => (+at >= from && +at <= from + span ? [[+at, weight]] : []));
const put = (keys, entries, by = 0) => entries.map(([at, weight]) => Object.assign(keys, { [at + by]: weight }));
const drop = (keys, entries) => entries.map(([at]) => delete keys[at]);

/** Each changes the model in place, and gives the parameters that should do the same. */
const EDITS = {
  'keys.set'({ name, from, n }, model) {
    model[name][from] = n;
    return { clip, kind: 'morph', name, frame: from, values: [n] };
  },
  'keys.delete'(step, model) {
    drop(model[step.name], picked(model[step.name], step));
    return {};
  },
  'keys.change'(step, model) {
    for (const [at] of picked(model[step.name], step)) model[step.name][at] += step.n;
    return { kind: 'morph', column: 'values', index: 0, multiply: 1, add: step.n };
  },
  'keys.shift'(step, model) {
    const moved = picked(model[step.name], step);
    drop(model[step.name], moved);
    put(model[step.name], moved, Math.max(step.n, -moved[0]?.[0]));
    return { by: step.n, mode: 'merge' };
  },
  'keys.paste'(step, model, state) {
    const copied = picked(model[step.name], step);
    put(model[step.name], copied, step.n + 50 - copied[0]?.[0]);
    return {
      copied: copyKeys(state) ?? { length: 0, outsideParents: [], tracks: [] },
      frame: step.n + 50,
      mode: 'merge',
    };
  },
  'tracks.delete'({ name }, model) {
    model[name] = {};
    return { clip, ids: [`morph:${name}`] };
  },
  'stage.change'({ from }, model) {
    model.width = from + 1;
    return { width: from + 1 };
  },
};

function modelOf(project) {
  const weights = ({ frames, values }) => Object.fromEntries(Array.from(frames, (frame, i) => [frame, values[i]]));
  const tracks = NAMES.map((name) => [name, weights(keysIn(trackOf(project, clip, 'morph', name)))]);
  return { width: project.stage.width, ...Object.fromEntries(tracks) };
}

const STEP = fc.record({
  act: fc.constantFrom(
    ...Object.keys(EDITS),
    ...Object.keys(EDITS),
    'undo',
    'undo',
    'redo',
    'jump',
    'save',
    'reopen',
    'crash',
  ),
  name: fc.constantFrom(...NAMES),

  from: fc.nat(600),
  span: fc.nat(400),
  n: fc.integer({ min: -50, max: 50 }),
});

function walk(steps) {
  const start = NAMES.reduce(
    (p, name) => withTrack(p, clip, trackWith('morph', name, everyOther(300))),
    sampleProject(),
  );
  const history = new History(start);
  let [models, at] = [[modelOf(start)], 0];
  let saved = { bytes: writeProject({ project: start }), model: models[0] };
  let journal = [journalRecord({ project: start })];
  const restart = ({ project }, model) => {
    history.reset(project);
    [models, at, journal] = [[model], 0, [journalRecord({ project })]];
  };
  for (const step of steps) {
    const { act } = step;
    if (act in EDITS) {
      history.select(selectionOf([{ clip, id: `morph:${step.name}`, ranges: [[step.from, step.from + step.span]] }]));
      const [model, { revision }] = [structuredClone(models[at]), history];
      const params = EDITS[act](step, model, history.committed);
      history.apply(labelOf(act), (state) => runEdit(act, params, state, new Map()));
      if (history.revision === revision) expect(model).toEqual(models[at]);
      else models = [...models.slice(0, ++at), model];
    } else if (act === 'save') saved = { bytes: writeProject(history.committed), model: models[at] };
    else if (act === 'reopen') restart(readProject(saved.bytes), saved.model);
    else if (act === 'crash')
      restart(readJournal(new Uint8Array(Buffer.concat(journal.map((r) => r.bytes)))), models[at]);
    else {
      at =
        act === 'jump'
          ? step.from % models.length
          : Math.max(0, Math.min(models.length - 1, at + (act === 'undo' ? -1 : 1)));
      if (act === 'jump') history.jumpTo(at);
      else history[act]();
    }
    journal.push(journalRecord(history.committed, journal.at(-1).state));
    expect(JSON.stringify(modelOf(history.committed.project))).toBe(JSON.stringify(models[at]));
  }
}

const WALKS = Number(process.env.BUTAI_DRAWS ?? 1) * 3;

test.each(Object.keys(SCENES))(
  'on %s, each edit keeps to its footprint whatever came before, and is undone',
  (name) => {
    for (let seed = 0; seed < WALKS; seed++) {
      const random = randomOf(seed, name.length);
      let scene = SCENES[name];
      const [history, taken] = [new History(scene.project), []];
      for (let step = 0; step < 16 && dancersOf(scene.project, scene.models).length > 0; step++) {
        const id = REQUESTED[Math.floor(random.between(0, REQUESTED.length) * random.between(0.5, 1))];
        taken.push(id);
        try {
          scene = holdToFootprint(scene, id, requestFor(id, scene, seed * 100 + step)) ?? scene;
        } catch (error) {
          error.message = `Walk ${seed}, after ${taken.join(' ')}: ${error.message}`;
          throw error;
        }
        history.apply(labelOf(id), () => ({ project: scene.project, selection: NO_SELECTION }));
      }
      expect(isDeepStrictEqual(plain(readProject(writeProject(scene)).project).clips, plain(scene.project).clips)).toBe(
        true,
      );
      history.jumpTo(0);
      expect(isDeepStrictEqual(plain(history.committed.project), plain(SCENES[name].project))).toBe(true);
    }
  },
);

test('edits, undo, saving, reopening and crashes agree with a plain model', () => {
  fc.assert(fc.property(fc.array(STEP, { minLength: 40, maxLength: 80 }), walk), { seed: 4, numRuns: 40 });
});
