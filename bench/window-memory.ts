import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';

/** In bytes: the most at any time, and what is left at the end. */
export type Use = Record<'peak' | 'held', number>;

declare const gpuBytes: Use;

/** Runs in the page. Counts the WebGPU resources that are made from now on, at four bytes a texel. */
function countGpuBytes(): void {
  const [use, sizes] = [{ peak: 0, held: 0 }, new WeakMap<object, number>()];
  const sizeOf = (made: GPUBuffer | GPUTexture): number =>
    'size' in made ? made.size : made.width * made.height * made.sampleCount * (made.mipLevelCount > 1 ? 16 / 3 : 4);
  for (const [name, { prototype }] of [
    ['createBuffer', GPUBuffer],
    ['createTexture', GPUTexture],
  ] as const) {
    const [create, { destroy }] = [GPUDevice.prototype[name], prototype];
    GPUDevice.prototype[name] = function (this: GPUDevice, descriptor: unknown) {
      const made = Reflect.apply(create, this, [descriptor]);
      sizes.set(made, sizeOf(made));
      use.held += sizeOf(made);
      use.peak = Math.max(use.peak, use.held);
      return made;
    };
    prototype.destroy = function (this: object) {
      use.held -= sizes.get(this) ?? 0;
      sizes.delete(this);
      return destroy.call(this);
    };
  }
  Object.assign(globalThis, { gpuBytes: use });
}

const POLL_MS = 200;

/** What some work adds to the page's process, its workers included, and to the GPU's buffers and textures. Needs `ps`. */
export async function memoryDuring(page: Page, work: () => Promise<unknown>): Promise<Record<'page' | 'gpu', Use>> {
  const [ofBrowser, ofPage] = [
    await page.context().browser()?.newBrowserCDPSession(),
    await page.context().newCDPSession(page),
  ];
  const { processInfo = [] } = (await ofBrowser?.send('SystemInfo.getProcessInfo')) ?? {};
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const resident = (): number =>
    String(execFileSync('ps', ['-o', 'rss=', '-p', ids.join()]))
      .split('\n')
      .reduce((sum, kibibytes) => sum + 1024 * Number(kibibytes), 0);
  await page.evaluate(countGpuBytes);
  const before = resident();
  let peak = before;
  const polling = setInterval(() => {
    peak = Math.max(peak, resident());
  }, POLL_MS);
  await work().finally(() => clearInterval(polling));
  await ofPage.send('HeapProfiler.collectGarbage');
  return { page: { peak: peak - before, held: resident() - before }, gpu: await page.evaluate(() => gpuBytes) };
}
