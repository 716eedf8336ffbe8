import { expect, test } from 'vitest';
import { keyAt, keysIn } from '../../../engine/document/find-keys.ts';
import { trackOf } from '../../../engine/document/project.ts';
import { selectKey } from '../../../engine/document/selection.ts';
import { copyKeys } from '../../../engine/edits/paste-keys.ts';
import { EDITS, labelOf, runEdit } from '../../../engine/edits/registry.ts';
import { History } from '../../../engine/history/history.ts';
import { readJournal } from '../../../engine/journal/read-journal.ts';
import { journalRecord } from '../../../engine/journal/write-journal.ts';
import { readProject } from '../../../engine/project-file/read-project.ts';
import { writeProject } from '../../../engine/project-file/write-project.ts';
import { plain, sampleProject, trackWith } from '../../fixtures/sample-project.ts';

const [clip, actor, id] = ['actor1', 'actor1', 'bone:センター'];
/** The bone has keys on frames 0, 2, ... 598, and the one on frame 2 is selected. */
const START = { project: sampleProject(300), selection: selectKey(clip, id, 2) };

const bone = (project, name = 'センター') => trackOf(project, clip, 'bone', name);
const firstFrames = (project, name?) => [...keysIn(bone(project, name), [[0, 6]]).frames];
const xAt = (frame) => (project) => keyAt(bone(project), frame)?.values[0];
const names = (project) => project.actors.map(({ name }) => name);
const imported = { name: 'b.vmd', tracks: new Map([[id, trackWith('bone', 'センター', [0, 2])]]) };

/** Every edit joins this table: its parameters, something to look at, and what that must be afterwards. */
const CASES = {
  'keys.set': [{ clip, kind: 'bone', name: 'センター', frame: 3, values: [9.5] }, xAt(3), 9.5],
  'keys.change': [{ kind: 'bone', column: 'values', index: 0, multiply: 3, add: 1 }, xAt(2), 7],
  'keys.curve': [
    { kind: 'bone', channel: 1, curve: [1, 2, 3, 4] },
    (project) => [...keyAt(bone(project), 2).curves.subarray(0, 8)],
    [20, 20, 107, 107, 1, 2, 3, 4],
  ],
  'keys.shift': [{ by: 3 }, firstFrames, [0, 4, 5, 6]],
  'keys.delete': [{}, firstFrames, [0, 4, 6]],
  'keys.paste': [{ copied: copyKeys(START), frame: 1001 }, xAt(1001), 2],
  'keys.import': [{ clip, keys: imported, at: 3, replace: ['bone'] }, firstFrames, [3, 5]],
  'tracks.rename': [{ clip, id, name: '頭' }, (p) => [firstFrames(p), firstFrames(p, '頭')], [[], [0, 2, 4, 6]]],
  'tracks.delete': [{ clip, ids: [id] }, (project) => [...project.clips.get(clip).tracks.keys()], ['morph:あ']],
  'ik.off': [{ clip, bones: ['足'] }, (project) => keyAt(trackOf(project, clip, 'ik', '足'), 0)?.flags[0], 0],
  'bone.follow': [
    { clip: 'actor2', name: '', frame: 9, anchor: { actor, bone: '頭' } },
    (project) => project.anchors[keyAt(trackOf(project, 'actor2', 'parent'), 9)?.values[0]],
    { actor, bone: '頭' },
  ],
  'actor.add': [{ kind: 'model', name: 'new' }, names, ['踊り子', 'prop', 'new']],
  'actor.duplicate': [
    { actor },
    (project) => keysIn(trackOf(project, 'actor3', 'bone', 'センター')).frames.length,
    300,
  ],
  'actor.remove': [{ actor }, (project) => [names(project), project.clips.has(clip)], [['prop'], false]],
  'actor.change': [{ actor, change: { edgeScale: 2 } }, (project) => project.actors[0].edgeScale, 2],
  'actor.reorder': [{ actor, by: -1 }, (project) => project.actors.map(({ drawOrder }) => drawOrder), [0, 1]],
  'notices.dismiss': [{ index: 0 }, (project) => project.notices, []],
  'stage.change': [{ width: 640 }, ({ stage }) => [stage.width, stage.height], [640, 1080]],
};

test('the table has every edit', () => {
  expect(Object.keys(CASES).sort()).toEqual(Object.keys(EDITS).sort());
});

test.each(Object.entries(CASES))('%s is done, undone, redone and recovered', (edit, [params, look, wanted]) => {
  const history = new History(START.project);
  history.select(START.selection);
  const records = [journalRecord(START)];
  const expectEverywhere = (document) => {
    const { project } = history.committed;
    records.push(journalRecord({ project }, records.at(-1).state));
    const recovered = readJournal(new Uint8Array(Buffer.concat(records.map(({ bytes }) => bytes))));
    for (const each of [{ project }, recovered, readProject(writeProject({ project }))]) {
      expect(plain(each.project)).toEqual(document);
    }
  };
  const before = plain(START.project);
  expect(look(START.project)).not.toEqual(wanted);

  history.apply(labelOf(edit), (state) => runEdit(edit, params, state, new Map()));
  expect(look(history.committed.project)).toEqual(wanted);
  const after = plain(history.committed.project);
  expectEverywhere(after);
  history.undo();
  expectEverywhere(before);
  expect(history.committed.selection).toBe(START.selection);
  history.redo();
  expectEverywhere(after);
});
