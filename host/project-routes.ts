import { basename } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../formats/base/message.ts';
import { hasMagic, stampOf } from '../formats/container/prefix.ts';
import { readContainer } from '../formats/container/read-container.ts';
import type { SaveResult } from './contract.ts';
import type { Grants } from './grants.ts';
import { say } from './messages.ts';
import type { RecentProjects } from './recent-projects.ts';
import { call, queryOf, type Routes, readBody } from './route.ts';
import { saveProject } from './save-project.ts';

const PATH = z.object({ path: z.string() });
const SAVE = z.extend(PATH, { stamp: z.optional(z.string()), force: z.optional(z.boolean()) });
const PROJECT = z.object({ kind: z.literal('project'), thumbnail: z.optional(z.instanceof(Uint8Array)) });

/** Undefined for anything but a valid project. */
function asProject(bytes: Uint8Array): z.infer<typeof PROJECT> | undefined {
  try {
    return hasMagic(bytes) ? PROJECT.safeParse(readContainer(bytes).data).data : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** When the user opens a project, grants saving back to it and adds it to the recent list. */
export async function noteRead(grants: Grants, recent: RecentProjects, path: string, bytes: Uint8Array): Promise<void> {
  const project = asProject(bytes);
  if (!project) return;
  grants.target(path);
  await recent.add(path, project.thumbnail);
}

export function projectRoutes(grants: Grants, recent: RecentProjects): Routes {
  return {
    async saveProject(request: Request): Promise<Response> {
      const { path, ...options } = queryOf(request, SAVE);
      grants.checkTarget(path);
      const bytes = await readBody(request, path);
      const project = asProject(bytes);
      if (!project) throw new InputError(say('host.badRequest'));
      const conflict = await saveProject(path, bytes, options);
      if (conflict) return Response.json({ kind: conflict } satisfies SaveResult);
      await recent.add(path, project.thumbnail);
      const file = { name: basename(path), path, stamp: stampOf(bytes) };
      return Response.json({ kind: 'saved', file } satisfies SaveResult);
    },
    ...call('recentProjects', z.object({}), recent.list),
    ...call('openRecent', PATH, async ({ path }) => {
      if (!(await recent.list()).some((entry) => entry.path === path)) throw new InputError(say('host.notGranted'));
      return grants.file(path);
    }),
    ...call('forgetRecent', PATH, ({ path }) => recent.forget(path).then(() => null)),
  };
}
