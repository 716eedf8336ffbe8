import * as z from 'zod/mini';
import { InputError } from '../formats/base/message.ts';
import type { Grants } from './grants.ts';
import { JOURNAL_ID, type Journals, LABEL, windowOf } from './journals.ts';
import { say } from './messages.ts';
import { call, queryOf, type Routes, readBody } from './route.ts';

const ID = z.object({ id: JOURNAL_ID });
const WRITE = z.extend(ID, { at: z.int().check(z.minimum(0)), label: LABEL });

export function journalRoutes(grants: Grants, journals: Journals): Routes {
  const { windows } = journals;
  return {
    ...call('admitWindow', z.object({}), () => ({ window: windows.admit() })),
    ...call('holdWindow', z.object({ window: z.string() }), ({ window }, { signal }) =>
      windows.hold(window, signal).then(() => null),
    ),
    async writeJournal(request: Request): Promise<Response> {
      const { id, at, label } = queryOf(request, WRITE);
      if (!windows.isOwn(windowOf(id))) throw new InputError(say('host.notGranted'));
      // Restoring the journal grants saving to this path, so this page must already have that right.
      if (label.file) grants.checkTarget(label.file.path);
      return Response.json(await journals.write(id, at, await readBody(request, label.name), label));
    },
    ...call('orphans', z.object({}), journals.orphans),
    ...call('openOrphan', ID, async ({ id }) => {
      const orphan = (await journals.orphans()).find((entry) => entry.id === id);
      if (!orphan) throw new InputError(say('host.orphanGone'));
      if (orphan.file) grants.target(orphan.file.path);
      return grants.file(journals.pathOf(id));
    }),
    ...call('keepOrphan', ID, async ({ id }) => ({ path: await journals.keep(id) })),
    ...call('discardJournal', z.extend(ID, { window: z.optional(z.string()) }), async ({ id, window }) => {
      if (window === windowOf(id)) await journals.close(id);
      else if (!(await windows.isLive(windowOf(id)))) await journals.discard(id);
      return null;
    }),
  };
}
