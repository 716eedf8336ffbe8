import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { readJournal } from '../../../engine/files/project/journal/read-journal.ts';
import { readProject } from '../../../engine/files/project/read-project.ts';
import { writeProject } from '../../../engine/files/project/write-project.ts';
import { History } from '../../../engine/tools/history/history.ts';
import { EDITS, labelOf, runEdit } from '../../../engine/tools/registry.ts';
import { plain } from '../../fixtures/sample-project.ts';
import { journalRecord } from '../../support/journals.ts';
import { CASES, MODELS, START } from './edit-cases.ts';

test('the table has every edit', () => {
  expect(Object.keys(CASES).sort()).toEqual(Object.keys(EDITS).sort());
});

test.each(Object.entries(CASES))(
  '%s is done, undone, redone and recovered',
  (edit, [params, look, wanted, selection = START.selection, start = START.project]) => {
    const history = new History(start);
    history.select(selection);
    const records = [journalRecord({ project: start })];
    const expectEverywhere = (document) => {
      const { project } = history.committed;
      records.push(journalRecord({ project }, records.at(-1).state));
      const recovered = readJournal(new Uint8Array(Buffer.concat(records.map(({ bytes }) => bytes))));
      for (const each of [{ project }, recovered, readProject(writeProject({ project }))]) {
        // Node's comparison of typed arrays is far quicker. Where it fails, Vitest's decides and explains.
        if (!isDeepStrictEqual(plain(each.project), document)) expect(plain(each.project)).toEqual(document);
      }
    };
    const before = plain(start);
    expect(look(start)).not.toEqual(wanted);

    history.apply(labelOf(edit), (state) => runEdit(edit, params, state, MODELS));
    expect(look(history.committed.project)).toEqual(wanted);
    const after = plain(history.committed.project);
    expectEverywhere(after);
    history.undo();
    expectEverywhere(before);
    expect(history.committed.selection).toBe(selection);
    history.redo();
    expectEverywhere(after);
  },
);
