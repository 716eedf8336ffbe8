import type { ExportedFile } from '../../engine/files/export/define-exporter.ts';
import { InputError } from '../../formats/base/message.ts';
import { say } from '../../host/messages.ts';
import { sha256 } from '../../host/sha256.ts';
import { stoppingCleanly } from '../../host/stop-signal.ts';
import { isInTheWay, pathBelow, writeWithFolders } from '../../host/write-below.ts';

/** Writes files that the user did not name one by one. Without `force`, it writes none if one would replace another. */
export async function saveFiles(folder: string, files: readonly ExportedFile[], force = false): Promise<void> {
  const placed = files.map(({ path, bytes }) => ({ path: pathBelow(folder, path), bytes }));
  for (const { path, bytes } of force ? [] : placed)
    if (await isInTheWay(path, await sha256(bytes))) throw new InputError(say('host.exportInTheWay'), path);
  for (const { path, bytes } of placed) await stoppingCleanly((signal) => writeWithFolders(path, bytes, signal));
}
