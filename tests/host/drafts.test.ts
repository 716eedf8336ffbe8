import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftRoutes } from '../../host/draft-routes.ts';
import { createGrants } from '../../host/grants.ts';
import { temporaryFolder } from './temporary-folder.ts';

async function draftOver(old) {
  const [folder, grants] = [temporaryFolder(), createGrants()];
  const path = join(folder, 'out.mp4');
  writeFileSync(path, old);
  const { routes } = draftRoutes(grants);
  const send = (name, body, query = {}, signal = undefined) =>
    routes[name](
      new Request(`butai://app/api/${name}?query=${encodeURIComponent(JSON.stringify(query))}`, {
        method: 'POST',
        body,
        signal,
      }),
    );
  const { token } = grants.target(path);
  const { draft } = await (await send('beginDraft', JSON.stringify({ token }))).json();
  const contents = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  return { send, token, draft, contents };
}

test('a draft takes its name only when finished, with its pieces where they were put', async () => {
  const { send, draft, contents } = await draftOver('old');
  await send('writeDraft', '....body', { draft, position: 0 });
  await send('writeDraft', 'head', { draft, position: 0 });
  expect(contents()['out.mp4']).toBe('old');
  await send('endDraft', JSON.stringify({ draft, keep: true }));
  expect(contents()).toEqual({ 'out.mp4': 'headbody', 'out.mp4.bak': 'old' });
});

test('a draft whose page dies leaves nothing, and takes no more', async () => {
  const { send, draft, contents } = await draftOver('old');
  const connection = new AbortController();
  const held = send('holdDraft', JSON.stringify({ draft }), {}, connection.signal);
  await send('writeDraft', 'half', { draft, position: 0 });
  connection.abort();
  await held;
  expect(contents()).toEqual({ 'out.mp4': 'old' });
  await expect(send('writeDraft', 'more', { draft, position: 4 })).rejects.toThrow();
});

test('only a .png target takes numbered files', async () => {
  const { send, token, draft } = await draftOver('old');
  await expect(send('writeNumbered', 'x', { token, number: 1 })).rejects.toThrow();
  await send('endDraft', JSON.stringify({ draft, keep: false }));
});
