/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/**
 * A stage's counts. One that failed without reporting a failed test, or reported nothing, has crashed: that is a failure.
 * @param {boolean} succeeded
 * @param {Tally | undefined} reported
 * @returns {Tally}
 */
export function stageTally(succeeded, reported) {
  if (reported === undefined) return { passed: 0, failed: 1, skipped: 0 };
  return { ...reported, failed: Math.max(reported.failed, succeeded ? 0 : 1) };
}

/**
 * @param {{ numPassedTests: number, numFailedTests: number, numPendingTests: number, numTodoTests: number } | undefined} report
 * @returns {Tally | undefined}
 */
export function vitestTally(report) {
  if (report === undefined) return undefined;
  const skipped = report.numPendingTests + report.numTodoTests;
  return { passed: report.numPassedTests, failed: report.numFailedTests, skipped };
}

/**
 * @param {{ stats: { expected: number, unexpected: number, flaky: number, skipped: number } } | undefined} report
 * @returns {Tally | undefined}
 */
export function playwrightTally(report) {
  if (report === undefined) return undefined;
  const { expected, unexpected, flaky, skipped } = report.stats;
  return { passed: expected, failed: unexpected + flaky, skipped };
}

/**
 * @param {Tally[]} tallies
 * @returns {string}
 */
export function summary(tallies) {
  /** @type {(key: keyof Tally) => number} */
  const total = (key) => tallies.reduce((sum, tally) => sum + tally[key], 0);
  const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : '';
  return `${total('passed')} passed, ${total('failed')} failed${skipped}`;
}
