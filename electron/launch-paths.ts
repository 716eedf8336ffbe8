import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The files of a command line, as absolute paths. Under `electron SCRIPT`, the script is not one of them. */
export function pathsOfArguments(argv: readonly string[], folder: string, hasScript: boolean): string[] {
  const plain = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  return plain.slice(hasScript ? 1 : 0).flatMap((argument) => {
    if (!argument.startsWith('file://')) return [resolve(folder, argument)];
    // Linux launchers pass `file://` URLs.
    try {
      return [fileURLToPath(argument)];
    } catch {
      return [];
    }
  });
}
