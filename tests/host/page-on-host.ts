import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { loadFiles } from '../../engine/files/open/load-files.ts';
import { openScene } from '../../engine/files/open/open-scene.ts';
import { writePmx } from '../../formats/index.ts';
import { createHost } from '../../host/create-host.ts';
import { grantedFile } from '../../renderer/base/platform/host-client.ts';
import { material, tinyModel } from '../support/models.ts';

export const modelBytes = (name = 'a') =>
  writePmx(tinyModel({ name, textures: ['tex/a.png'], materials: [material({ texture: 0 })] }));

export function put(folder, files) {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

export const OPTIONS = { textures: true, choose: async () => [] };
export const load = (files) => loadFiles(files, OPTIONS);

/** A new host on `folder`/home, which the platform's code talks to from now on. */
export function startHost(folder) {
  const host = createHost({ pageFolder: folder, home: join(folder, 'home'), launchPaths: [] });
  const page = new AbortController();
  const link = { intercept: (_route, send) => send() };
  vi.stubGlobal('fetch', (route, init) => {
    // A page that has crashed makes no more requests.
    if (route === 'api/holdWindow' && page.signal.aborted) return new Promise(() => undefined);
    const request = new Request(`butai://app/${route}`, { ...init, signal: page.signal });
    const answer = link.intercept(route, () => host.handle(request));
    return route === 'api/holdWindow' ? answer.then(() => new Promise(() => undefined)) : answer;
  });
  onTestFinished(() => page.abort());
  const open = async (path) => openScene([grantedFile(await host.grants.file(join(folder, path)))], OPTIONS);
  return { host, link, open, killPage: () => page.abort() };
}
