import { say as sayOfProject } from '../../engine/files/project/messages.ts';
import { InputError } from '../../formats/base/message.ts';
import type { ByteParts } from '../../formats/binary/file-bytes.ts';
import { say } from '../../host/messages.ts';
import { saveProject } from '../../host/save-project.ts';
import { stoppingCleanly } from '../../host/stop-signal.ts';

export interface OutputState {
  /** The stamp of the output file as the command read it. It is present only if the output is also an input. */
  readonly stamp?: string;
  readonly force?: boolean;
}

/** Every command writes through this. An edit in place never discards a backup or overwrites another's edit. */
export async function saveOutput(
  output: string,
  bytes: Uint8Array | ByteParts,
  { stamp, force }: OutputState = {},
): Promise<void> {
  const options = stamp === undefined ? { force } : ({ stamp, backups: 'all' } as const);
  const conflict = await stoppingCleanly((signal) => saveProject(output, bytes, { ...options, signal }));
  if (conflict === 'changed') throw new InputError(say('host.changedMeanwhile'), output);
  if (conflict) throw new InputError(sayOfProject('project.newerInTheWay'), output);
}
