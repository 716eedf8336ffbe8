import { type IdsOf, InputError } from '../formats/base/message.ts';
import { say } from './messages.ts';

type Causes = Readonly<Record<string, IdsOf<typeof say>>>;

const READ_CAUSES: Causes = {
  ENOENT: 'host.missingFile',
  ENOTDIR: 'host.missingFile',
  EISDIR: 'host.isFolder',
  EACCES: 'host.readDenied',
  EPERM: 'host.readDenied',
  ENAMETOOLONG: 'host.badName',
  ERR_INVALID_ARG_VALUE: 'host.badName',
};

const WRITE_CAUSES: Causes = {
  ENOENT: 'host.missingFolder',
  ENOTDIR: 'host.missingFolder',
  EISDIR: 'host.isFolder',
  EACCES: 'host.writeDenied',
  EPERM: 'host.writeDenied',
  EROFS: 'host.writeDenied',
  ENOSPC: 'host.diskFull',
  EDQUOT: 'host.diskFull',
  EBUSY: 'host.inUse',
  EIO: 'host.driveGone',
  ENODEV: 'host.driveGone',
  ENXIO: 'host.driveGone',
  ESTALE: 'host.driveGone',
  ENAMETOOLONG: 'host.badName',
  ERR_INVALID_ARG_VALUE: 'host.badName',
};

/** The system's code, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Converts a system error to a message for the user. Any other error is returned unchanged. */
export function readError(error: unknown, path: string): unknown {
  const code = codeOf(error);
  return code === undefined ? error : new InputError(say(READ_CAUSES[code] ?? 'host.readFailed', { code }), path);
}

export function writeError(error: unknown, path: string): unknown {
  const code = codeOf(error);
  return code === undefined ? error : new InputError(say(WRITE_CAUSES[code] ?? 'host.writeFailed', { code }), path);
}
