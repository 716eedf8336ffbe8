import { availableParallelism } from 'node:os';
import { workersFor } from '../renderer/editor/physics/share-work.ts';
import { sampleDancers } from './drawing.ts';
import type { timePhysics as TimePhysics } from './page/physics.ts';
import { runRace, Timed } from './race.ts';
import { withServedPage } from './served-page.ts';

declare const timePhysics: typeof TimePhysics;

/** Of a worker's full speed. Two workers then give 1.6. */
const EFFICIENCY = 0.8;

export async function benchPhysicsWorkers(corpus: string, folder: string): Promise<boolean> {
  const files = new Map<string, Uint8Array>();
  const dancers = await sampleDancers(corpus, files);
  const workers = Math.min(workersFor(availableParallelism()), dancers.length);
  return withServedPage(folder, files, async (browser, address) => {
    const page = await browser.newPage();
    await page.goto(address);
    const results: boolean[] = [];
    for (const [pass, when] of ['on opening', 'after an edit'].entries()) {
      const side = (count: number) => async (): Promise<Timed> => {
        const { times, sums } = await page.evaluate((given) => timePhysics(...given), [dancers, count] as const);
        return new Timed(times[pass], sums);
      };
      const isMet = await runRace({
        name: `${dancers.length} dancers on ${workers} workers, ${when}`,
        peerName: 'one worker',
        goal: EFFICIENCY * workers,
        rounds: [0, 5],
        ours: side(workers),
        peer: side(1),
        agree: (a: number[], b: number[]) => a.length >= workers && a.join() === b.join(),
      });
      results.push(isMet);
    }
    return results.every(Boolean);
  });
}
