import type { Remote } from 'comlink';
import { linkWorker, type WorkerLink } from './link-worker.ts';

/** Runs one job in a new worker and then terminates the worker. Aborting `signal` terminates it early. */
export async function runInWorker<Api, Result>(
  worker: Worker,
  job: (api: Remote<Api>, lend: WorkerLink<Api>['lend']) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  let stop: (reason: unknown) => void = () => {};
  const stopped = new Promise<never>((_, reject) => {
    stop = reject;
  });
  const onAbort = (): void => stop(signal?.reason);
  const { api, lend, end } = linkWorker<Api>(worker, stop);
  signal?.addEventListener('abort', onAbort);
  try {
    signal?.throwIfAborted();
    return await Promise.race([job(api, lend), stopped]);
  } finally {
    signal?.removeEventListener('abort', onAbort);
    end();
  }
}
