import {
  type JournalContents,
  type JournalState,
  writingRecord,
} from '../../engine/files/project/journal/write-journal.ts';
import { atOnce } from '../../formats/base/steps.ts';

export const journalRecord = (contents: JournalContents, before?: JournalState) =>
  atOnce(writingRecord(contents, before));
