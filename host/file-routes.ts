import { join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../formats/base/message.ts';
import { findAssetOnDisk, findReadmesOnDisk } from './find-asset.ts';
import type { Grants } from './grants.ts';
import { say } from './messages.ts';
import { readInputFile } from './read-file.ts';
import { filesBelow } from './read-folder.ts';
import { call, type Routes, readBody } from './route.ts';
import { saveProject } from './save-project.ts';

const TOKEN = z.object({ token: z.string() });

/** Routes for reading and writing granted files. None of them trusts a path from the page. */
export function fileRoutes(
  grants: Grants,
  launchPaths: readonly string[],
  onRead?: (path: string, bytes: Uint8Array) => Promise<void>,
): Routes {
  const tokenOf = (request: Request): string => new URL(request.url).searchParams.get('token') ?? '';
  return {
    async read(request: Request): Promise<Response> {
      const path = grants.pathOf(tokenOf(request), 'read');
      const bytes = await readInputFile(path);
      await onRead?.(path, bytes);
      const headers = { 'content-type': 'application/octet-stream', 'content-length': String(bytes.length) };
      return new Response(bytes, { headers });
    },
    async write(request: Request): Promise<Response> {
      const path = grants.pathOf(tokenOf(request), 'write');
      if (await saveProject(path, await readBody(request, path))) throw new InputError(say('host.newerInTheWay'), path);
      return Response.json(null);
    },
    ...call('launchFiles', z.object({}), () => Promise.all(launchPaths.map(grants.file))),
    ...call('list', TOKEN, async ({ token }) => {
      const folder = grants.pathOf(token, 'list');
      const paths = await filesBelow(folder);
      return Promise.all(
        paths.map(async (relativePath) => ({ relativePath, file: await grants.file(join(folder, relativePath)) })),
      );
    }),
    ...call(
      'findAsset',
      z.extend(TOKEN, { storedPath: z.string(), hash: z.optional(z.string()) }),
      async ({ token, storedPath, hash }) => {
        const found = await findAssetOnDisk(grants.pathOf(token, 'read'), storedPath, hash);
        return found === undefined ? null : grants.file(found);
      },
    ),
    ...call('readmes', TOKEN, async ({ token }) => {
      const paths = await findReadmesOnDisk(grants.pathOf(token, 'read'));
      return Promise.all(paths.map(grants.file));
    }),
  };
}
