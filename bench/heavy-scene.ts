import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { putKeys } from '../engine/document/change-keys.ts';
import { lastFrameOfClip, mapTracks } from '../engine/document/clip.ts';
import { columnsOf } from '../engine/document/columns.ts';
import { keyCount } from '../engine/document/track.ts';
import { vmdFromClip } from '../engine/files/vmd/clip-to-vmd.ts';
import { readMotion } from '../engine/files/vmd/vmd-to-clips.ts';
import { sampleKey } from '../engine/playback/sampling/sample-track.ts';
import { sampleTune } from '../engine/sample/tune.ts';
import { writeWav } from '../formats/sound/write-wav.ts';
import { HEAVY, writeHeavyModels } from './heavy-model.ts';
import { tasksDuring } from './long-tasks.ts';
import { printRow } from './race.ts';
import { builtCommand, inWindow } from './timeline-window.ts';
import { memoryDuring } from './window-memory.ts';

const DANCERS = [
  'reze/reze.pmx',
  '初音ミク/初音ミク.pmx',
  'gene/Gene_light.pmx',
  'yw_test_model/yw_test_model.pmx',
  'low_miku/miku.pmd',
];
/** With a key on every frame of a dance, this many tracks make 100,000 keys. */
const DENSE_TRACKS = 31;
/** In milliseconds. */
const LONG = 50;

function denseDance(corpus: string): Uint8Array {
  const clip = readMotion(readFileSync(join(corpus, 'motions/Classic.vmd'))).model;
  const busiest = [...clip.tracks.values()].sort((a, b) => keyCount(b) - keyCount(a)).slice(0, DENSE_TRACKS);
  const frames = { length: lastFrameOfClip(clip) + 1 };
  const dense = mapTracks(clip, (track) =>
    busiest.includes(track)
      ? putKeys(
          track,
          columnsOf(
            track.kind,
            Array.from(frames, (_, frame) => sampleKey(track, frame)),
          ),
        )
      : track,
  );
  return vmdFromClip(dense, new Uint8Array(0));
}

function writeSong(folder: string): string {
  writeFileSync(join(folder, 'song.wav'), writeWav(sampleTune()));
  return join(folder, 'song.wav');
}

/** The files of each scene. A usual one is a dancer with `Classic.vmd`, its camera, a stage and a song. */
function scenes(corpus: string, folder: string): Record<string, string[]> {
  const [dense, song] = [join(folder, 'dense.vmd'), writeSong(folder)];
  writeFileSync(dense, denseDance(corpus));
  const [stage, camera] = ['models/clock_stage_ver2/clock_stage_ver2.pmx', 'cameras/Classic_camera.vmd'];
  const dancing = (dancers: string[], dance: string): string[] => [
    ...dancers.flatMap((path) => [join(corpus, 'models', path), dance]),
    ...[stage, camera].map((path) => join(corpus, path)),
    song,
  ];
  return {
    'heavy scene': dancing(DANCERS, dense),
    'ten dancers': dancing([...DANCERS, ...DANCERS], join(corpus, 'motions/Classic.vmd')),
  };
}

async function drag(page: Page, from: { x: number; y: number }, pixels: number): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + pixels, from.y, { steps: 30 });
  await page.mouse.up();
}

/** Waits for an element with that text, and gives its top left corner. Playwright's own searches would be long tasks. */
async function find(page: Page, selector: string, text = ''): Promise<{ x: number; y: number }> {
  const corner = await page.waitForFunction(
    ([wanted, words]) => {
      const found = [...document.querySelectorAll(wanted)].find(({ textContent }) => textContent?.includes(words));
      const { x, y } = found?.getBoundingClientRect() ?? { x: 0, y: 0 };
      return found && { x, y };
    },
    [selector, text],
    { polling: 100 },
  );
  return (await corner.jsonValue()) ?? { x: 0, y: 0 };
}

function doings(
  page: Page,
  files: readonly string[],
  project: string,
  dancer = '初音ミク',
): Record<string, () => Promise<unknown>> {
  const ruler = () => find(page, '[aria-label="Playhead"]');
  const answer = async (shortcut: string, text: string): Promise<void> => {
    await page.keyboard.press(shortcut);
    await find(page, '[data-testid="file-dialog-path"]:focus');
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  };
  return {
    async opening() {
      await answer('Control+o', files.map((path) => `"${path}"`).join(' '));
      await find(page, '#scene', 'song.wav');
    },
    async playing() {
      await page.keyboard.press('Space');
      await page.waitForTimeout(8000);
      await page.keyboard.press('Space');
    },
    scrubbing: async () => drag(page, await ruler().then(({ x, y }) => ({ x: x + 60, y: y + 10 })), 60),
    async dragging() {
      // Every key of one dancer.
      const line = await find(page, '#scene button', dancer);
      await page.mouse.click(line.x + 40, line.y + 8);
      await page.keyboard.press('Control+a');
      const [{ x }, { y }] = [await ruler(), await find(page, '.row-labels [role="treeitem"]', dancer)];
      await drag(page, { x: x + 400, y: y + 10 }, 40);
      await find(page, '.side-section', 'Move keys');
    },
    async looking() {
      const { x, y } = await ruler();
      for (const pixels of [200, 500, 800]) await page.mouse.click(x + pixels, y + 10).then(() => settled(page));
    },
    async saving() {
      await answer('Control+s', project);
      await find(page, 'title', 'saved');
    },
  };
}

const settled = (page: Page) =>
  find(page, 'body:not(:has([data-testid="task"])) [data-testid="picture"][aria-busy="false"]');

/** Prints the longest task of the window's main thread during one piece of work, and returns whether it is short enough. */
async function timeTasks(page: Page, name: string, work: () => Promise<unknown>): Promise<boolean> {
  const tasks = await tasksDuring(page, () => work().then(() => settled(page)));
  const long = tasks.filter((time) => time > LONG).length;
  const cells = [`longest task: ${name}`, '', `${tasks[0].toFixed(0)} ms`, '', '', `${LONG} ms`];
  printRow(long > 0 ? 'MISSED' : 'met', ...cells, long > 0 ? `${long} over` : '');
  return long === 0;
}

/** Runs `use` in a window that shows the sample. It returns whether each of its goals is met. */
function afterSample(command: string, home: string, use: (page: Page) => Promise<boolean[]>): Promise<boolean> {
  return inWindow(command, [], home, async (page) => {
    page.setDefaultTimeout(600_000);
    await find(page, '#scene', 'tune.wav');
    await settled(page);
    return (await use(page)).every(Boolean);
  });
}

/** The longest tasks while each scene is opened and worked on. */
export async function benchHeavyScene(corpus: string, folder: string): Promise<boolean> {
  const [command, results] = [builtCommand(folder), [] as boolean[]];
  for (const [scene, files] of Object.entries(scenes(corpus, folder))) {
    const isMet = await afterSample(command, join(folder, scene), async (page) => {
      const own: boolean[] = [];
      const { looking, ...plain } = doings(page, files, join(folder, scene, 'saved.butai'));
      for (const [name, work] of Object.entries(plain)) own.push(await timeTasks(page, `${scene}, ${name}`, work));
      await chooseLook(page);
      return [...own, await timeTasks(page, `${scene}, new shots in a look`, looking)];
    });
    results.push(isMet);
  }
  return results.every(Boolean);
}

async function chooseLook(page: Page): Promise<void> {
  await page.keyboard.press('Control+k');
  await find(page, '[role="dialog"] input:focus');
  await page.keyboard.insertText('Film look');
  await find(page, '[role="option"][aria-selected="true"]', 'Film look');
  await page.keyboard.press('Enter');
  await find(page, '#scene', 'Film');
}

/**
 * In megabytes. The page needs the files, the parsed models and the cache of simulated frames, and at its peak three
 * textures that are being decoded. Keeping every texture's pixels would take 4,027 more. The GPU needs the textures.
 */
const MEMORY_LIMITS = { page: { peak: 2500, held: 1400 }, gpu: { peak: 5900, held: 5900 } };

/** The same with three heavy models, and the memory that opening them takes. */
export function benchHeavyModels(corpus: string, folder: string): Promise<boolean> {
  const models = writeHeavyModels(folder, 3);
  const [dance, camera] = ['motions/Classic.vmd', 'cameras/Classic_camera.vmd'].map((path) => join(corpus, path));
  const files = [...models.flatMap((model) => [model, dance]), camera, writeSong(folder)];
  const sizes = models.map(dirname).flatMap((own) => readdirSync(own).map((name) => statSync(join(own, name)).size));
  const needs = {
    page: sizes.reduce((sum, size) => sum + size),
    gpu: (models.length * HEAVY.textures * HEAVY.side ** 2 * 16) / 3,
  };
  return afterSample(builtCommand(folder), join(folder, 'home'), async (page) => {
    const { opening, looking: _, ...rest } = doings(page, files, join(folder, 'saved.butai'), 'Heavy1');
    const results: boolean[] = [];
    const use = await memoryDuring(page, async () =>
      results.push(await timeTasks(page, 'three heavy, opening', opening)),
    );
    for (const part of ['page', 'gpu'] as const) {
      for (const when of ['peak', 'held'] as const) {
        const [used, needed, limit] = [use[part][when] / 1e6, needs[part] / 1e6, MEMORY_LIMITS[part][when]];
        const [name, need] = part === 'page' ? ['the page', 'the files'] : ['the GPU', 'the textures'];
        const cells = [`${used.toFixed(0)} MB`, `${needed.toFixed(0)} MB`, (used / needed).toFixed(2), `${limit} MB`];
        printRow(used > limit ? 'MISSED' : 'met', `${when} memory of ${name}`, need, ...cells);
        results.push(used <= limit);
      }
    }
    for (const [name, work] of Object.entries(rest)) results.push(await timeTasks(page, `three heavy, ${name}`, work));
    return results;
  });
}
