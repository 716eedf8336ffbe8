import { expect, test } from 'vitest';
import { playwrightTally, stageTally, summary, vitestTally } from '../../scripts/tally.mjs';

const unit = vitestTally({ numPassedTests: 5, numFailedTests: 0, numPendingTests: 0, numTodoTests: 0 });
const browser = playwrightTally({ stats: { expected: 2, unexpected: 1, flaky: 1, skipped: 3 } });

test('the last line adds the stages up, and names skips only if there are any', () => {
  expect(summary([stageTally(true, unit)])).toBe('5 passed, 0 failed');
  expect(summary([stageTally(true, unit), stageTally(false, browser)])).toBe('7 passed, 2 failed, 3 skipped');
});

test('a stage that crashes, or leaves no report, is a failure', () => {
  expect(summary([stageTally(false, unit)])).toBe('5 passed, 1 failed');
  expect(summary([stageTally(true, vitestTally(undefined))])).toBe('0 passed, 1 failed');
});
