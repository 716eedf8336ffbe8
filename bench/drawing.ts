import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join, relative } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { openFiles } from '../cli/base/open-files.ts';
import { exportVmd } from '../engine/files/export/export-vmd.ts';
import type { bench as PageBench } from './page/main.ts';
import type { Dancer } from './page/side.ts';
import { type Race, runRace, Timed } from './race.ts';
import { launchBrowser } from './timeline-window.ts';

declare const bench: typeof PageBench;
type SideName = Parameters<typeof bench.open>[0];

const FRAMES = 6;
/** These make the page's clock fine enough to time one frame. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** The two sets of dancers, one and nine, and the files that the page may ask for. */
async function casts(corpus: string): Promise<{ one: Dancer[]; nine: Dancer[]; files: Map<string, Uint8Array> }> {
  const files = new Map<string, Uint8Array>();
  const dancer = (path: string, motion: Uint8Array): Dancer => {
    const entries = readdirSync(dirname(path), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const nameOf = (whole: string): string => relative(corpus, whole).replaceAll('\\', '/');
    const beside = entries.map(({ parentPath, name }) => nameOf(join(parentPath, name)));
    for (const name of beside) files.set(name, readFileSync(join(corpus, name)));
    files.set(`${nameOf(path)}.vmd`, motion);
    return { model: nameOf(path), motion: `${nameOf(path)}.vmd`, beside };
  };
  const { project, models } = await openFiles([join(corpus, 'projects/UserFile/サンプル（きしめんAllStar).pmm')], {});
  const dancing = project.actors.filter(({ kind, name }) => kind === 'model' && name !== 'ダミーボーン');
  return {
    one: [dancer(join(corpus, 'models/reze/reze.pmx'), readFileSync(join(corpus, 'motions/Classic.vmd')))],
    nine: dancing.map((actor) => dancer(actor.asset?.path ?? '', exportVmd(project, models, { actor }).bytes)),
    files,
  };
}

const agree = (a: number[], b: number[]): boolean =>
  a.length === 3 && Math.hypot(...a.map((value, axis) => value - b[axis])) < 0.01;

async function races(browser: Browser, address: string, one: Dancer[], nine: Dancer[]): Promise<boolean> {
  const open = async (side: SideName, dancers: Dancer[]): Promise<[Page, Timed]> => {
    const page = await browser.newPage();
    await page.goto(address);
    return [page, new Timed(...(await page.evaluate((given) => bench.open(...given), [side, dancers] as const)))];
  };
  const peerName = 'Babylon.js, WebGL 2';
  const results: boolean[] = [];
  for (const [what, dancers] of [
    ['one model', one],
    [`${nine.length} dancers`, nine],
  ] as const) {
    const pages = [(await open('ours', dancers))[0], (await open('babylon', dancers))[0]];
    const [ours, peer] = pages.map((page) => {
      let round = 0;
      return async () =>
        new Timed(
          ...(await page.evaluate((given) => bench.play(...given), [100 + (round++ * FRAMES) / 2, FRAMES] as const)),
        );
    });
    results.push(
      await runRace({
        name: `script for a drawn frame, ${what}`,
        peerName,
        goal: 3,
        rounds: [5, 7],
        ours,
        peer,
        agree,
      }),
    );
    for (const page of pages) await page.close();
  }
  const [ours, peer] = (['ours', 'babylon'] as const).map((side) => async () => {
    const [page, timed] = await open(side, one);
    await page.close();
    return timed;
  });
  const opening: Race = {
    name: 'open model and dance, to a picture',
    peerName,
    goal: 2,
    rounds: [1, 5],
    ours,
    peer,
    agree,
  };
  return [...results, await runRace(opening)].every(Boolean);
}

export async function benchDrawing(corpus: string, folder: string): Promise<boolean> {
  const build = `import { build } from 'vite'; import { pageBundle } from './scripts/bundles.mjs'; await build(pageBundle(process.argv[1], 'bench/page'));`;
  execFileSync(process.execPath, ['--input-type=module', '-e', build, folder]);
  const { one, nine, files } = await casts(corpus);
  const served = new Map(Array.from(files, ([name, bytes]) => [`/files/${name}`.toLowerCase(), bytes]));
  for (const name of ['index.html', ...readdirSync(join(folder, 'assets')).map((asset) => `assets/${asset}`)]) {
    served.set(`/${name}`.toLowerCase(), readFileSync(join(folder, name)));
  }
  const server = createServer(({ url = '' }, response) => {
    const bytes = served.get(decodeURIComponent(url).toLowerCase());
    const type = url.endsWith('.js')
      ? 'text/javascript'
      : url.endsWith('.html')
        ? 'text/html'
        : 'application/octet-stream';
    response.writeHead(bytes ? 200 : 404, { ...ISOLATED, 'Content-Type': type }).end(bytes);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await launchBrowser();
  try {
    return await races(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`, one, nine);
  } finally {
    await browser.close();
    server.close();
  }
}
