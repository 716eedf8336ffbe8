import { randomBytes } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { InputError } from '../formats/base/message.ts';
import type { FileGrant, TargetGrant } from './contract.ts';
import { diskPath } from './disk.ts';
import { say } from './messages.ts';

type Right = 'read' | 'list' | 'write';

/** The files that the user has chosen. The page refers to them by token. */
export interface Grants {
  /** Grants a file or folder for reading. A missing file is granted too, and fails when it is read. */
  file(path: string): Promise<FileGrant>;
  target(path: string): TargetGrant;
  /** Throws unless the path was granted for writing. */
  checkTarget(path: string): void;
  /** Throws unless the token gives that right. */
  pathOf(token: string, right: Right): string;
}

export function createGrants(): Grants {
  const granted = new Map<string, { right: Right; path: string }>();
  const tokens = new Map<string, string>();

  function grant(right: Right, given: string): TargetGrant {
    const path = resolve(given);
    const token = tokens.get(`${right} ${path}`) ?? randomBytes(16).toString('hex');
    tokens.set(`${right} ${path}`, token);
    granted.set(token, { right, path });
    return { token, name: basename(path) || path, path };
  }

  return {
    async file(path: string): Promise<FileGrant> {
      const stats = await stat(diskPath(path)).catch(() => undefined);
      const isFolder = stats?.isDirectory() ?? false;
      return { ...grant(isFolder ? 'list' : 'read', path), isFolder, size: isFolder ? 0 : (stats?.size ?? 0) };
    },
    target: (path) => grant('write', path),
    checkTarget(path: string): void {
      if (!tokens.has(`write ${path}`)) throw new InputError(say('host.notGranted'));
    },
    pathOf(token: string, right: Right): string {
      const found = granted.get(token);
      if (found?.right === right) return found.path;
      if (found?.right === 'list' && right === 'read') throw new InputError(say('host.isFolder'), found.path);
      throw new InputError(say('host.notGranted'));
    },
  };
}
