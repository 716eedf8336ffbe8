import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { withActor } from '../../../../../engine/document/actors.ts';
import { putKey } from '../../../../../engine/document/change-keys.ts';
import { trackOf, withTrack } from '../../../../../engine/document/project.ts';
import { journalLoss, readJournal } from '../../../../../engine/files/project/journal/read-journal.ts';
import { InputError } from '../../../../../formats/base/message.ts';
import { plain, sampleProject } from '../../../../fixtures/sample-project.ts';
import { journalRecord } from '../../../../support/journals.ts';

const withKey = (project, frame) =>
  withTrack(project, 'actor1', putKey(trackOf(project, 'actor1', 'bone', 'センター'), { frame, values: [frame] }));

function recordAll(projects, assets?) {
  const records = [];
  for (const project of projects) records.push(journalRecord({ project, assets }, records.at(-1)?.state));
  return { records, bytes: new Uint8Array(Buffer.concat(records.map(({ bytes }) => bytes))) };
}

test('cut or damaged at any byte, a journal gives exactly the edits before it', () => {
  const projects = [sampleProject()];
  for (const frame of [1, 9]) projects.push(withKey(projects.at(-1), frame));
  projects.push(withActor(projects.at(-1), 'actor1', { name: 'other' }));
  const { records, bytes } = recordAll(projects);
  const wanted = projects.map(plain);
  for (let at = 0; at <= bytes.length; at++) {
    const whole = records.filter(({ state }) => state.length <= at).length;
    for (const torn of [bytes.subarray(0, at), bytes.slice().fill(bytes[at] ^ 0x10, at, at + 1)]) {
      if (whole === 0) expect(() => readJournal(torn)).toThrow(InputError);
      else deepStrictEqual(plain(readJournal(torn).project), wanted[whole - 1]);
    }
  }
});

test.each([0, 12, 40, 200])('damage at byte %i of a record is reported, with the changes that it cost', (offset) => {
  const projects = [sampleProject()];
  for (const frame of [1, 9, 11, 13]) projects.push(withKey(projects.at(-1), frame));
  // The last record changes only the view.
  const { records, bytes } = recordAll([...projects, projects.at(-1)]);
  expect(journalLoss(bytes)).toBeUndefined();
  expect(journalLoss(bytes.subarray(0, records[3].state.length + offset + 1)).values).toEqual({ restored: 3, lost: 1 });
  bytes[records[1].state.length + offset] ^= 1;
  expect(journalLoss(bytes).values).toEqual({ restored: 1, lost: 3, names: 'センター' });
  bytes[offset] ^= 1;
  expect(() => journalLoss(bytes)).toThrow('damaged at its start');
});

test("a record's size follows the edit, not the document", () => {
  const project = sampleProject(100_000);
  const { records } = recordAll([project, withKey(project, 1001)]);
  expect(records[0].bytes.length).toBeGreaterThan(4e6);
  expect(records[1].bytes.length).toBeLessThan(8000);
});

test('an asset with no path is journalled once, and one with a path never', () => {
  const start = sampleProject();
  const dropped = { ref: { name: 'd.pmx', hash: 'dd' }, bytes: new Uint8Array(50_000).fill(7) };
  const using = withActor(start, 'actor2', { asset: dropped.ref });
  const { records, bytes } = recordAll(
    [start, using, start, using],
    [dropped, { ...dropped, ref: start.actors[0].asset }],
  );
  expect(records.map((record) => record.bytes.length > 50_000)).toEqual([false, true, false, false]);
  expect(readJournal(bytes).packed).toMatchObject([dropped]);
});
