import pLimit from 'p-limit';
import { isDecodeJob } from '../../../engine/tools/music/decode-job.ts';
import { ask, grantedTarget, sendBytes } from './host-client.ts';
import type { PageJob } from './platform.ts';
import { canDraw } from './probe-graphics.ts';

/** Fetches the host's job. Never returns if the job needs WebGPU and that fails: the host tries another browser. */
export async function takeJob(): Promise<PageJob> {
  ask('holdJob', {}).catch(() => undefined);
  const { input, target } = await ask('job', {});
  if (!isDecodeJob(input) && !(await canDraw())) {
    await ask('declineJob', {});
    await new Promise(() => undefined);
  }
  // Calls are sent in order, so that a warning that was not awaited still arrives before the result.
  const queue = pLimit(1);
  const enqueue = async (send: () => Promise<unknown>): Promise<void> => void (await queue(send));
  const job: PageJob = {
    input,
    target: target && grantedTarget(target),
    report: (message) => void enqueue(() => ask('reportJob', { message })).catch(() => undefined),
    finish: (bytes) => enqueue(() => sendBytes('finishJob', bytes)),
    fail: (message) => enqueue(() => ask('failJob', { message })),
    warn: (message) => enqueue(() => ask('warnJob', { message })),
  };
  const failWith = (cause: unknown): void => {
    job.fail(cause instanceof Error ? cause.message : String(cause)).catch(() => undefined);
  };
  addEventListener('error', (event) => failWith(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => failWith(event.reason));
  return job;
}
