import { babylon } from './babylon.ts';
import { timeLooks } from './looks.ts';
import { ours } from './ours.ts';
import { timePhysics } from './physics.ts';
import type { Dancer, Shown } from './side.ts';
import { openVideo } from './video.ts';

export type Opening = Record<'first' | 'textured', number>;

const SIDES = { ours, babylon };
let shown: Shown | undefined;

/** Each step returns its time in milliseconds, and the position of the dancer's head. */
export const bench = {
  /** From asking for the files, with the engine started, to the first picture, and to one that has every texture. */
  async open(side: keyof typeof SIDES, dancers: readonly Dancer[]): Promise<[Opening, number[]]> {
    const canvas = document.body.appendChild(
      Object.assign(document.createElement('canvas'), { width: 256, height: 144 }),
    );
    const load = await SIDES[side](canvas);
    const start = performance.now();
    shown = await load(dancers);
    const arrival = shown.textures?.();
    shown.draw(300);
    await shown.finish();
    const first = performance.now() - start;
    if (arrival) {
      await arrival;
      shown.draw(300);
      await shown.finish();
    }
    return [{ first, textured: performance.now() - start }, shown.head()];
  },
  /** The script's time for one frame. The GPU is waited for outside it. */
  async play(first: number, count: number): Promise<[number, number[]]> {
    let spent = 0;
    for (let step = 0; step < count; step++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      shown?.draw(first + step / 2);
      spent += performance.now() - start;
      await shown?.finish();
    }
    return [spent / count, shown?.head() ?? []];
  },
};

Object.assign(globalThis, { bench, timePhysics, timeLooks, openVideo });
