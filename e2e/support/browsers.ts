import { type Browser, test as base } from '@playwright/test';
import {
  CPU_PAINT_FLAGS,
  findBrowser,
  QUIET_FLAGS,
  SOFTWARE_WEBGPU_FLAGS,
  withoutUnseenFeatures,
} from '../../host/installed-browser.mjs';
import { findTestBrowser } from '../../scripts/test-browser.mjs';

/** Playwright turns these off too, but our list replaces its own. They would reach for the network or hold back a paint. */
const RESTLESS_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];
/** With these a test would start processes that it never uses: a spare one, and another for its blank first page. */
const EXTRA_PROCESS_FEATURES = [
  'OriginKeyedProcessesByDefault',
  'ProactivelySwapBrowsingInstance',
  'RenderDocument',
  'SpareRendererForSitePerProcess',
];
const NO_GPU_FLAGS = ['--disable-gpu', '--disable-software-rasterizer'];
const FEW_PROCESS_FLAGS = [
  '--disable-site-isolation-trials',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];

const BROWSERS = {
  /** This is the default, since a software GPU doubles the time of a test. */
  noGpu: { executablePath: findTestBrowser(), flags: [...NO_GPU_FLAGS, ...FEW_PROCESS_FLAGS] },
  /** A test asks for this one with `@picture` in its title. */
  gpu: { executablePath: findTestBrowser(), flags: [...SOFTWARE_WEBGPU_FLAGS, ...CPU_PAINT_FLAGS] },
  /** This is the browser that the editor itself would open, never the headless shell. */
  installed: { executablePath: findBrowser(), flags: NO_GPU_FLAGS },
};
type BrowserKind = keyof typeof BROWSERS;

/**
 * Every browser test extends this one, and adds no fixture of worker scope. Playwright starts new workers for each project
 * and each set of such fixtures, and a start takes as long as two tests.
 */
export const test = base.extend<{ browserKind: BrowserKind }, { browserOf(kind: BrowserKind): Promise<Browser> }>({
  browserOf: [
    async ({ playwright }, use) => {
      const launched: Partial<Record<BrowserKind, Browser>> = {};
      await use(async (kind) => {
        const { executablePath, flags } = BROWSERS[kind];
        const args = [
          ...flags,
          ...QUIET_FLAGS,
          withoutUnseenFeatures([...RESTLESS_FEATURES, ...EXTRA_PROCESS_FEATURES]),
        ];
        launched[kind] ??= await playwright.chromium.launch({ executablePath, args });
        return launched[kind];
      });
      await Promise.all(Object.values(launched).map((browser) => browser.close()));
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures to set up from this pattern.
  browserKind: [({}, use, { tags }) => use(tags.includes('@picture') ? 'gpu' : 'noGpu'), { option: true }],
  context: async ({ browserOf, browserKind }, use) => {
    const context = await (await browserOf(browserKind)).newContext();
    await use(context);
    await context.close();
  },
});
