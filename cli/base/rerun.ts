import { InputError } from '../../formats/base/message.ts';
import { muteEarlierWarnings } from './print.ts';

/** Each conflict means that another writer has finished, so this many commands may edit one file at once. */
const MAX_RUNS = 100;

/** Reruns a command for as long as something else changes the file that it edits, so that both edits are kept. */
export async function rerunningOnChange(run: () => Promise<unknown>): Promise<void> {
  for (let runs = 1; ; runs++) {
    try {
      return void (await run());
    } catch (error) {
      const changed = error instanceof InputError && error.reason.id === 'host.changedMeanwhile';
      if (!changed || runs === MAX_RUNS) throw error;
      muteEarlierWarnings();
    }
  }
}
