import { readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Made, openVideo as OpenVideo } from './page/video.ts';
import { runRace, Timed } from './race.ts';
import { addModel, type Calls, withServedPage } from './served-page.ts';

declare const openVideo: typeof OpenVideo;

const [SIZE, FRAMES] = [{ width: 640, height: 360 }, 180];
const SLOWEST = 1.15;
/** In levels of 255: the mean difference that encoding may make. A neighbouring frame differs by more. */
const ENCODING_ERROR = 1.5;

const agree = (video: Made, drawn: Made): boolean =>
  video.hasSound === true &&
  video.count === drawn.count &&
  video.last.reduce((sum, level, at) => sum + Math.abs(level - drawn.last[at]), 0) < ENCODING_ERROR * drawn.last.length;

/** The host's calls for writing a file piece by piece. The finished file is added to `files`. */
function draftCalls(path: string, files: Map<string, Uint8Array>): Calls {
  let draft: ReturnType<typeof open>;
  return {
    async beginDraft() {
      draft = open(path, 'w');
      return { draft: '' };
    },
    holdDraft: async () => null,
    writeDraft: async (query, bytes) =>
      (await (await draft).write(bytes, 0, bytes.length, JSON.parse(query).position)).bytesWritten,
    async endDraft() {
      await (await draft).sync();
      await (await draft).close();
      return files.set('video.mp4', readFileSync(path)).size;
    },
  };
}

/** A video export with physics and a song, beside only drawing its frames. */
export async function benchVideo(corpus: string, folder: string): Promise<boolean> {
  const files = new Map([['camera.vmd', readFileSync(join(corpus, 'cameras/Classic_camera.vmd')) as Uint8Array]]);
  const dance = readFileSync(join(corpus, 'motions/Classic.vmd'));
  const dancer = addModel(files, corpus, join(corpus, 'models/初音ミク/初音ミク.pmx'), dance);
  return withServedPage(
    folder,
    files,
    async (browser, address) => {
      const page = await browser.newPage();
      await page.goto(address);
      const sides = await page.evaluateHandle((given) => openVideo(...given), [
        dancer,
        'camera.vmd',
        SIZE,
        FRAMES,
      ] as const);
      const [ours, peer] = (['export', 'draw'] as const).map((side) => async () => {
        const made = await sides.evaluate((both, name) => both[name](), side);
        return new Timed(made.time, made);
      });
      const name = `export ${FRAMES} frames of video`;
      return runRace({ name, peerName: 'drawing them alone', goal: 1 / SLOWEST, rounds: [0, 3], ours, peer, agree });
    },
    draftCalls(join(folder, 'video.mp4'), files),
  );
}
