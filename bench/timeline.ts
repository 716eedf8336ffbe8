import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { putKeys } from '../engine/document/change-keys.ts';
import { emptyTrack, type Track, trackId } from '../engine/document/track.ts';
import { TRACK_LAYOUTS } from '../engine/document/track-kinds.ts';
import { vmdFromClip } from '../engine/files/vmd/clip-to-vmd.ts';
import { allocateKeys } from '../formats/vmd/vmd.ts';
import type { Cost, Probe } from './timeline-page.ts';
import { builtCommand, inWindow } from './timeline-window.ts';

const TRACKS = 300;
const KEY_BYTES = 4 + TRACK_LAYOUTS.bone.values * 4 + TRACK_LAYOUTS.bone.curves + TRACK_LAYOUTS.bone.flags;
const GOALS_MS = { repaint: 8, setKey: 4, edit: 100 };

declare const probe: Probe;

/** Keys are on even frames only, so that a group's summary never fills and must look at every track. */
export function madeUpMotion(total: number, names: readonly string[] = []): Uint8Array {
  const tracks = new Map<string, Track>();
  for (let bone = 0; bone < TRACKS; bone++) {
    const keys = allocateKeys(TRACK_LAYOUTS.bone, Math.ceil(total / TRACKS));
    for (let key = 0; key < keys.frames.length; key++) {
      keys.frames[key] = key * 4 + ((key + bone) % 3 === 0 ? 2 : 0);
      const half = Math.sin(key + bone) / 4;
      keys.values.set([0, half, 0, Math.sin(half), 0, 0, Math.cos(half)], key * 7);
    }
    const name = names[bone] ?? `bone${bone}`;
    tracks.set(trackId('bone', name), putKeys(emptyTrack('bone', name), keys));
  }
  return vmdFromClip({ name: '', tracks }, new Uint8Array());
}

const median = (values: readonly number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

function report(name: string, ms: number, goal: number, more: string): boolean {
  console.log(`${ms < goal ? 'met   ' : 'MISSED'} ${name}: ${ms.toFixed(1)} ms (under ${goal}); ${more}`);
  return ms < goal;
}

function reportEdit(name: string, costs: readonly Cost[], goal: number): boolean {
  const [handler, panels, paint] = (['handler', 'panels', 'paint'] as const).map((part) =>
    median(costs.map((cost) => cost[part])),
  );
  return report(name, handler, goal, `then panels ${panels.toFixed(1)} ms, canvases ${paint.toFixed(1)} ms`);
}

/** The slowest zoom's median, from the whole motion down to the widest frames. */
function slowestRepaint(page: Page): Promise<{ paint: number; framesPerPixel: number }> {
  return page.evaluate(async () => {
    const zoom = (): number => Number(document.querySelector<HTMLElement>('.ruler')?.dataset.framesPerPixel);
    let slowest = { paint: 0, framesPerPixel: 0 };
    await probe.press('Home', { shiftKey: true });
    for (let before = 0; zoom() !== before; await probe.press('=').then(() => probe.press('='))) {
      before = zoom();
      const paints: number[] = [];
      for (let round = 0; round < 3; round++) paints.push((await probe.scroll(round % 2 ? -3 : 3)).paint);
      const paint = paints.sort((a, b) => a - b)[1];
      if (paint > slowest.paint) slowest = { paint, framesPerPixel: before };
    }
    return slowest;
  });
}

export async function timeWindow(page: Page, total: number): Promise<boolean> {
  const press = (key: string, modifiers?: KeyboardEventInit): Promise<Cost> =>
    page.evaluate(([name, held]) => probe.press(name, held), [key, modifiers] as const);
  const count = (Math.ceil(total / TRACKS) * TRACKS).toLocaleString('en');
  await page.getByRole('region', { name: 'Scene', exact: true }).getByText(`${count} keys`).click();
  // A tall timeline has more rows to paint, and leaves a small picture for a machine with no GPU.
  const top = (await page.locator('.transport').boundingBox())?.y ?? 0;
  await page.mouse.move(600, top - 1);
  await page.mouse.down();
  await page.mouse.move(600, 280);
  await page.mouse.up();
  await press('O', { shiftKey: true });
  const results: boolean[] = [];
  for (const selected of ['nothing', 'half']) {
    await page.getByRole('slider', { name: 'Playhead' }).click();
    if (selected === 'half') await press('ArrowRight', { shiftKey: true });
    const { paint, framesPerPixel } = await slowestRepaint(page);
    const where = `slowest at ${framesPerPixel.toPrecision(2)} frames a pixel`;
    results.push(report(`repaint ${count} keys, ${selected} selected`, paint, GOALS_MS.repaint, where));
    await press('Home', { shiftKey: true });
  }
  const costs: Record<'select all' | 'shift' | 'undo' | 'set', Cost[]> = {
    'select all': [],
    shift: [],
    undo: [],
    set: [],
  };
  for (let round = 0; round < 5; round++) {
    await press('Escape');
    costs['select all'].push(await press('a', { ctrlKey: true }));
    await page.getByTestId('selected').getByText(count).waitFor();
    costs.shift.push(await press('ArrowRight', { altKey: true }));
    costs.undo.push(await press('z', { ctrlKey: true }));
  }
  await press('Escape');
  for (let row = 0; row < 3; row++) await press('ArrowDown');
  for (let round = 0; round < 15; round++) {
    await press('ArrowRight');
    costs.set.push(await press('Enter'));
  }
  // An input that did nothing would be timed as fast.
  await page
    .getByTestId('selected')
    .getByText(/^1 key/)
    .waitFor();
  results.push(reportEdit(`set a key among ${count}`, costs.set, GOALS_MS.setKey));
  for (const name of ['select all', 'shift', 'undo'] as const)
    results.push(reportEdit(`${name} ${count} keys`, costs[name], GOALS_MS.edit));
  const copies = await page.evaluate((bytes) => Array.from({ length: 7 }, () => probe.copy(bytes)), total * KEY_BYTES);
  console.log(`       one copy of ${count} keys (${(total * KEY_BYTES) / 1e6} MB): ${median(copies).toFixed(1)} ms`);
  return results.every(Boolean);
}

export async function timeTimeline(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'butai-bench-'));
  try {
    const command = builtCommand(folder);
    let areMet = true;
    for (const total of [100_000, 1_000_000]) {
      const path = join(folder, `${total}.vmd`);
      writeFileSync(path, madeUpMotion(total));
      areMet =
        (await inWindow(command, [path], join(folder, `home${total}`), (page) => timeWindow(page, total))) && areMet;
    }
    return areMet;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
