import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../formats/base/message.ts';
import { writeAtomically } from './atomic-write.ts';
import { diskPath } from './disk.ts';
import { beginDraft, type Draft } from './drafts.ts';
import type { Grants } from './grants.ts';
import { say } from './messages.ts';
import { call, queryOf, type Routes, readBody } from './route.ts';

const DRAFT = z.object({ draft: z.string() });
const PIECE = z.extend(DRAFT, { position: z.int().check(z.minimum(0)) });
const NUMBERED = z.object({ token: z.string(), number: z.int().check(z.minimum(0)) });

const NUMBERS = z.object({ path: z.string(), first: z.int().check(z.minimum(0)), count: z.int() });

/** `shot.png` and 12 give `shot_00012.png`. */
function numberedPath(path: string, number: number): string {
  if (!/\.png$/i.test(path)) throw new InputError(say('host.notGranted'));
  return `${path.slice(0, -4)}_${String(number).padStart(5, '0')}${path.slice(-4)}`;
}

/** The numbers of the existing numbered images for `path`, in ascending order. */
async function numbersTaken(path: string): Promise<number[]> {
  const names = await readdir(diskPath(dirname(path))).catch(() => []);
  const numbers = new Set(names.flatMap((name) => /_(\d{5,})\.png$/i.exec(name)?.[1] ?? []).map(Number));
  // Only the disk knows whether a name in another case is the same file.
  return [...numbers].filter((number) => existsSync(diskPath(numberedPath(path, number)))).sort((a, b) => a - b);
}

/** Routes for long output to a granted target: one file in pieces, or numbered images beside it. */
export function draftRoutes(grants: Grants): { routes: Routes; abandonAll(): void } {
  const drafts = new Map<string, Draft>();
  const draftOf = (id: string): Draft => {
    const draft = drafts.get(id);
    if (!draft) throw new InputError(say('host.notGranted'));
    return draft;
  };
  const routes: Routes = {
    ...call('beginDraft', z.object({ token: z.string() }), async ({ token }) => {
      const [id, draft] = [randomUUID(), await beginDraft(grants.pathOf(token, 'write'))];
      drafts.set(id, draft);
      void draft.ended.then(() => drafts.delete(id));
      return { draft: id };
    }),
    ...call('holdDraft', DRAFT, async ({ draft: id }, { signal }) => {
      const draft = draftOf(id);
      signal.addEventListener('abort', draft.abandon);
      await (signal.aborted ? draft.abandon() : draft.ended);
      return null;
    }),
    async writeDraft(request: Request): Promise<Response> {
      const { draft, position } = queryOf(request, PIECE);
      await draftOf(draft).write(position, await readBody(request, 'piece'));
      return Response.json(null);
    },
    ...call('endDraft', z.extend(DRAFT, { keep: z.boolean() }), async ({ draft, keep }) => {
      await (keep ? draftOf(draft).finish() : drafts.get(draft)?.abandon());
      return null;
    }),
    ...call('numberedInTheWay', NUMBERS, async ({ path, first, count }) => {
      grants.checkTarget(path);
      return (await numbersTaken(path))
        .filter((number) => number >= first && number < first + count)
        .map((number) => basename(numberedPath(path, number)));
    }),
    async writeNumbered(request: Request): Promise<Response> {
      const { token, number } = queryOf(request, NUMBERED);
      const path = numberedPath(grants.pathOf(token, 'write'), number);
      await writeAtomically(path, await readBody(request, path));
      return Response.json(null);
    },
  };
  return {
    routes,
    abandonAll() {
      for (const draft of drafts.values()) void draft.abandon();
    },
  };
}
