import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Browser } from '@playwright/test';
import type { Dancer } from './page/side.ts';
import { launchBrowser } from './timeline-window.ts';

/** These make the page's clock fine enough to time one frame. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** Adds to `files` a model, everything in its folder, and its motion if it has one. */
export function addModel(files: Map<string, Uint8Array>, corpus: string, path: string, motion?: Uint8Array): Dancer {
  const entries = readdirSync(dirname(path), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const nameOf = (whole: string): string => relative(corpus, whole).replaceAll('\\', '/');
  const beside = entries.map(({ parentPath, name }) => nameOf(join(parentPath, name)));
  for (const name of beside) files.set(name, readFileSync(join(corpus, name)));
  if (motion) files.set(`${nameOf(path)}.vmd`, motion);
  return { model: nameOf(path), motion: `${nameOf(path)}.vmd`, beside };
}

/** Stand-ins for calls of the host, by name. Each is given the call's query and body. */
export type Calls = Readonly<Record<string, (query: string, bytes: Uint8Array) => Promise<unknown>>>;

/** Builds `bench/page` in `folder`, and serves it with `files` for as long as `work` runs. */
export async function withServedPage<Result>(
  folder: string,
  files: ReadonlyMap<string, Uint8Array>,
  work: (browser: Browser, address: string) => Promise<Result>,
  calls: Calls = {},
): Promise<Result> {
  const build = `import { build } from 'vite'; import { pageBundle } from './scripts/bundles.mjs'; await build(pageBundle(process.argv[1], 'bench/page'));`;
  execFileSync(process.execPath, ['--input-type=module', '-e', build, folder]);
  const built = ['index.html', ...readdirSync(join(folder, 'assets')).map((asset) => `assets/${asset}`)];
  const page = new Map(built.map((name) => [`/${name}`, readFileSync(join(folder, name))]));
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    const [url, call] = [decodeURIComponent(pathname), calls[pathname.replace('/api/', '')]];
    if (call) return response.end(JSON.stringify(await call(searchParams.get('query') ?? '', await buffer(request))));
    const bytes =
      page.get(url) ?? [...files].find(([name]) => `/files/${name}`.toLowerCase() === url.toLowerCase())?.[1];
    const type = url.endsWith('.js')
      ? 'text/javascript'
      : url.endsWith('.html')
        ? 'text/html'
        : 'application/octet-stream';
    return response.writeHead(bytes ? 200 : 404, { ...ISOLATED, 'Content-Type': type }).end(bytes);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await launchBrowser();
  try {
    return await work(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`);
  } finally {
    await browser.close();
    server.close();
  }
}
