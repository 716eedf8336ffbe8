import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** The command of the built checkout that `BUTAI_RELEASED` names. Without one, it says that `what` is skipped. */
export function releasedCommand(what: string): string | undefined {
  const { BUTAI_RELEASED: checkout } = process.env;
  const command = checkout && resolve(checkout, 'dist', 'cli', 'main.js');
  if (command && existsSync(command)) return command;
  console.log(`skipped ${what}: set BUTAI_RELEASED to a built checkout of the released version`);
  return undefined;
}

export interface Usage {
  /** Processor time of all threads, from Node's start. */
  readonly milliseconds: number;
  /** The most memory that was resident at once. */
  readonly peakBytes: number;
}

/** Node cannot ask what a child used, so the child writes its own figures to descriptor 3 as it ends. */
const REPORT_USAGE = `import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs a build's command in a process of its own, and throws if it fails. */
export function measureCommand(command: string, args: readonly string[]): Usage {
  const preload = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const { status, output } = spawnSync(process.execPath, ['--import', preload, command, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3] ?? '');
  return { milliseconds: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 };
}
