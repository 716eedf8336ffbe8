import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { test as base } from '../support/browsers.ts';
import { PIXELS_PER_UNIT, SIDE } from './scenes.ts';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The page is served from a bundle, with no server behind it. It lasts as long as the browser. */
async function openHarness(browser) {
  const lib = { entry: here('harness-page.ts'), formats: ['es'] };
  const { build } = await import('vite');
  const options = { write: false, lib, minify: false };
  const [{ output }] = await build({ configFile: false, publicDir: false, logLevel: 'error', build: options });
  const script = { contentType: 'text/javascript', body: output[0].code };
  const html = { contentType: 'text/html', body: '<script type="module" src="/harness.js"></script>' };
  const context = await browser.newContext();
  await context.route('**/*', (route) => route.fulfill(route.request().url().endsWith('.js') ? script : html));
  const page = await context.newPage();
  await page.goto('http://localhost/');
  const call = (name, input?) =>
    page.evaluate(async ([name, input]) => (await window.harness)[name](input), [name, input]);
  return {
    call,
    still: async (scene, width = SIDE, height = width, on = 'software') =>
      picture(await call('still', { scene, width, height, on }), width, height),
    async frames(scenes, width = SIDE, height = width, on = 'software', format = 'rgba8unorm') {
      const result = await call('frames', { scenes, width, height, format, on });
      return { ...result, frames: result.frames.map((one) => ({ ...one, ...picture(one.pixels, width, height) })) };
    },
  };
}

let harness: Awaited<ReturnType<typeof openHarness>>;

/** `gpu` draws with the real renderer, on one page that a worker's tests share. */
export const test = base.extend({
  gpu: async ({ browserOf }, use) => {
    harness ??= await openHarness(await browserOf('gpu'));
    await use(harness);
  },
});

function picture(base64, width, height) {
  const data = Buffer.from(base64, 'base64');
  const pixel = (column, row) => [...data.subarray((row * width + column) * 4, (row * width + column + 1) * 4)];
  const scale = (PIXELS_PER_UNIT * width) / SIDE;
  /** The pixel at a point of the plane that the test camera faces. */
  const at = (x = 0, y = 0) => pixel(Math.floor(width / 2 + x * scale), Math.floor(height / 2 - y * scale));
  return { data, pixel, at };
}

/** `expected` is 0..1. Each blend and filter rounds to 8 bits, so the result may be off by a step and a half. */
export function expectColor(actual, expected) {
  const wanted = expected.map((channel) => Math.min(Math.max(channel, 0), 1) * 255);
  const error = Math.max(...wanted.map((channel, index) => Math.abs(channel - actual[index])));
  expect(error, `${actual} should be ${wanted.map(Math.round)}`).toBeLessThanOrEqual(1.5);
}
