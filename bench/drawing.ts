import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { openFiles } from '../cli/base/open-files.ts';
import { exportVmd } from '../engine/files/export/export-vmd.ts';
import type { Opening, bench as PageBench } from './page/main.ts';
import type { Dancer } from './page/side.ts';
import { runRace, Timed } from './race.ts';
import { addModel, withServedPage } from './served-page.ts';

declare const bench: typeof PageBench;
type SideName = Parameters<typeof bench.open>[0];

const FRAMES = 6;

/** The nine dancers of MMD's sample project, each with her motion as a VMD. Their files are added to `files`. */
export async function sampleDancers(corpus: string, files: Map<string, Uint8Array>): Promise<Dancer[]> {
  const { project, models } = await openFiles([join(corpus, 'projects/UserFile/サンプル（きしめんAllStar).pmm')], {});
  const dancing = project.actors.filter(({ kind, name }) => kind === 'model' && name !== 'ダミーボーン');
  return dancing.map((actor) =>
    addModel(files, corpus, actor.asset?.path ?? '', exportVmd(project, models, { actor }).bytes),
  );
}

/** The two sets of dancers, one and nine, and the files that the page may ask for. */
async function casts(corpus: string): Promise<{ one: Dancer[]; nine: Dancer[]; files: Map<string, Uint8Array> }> {
  const files = new Map<string, Uint8Array>();
  const motion = readFileSync(join(corpus, 'motions/Classic.vmd'));
  const one = [addModel(files, corpus, join(corpus, 'models/reze/reze.pmx'), motion)];
  return { one, nine: await sampleDancers(corpus, files), files };
}

const agree = (a: number[], b: number[]): boolean =>
  a.length === 3 && Math.hypot(...a.map((value, axis) => value - b[axis])) < 0.01;

async function races(browser: Browser, address: string, one: Dancer[], nine: Dancer[]): Promise<boolean> {
  const open = async (side: SideName, dancers: Dancer[]): Promise<[Page, Opening, number[]]> => {
    const page = await browser.newPage();
    await page.goto(address);
    return [page, ...(await page.evaluate((given) => bench.open(...given), [side, dancers] as const))];
  };
  const peerName = 'Babylon.js, WebGL 2';
  const results: boolean[] = [];
  for (const [what, dancers, goal] of [
    ['one model', one, 4],
    [`${nine.length} dancers`, nine, 3],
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
        goal,
        rounds: [5, 7],
        ours,
        peer,
        agree,
      }),
    );
    for (const page of pages) await page.close();
  }
  // Each opening gives both times, so the second race replays the openings of the first.
  const openings: Record<SideName, [Opening, number[]][]> = { ours: [], babylon: [] };
  for (const [name, until, goal] of [
    ['open model and dance, to a picture', 'first', 3],
    ['the same, with every texture', 'textured', 1],
  ] as const) {
    const [ours, peer] = (['ours', 'babylon'] as const).map((side) => {
      let round = 0;
      return async () => {
        if (round === openings[side].length) {
          const [page, ...opening] = await open(side, one);
          await page.close();
          openings[side].push(opening);
        }
        const [times, head] = openings[side][round++];
        return new Timed(times[until], head);
      };
    });
    results.push(await runRace({ name, peerName, goal, rounds: [1, 5], ours, peer, agree }));
  }
  return results.every(Boolean);
}

export async function benchDrawing(corpus: string, folder: string): Promise<boolean> {
  const { one, nine, files } = await casts(corpus);
  return withServedPage(folder, files, (browser, address) => races(browser, address, one, nine));
}
