import { constants } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../formats/base/message.ts';
import {
  type BrowserProcess,
  LINUX_WEBGPU_FLAGS,
  mayHaveGraphicsCard,
  startBrowser,
} from '../../host/browser-process.ts';
import { createHost, type HostOptions } from '../../host/create-host.ts';
import { findBrowser, SOFTWARE_WEBGPU_FLAGS } from '../../host/installed-browser.mjs';
import type { JobOutcome } from '../../host/job-routes.ts';
import { serveOnLoopback } from '../../host/loopback-server.ts';
import { say } from '../../host/messages.ts';
import { homeFolder } from '../../host/settings.ts';
import { untilStopped } from '../../host/stop-signal.ts';
import { oneLine, progressLine } from './print.ts';

const STARTUP_MS = 90_000;
// With a debugging pipe the browser exits when this process does, even if it is killed.
const HEADLESS_FLAGS = [
  '--headless',
  '--remote-debugging-pipe',
  '--disable-extensions',
  '--disable-dev-shm-usage',
  '--disable-background-timer-throttling',
  '--mute-audio',
];
const HARDWARE_FLAGS = [
  '--enable-gpu',
  ...(process.platform === 'linux' ? [...LINUX_WEBGPU_FLAGS, '--disable-vulkan-surface'] : []),
];

export interface PageJobOptions {
  /** Gets each of the page's warnings, as one line. By default they go to standard error. */
  readonly warn?: (message: string) => void;
  readonly pageFolder?: string;
  /** A file that the page may write by itself, for a result too large to hand back. */
  readonly output?: string;
}

/** Gives `job` and `files` to the page in a hidden browser, and returns what it makes. Failures are `InputError`s. */
export async function runPageJob(job: unknown, files: string[], options: PageJobOptions = {}): Promise<Uint8Array> {
  const program = findBrowser();
  if (program === undefined) throw new InputError(say('host.noBrowser'));
  const host: HostOptions = {
    pageFolder: options.pageFolder ?? join(dirname(dirname(fileURLToPath(import.meta.url))), 'page'),
    home: homeFolder(),
    launchPaths: files.map((file) => resolve(file)),
  };
  const warn = options.warn ?? ((message: string) => console.error(`warning: ${message}`));
  const outcome = await untilStopped(async (stopped) => {
    const attempt = { program, host, input: job, output: options.output, warn, stopped };
    if (mayHaveGraphicsCard()) {
      const first = await runOnce(attempt, HARDWARE_FLAGS);
      if (typeof first === 'string' || first.kind === 'finished' || first.kind === 'failed') return first;
    }
    return runOnce(attempt, SOFTWARE_WEBGPU_FLAGS);
  });
  if (typeof outcome === 'string') process.exit(128 + constants.signals[outcome]);
  if (outcome.kind === 'finished') return outcome.bytes;
  if (outcome.kind === 'failed') throw new InputError(say('host.jobFailed', { cause: oneLine(outcome.message) }));
  throw new InputError(say(outcome.kind === 'declined' ? 'host.noGraphics' : 'host.browserStopped'));
}

interface Attempt {
  readonly program: string;
  readonly host: HostOptions;
  readonly input: unknown;
  readonly output: string | undefined;
  readonly warn: (message: string) => void;
  readonly stopped: Promise<NodeJS.Signals>;
}

async function runOnce(attempt: Attempt, flags: readonly string[]): Promise<JobOutcome | NodeJS.Signals> {
  let end: (outcome: JobOutcome) => void = () => undefined;
  const ended = new Promise<JobOutcome>((settle) => {
    end = settle;
  });
  const timer = setTimeout(() => end({ kind: 'died' }), STARTUP_MS);
  const warn = (message: string): void => attempt.warn(oneLine(message));
  const progress = progressLine();
  const { input, output } = attempt;
  const job = { input, output, started: () => clearTimeout(timer), report: progress.show, warn, end };
  const server = await serveOnLoopback(createHost({ ...attempt.host, job }).handle);
  let browser: BrowserProcess | undefined;
  try {
    browser = await startBrowser(attempt.program, [...flags, ...HEADLESS_FLAGS, server.oneTimeAddress]);
    void browser.exited.then(() => end({ kind: 'died' }));
    return await Promise.race([attempt.stopped, ended]);
  } finally {
    clearTimeout(timer);
    progress.clear();
    await browser?.stop();
    await server.close();
  }
}
