import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { QUIET_FLAGS, withoutUnseenFeatures } from './installed-browser.mjs';

const KILL_AFTER_MS = 5000;

/** What Chromium needs on Linux to offer WebGPU on most graphics cards. */
export const LINUX_WEBGPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--use-angle=vulkan',
  '--enable-features=Vulkan,VulkanFromANGLE',
];
/** Vulkan under native Wayland can leave a program with no window. */
export const X11_FLAG = '--ozone-platform=x11';

/**
 * Windows ignores WebGPU's `powerPreference`, so a laptop would draw on its integrated GPU. Chromium's switch has hyphens;
 * the one that Electron documents has underscores.
 */
export const HIGH_PERFORMANCE_FLAGS = ['--force-high-performance-gpu', '--force_high_performance_gpu'];
/** Chromium would otherwise refuse the page a new device once the GPU process has crashed. */
const KEEP_GPU_FLAG = '--disable-domain-blocking-for-3d-apis';
/**
 * On Windows, Chrome relaunches itself when an administrator starts it, and Edge under a compatibility layer. The end of the
 * first process would be taken for the end of the window.
 */
const NO_RELAUNCH_FLAGS = ['--do-not-de-elevate', '--edge-skip-compat-layer-relaunch'];

export interface BrowserProcess {
  /** Resolves to true if the browser started and exited normally. */
  readonly exited: Promise<boolean>;
  /** Kills the browser if it is still running, and removes its profile. */
  stop(): Promise<void>;
}

/** False where there is certainly no graphics card. `BUTAI_GPU`, `software` or `hardware`, overrules the guess. */
export function mayHaveGraphicsCard(): boolean {
  if (process.env.BUTAI_GPU) return process.env.BUTAI_GPU !== 'software';
  if (process.platform !== 'linux') return true;
  const hasRenderNode = existsSync('/dev/dri') && readdirSync('/dev/dri').some((name) => name.startsWith('render'));
  return hasRenderNode || existsSync('/dev/nvidiactl') || existsSync('/dev/dxg');
}

/**
 * Starts a browser on a new profile, so that it is a process of our own and shares nothing with the user's. Other users
 * of the computer can read `args`. `preferences` are the profile's initial settings.
 */
export async function startBrowser(
  program: string,
  args: readonly string[],
  preferences: object = {},
): Promise<BrowserProcess> {
  const profile = await mkdtemp(join(tmpdir(), 'butai-browser-'));
  await mkdir(join(profile, 'Default'));
  await writeFile(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  const own = [`--user-data-dir=${profile}`, '--password-store=basic', '--use-mock-keychain', withoutUnseenFeatures()];
  const always = [...QUIET_FLAGS, ...NO_RELAUNCH_FLAGS, ...HIGH_PERFORMANCE_FLAGS, KEEP_GPU_FLAG];
  // Descriptors 3 and 4 are those of `--remote-debugging-pipe`.
  const child = spawn(program, [...always, ...own, ...args], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const exited = new Promise<boolean>((resolve) => {
    child.once('error', () => resolve(false));
    child.once('exit', (code) => resolve(code === 0));
  });
  return {
    exited,
    async stop(): Promise<void> {
      child.kill();
      const timer = setTimeout(() => child.kill('SIGKILL'), KILL_AFTER_MS);
      await exited;
      clearTimeout(timer);
      for (const pipe of child.stdio) pipe?.destroy();
      await removeProfile(profile);
    },
  };
}

/** Retries, since the browser's child processes go on writing for a moment after it has exited. */
async function removeProfile(profile: string): Promise<void> {
  for (let attempt = 0; attempt < 20 && existsSync(profile); attempt++) {
    await rm(profile, { recursive: true, force: true }).catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}
