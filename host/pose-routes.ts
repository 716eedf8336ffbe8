import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../formats/base/message.ts';
import { writeAtomically } from './atomic-write.ts';
import { backUp } from './backups.ts';
import { type CallOutput, POSE_BATCH } from './contract.ts';
import { diskPath } from './disk.ts';
import { DISK_OPERATIONS } from './file-operations.ts';
import type { Grants } from './grants.ts';
import { say } from './messages.ts';
import { listPoses, openPoseFolders } from './pose-folders.ts';
import { readInputFile } from './read-file.ts';
import { call, type Routes } from './route.ts';

/** A VPD takes about 150 bytes a bone. */
const MAX_POSE_BYTES = 2 ** 20;

/** What some system refuses in a file's name, or would hide. */
const BAD_NAME = /^$|^\.|[\\/:*?"<>|\p{Cc}]|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/iu;

const POSES = z.array(z.object({ folder: z.string(), file: z.string() })).check(z.maxLength(POSE_BATCH));

/** The page gets the VPD files of the library's folders and no grants, so it can reach nothing else there. */
export function poseRoutes(grants: Grants, home: string): Routes {
  const [folders, own] = [openPoseFolders(home), join(home, 'poses')];
  let listed = new Map<string, ReadonlySet<string>>();

  function pathOf(folder: string, file: string): string {
    if (!listed.get(folder)?.has(file)) throw new InputError(say('host.notGranted'));
    return join(folder, file);
  }

  async function read(folder: string, file: string): Promise<CallOutput<'readPoses'>[number]> {
    try {
      return { bytes: Buffer.from(await readInputFile(pathOf(folder, file), MAX_POSE_BYTES)).toString('base64') };
    } catch (error) {
      if (error instanceof InputError) return { fault: error.reason };
      throw error;
    }
  }

  return {
    ...call('poseFolders', z.object({}), async () => {
      const paths = new Set([own, ...(await folders.paths())]);
      const found = await Promise.all(Array.from(paths, (path) => listPoses(path, path === own)));
      listed = new Map(found.map(({ path, poses }) => [path, new Set(poses.map(({ file }) => file))]));
      return found;
    }),
    ...call('addPoseFolder', z.object({ token: z.string() }), async ({ token }) => {
      const path = grants.pathOf(token, 'list');
      const { fault } = await listPoses(path, false);
      if (fault) throw new InputError(fault, path);
      return folders.add(path).then(() => null);
    }),
    ...call('forgetPoseFolder', z.object({ path: z.string() }), ({ path }) => {
      listed.delete(path);
      return folders.forget(path).then(() => null);
    }),
    ...call('readPoses', z.object({ poses: POSES }), ({ poses }) =>
      Promise.all(poses.map(({ folder, file }) => read(folder, file))),
    ),
    ...call('savePose', z.object({ name: z.string(), bytes: z.base64() }), async ({ name, bytes }) => {
      if (BAD_NAME.test(name)) throw new InputError(say('host.badPoseName'));
      await mkdir(own, { recursive: true });
      await writeAtomically(join(own, `${name}.vpd`), Buffer.from(bytes, 'base64'), DISK_OPERATIONS, {
        backups: 'all',
      });
      return null;
    }),
    ...call('removeSavedPose', z.object({ file: z.string() }), async ({ file }) => {
      const path = pathOf(own, file);
      const old = await DISK_OPERATIONS.inspect(path);
      if (old) await backUp(old, 'all', DISK_OPERATIONS);
      await rm(diskPath(path), { force: true });
      return null;
    }),
  };
}
