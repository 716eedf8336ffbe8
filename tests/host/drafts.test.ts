import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftRoutes } from '../../host/draft-routes.ts';
import { createGrants } from '../../host/grants.ts';
import { temporaryFolder } from './temporary-folder.ts';

async function draftOver(old, name = 'out.mp4') {
  const [folder, grants] = [temporaryFolder(), createGrants()];
  const path = join(folder, name);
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
  return { send, path, token, draft, contents };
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

test('numbered pictures that are in the way can be asked about, and are kept as backups', async () => {
  const { send, path, token, draft, contents } = await draftOver('old', 'out.png');
  await send('endDraft', JSON.stringify({ draft, keep: false }));
  for (const number of [1, 3, 4, 9]) await send('writeNumbered', 'first', { token, number });
  writeFileSync(path.replace('out.png', 'other_00005.png'), '');
  const answer = await send('numberedInTheWay', JSON.stringify({ path, first: 2, count: 7 }));
  expect(await answer.json()).toEqual(['out_00003.png', 'out_00004.png']);
  await send('writeNumbered', 'second', { token, number: 3 });
  expect(contents()).toMatchObject({ 'out_00003.png': 'second', 'out_00003.png.bak': 'first' });
});
