import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
import { tasksDuring } from './long-tasks.ts';
import { printRow } from './race.ts';
import { builtCommand, inWindow } from './timeline-window.ts';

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

/** The files of each scene. A usual one is a dancer with `Classic.vmd`, its camera, a stage and a song. */
export function scenes(corpus: string, folder: string): Record<string, string[]> {
  const [dense, song] = [join(folder, 'dense.vmd'), join(folder, 'song.wav')];
  writeFileSync(dense, denseDance(corpus));
  writeFileSync(song, writeWav(sampleTune()));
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
export async function find(page: Page, selector: string, text = ''): Promise<{ x: number; y: number }> {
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

export function doings(page: Page, files: readonly string[], project: string): Record<string, () => Promise<unknown>> {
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
      const line = await find(page, '#scene button', '初音ミク');
      await page.mouse.click(line.x + 40, line.y + 8);
      await page.keyboard.press('Control+a');
      const [{ x }, { y }] = [await ruler(), await find(page, '.row-labels [role="treeitem"]', '初音ミク')];
      await drag(page, { x: x + 400, y: y + 10 }, 40);
      await find(page, '#history', 'Move keys');
    },
    async saving() {
      await answer('Control+s', project);
      await find(page, 'title', 'saved');
    },
  };
}

/** The longest task of the window's main thread, while each scene is opened and worked on. */
export async function benchHeavyScene(corpus: string, folder: string): Promise<boolean> {
  let isMet = true;
  const command = builtCommand(folder);
  for (const [scene, files] of Object.entries(scenes(corpus, folder))) {
    await inWindow(command, [], join(folder, scene), async (page) => {
      const settled = () =>
        find(page, 'body:not(:has([data-testid="task"])) [data-testid="picture"][aria-busy="false"]');
      await find(page, '#scene', 'tune.wav');
      await settled();
      for (const [name, work] of Object.entries(doings(page, files, join(folder, scene, 'saved.butai')))) {
        const tasks = await tasksDuring(page, () => work().then(settled));
        const long = tasks.filter((time) => time > LONG).length;
        const cells = [`longest task: ${scene}, ${name}`, '', `${tasks[0].toFixed(0)} ms`, '', '', `${LONG} ms`];
        printRow(long > 0 ? 'MISSED' : 'met', ...cells, long > 0 ? `${long} over` : '');
        isMet &&= long === 0;
      }
    });
  }
  return isMet;
}
