import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work` with SIGINT, SIGTERM and SIGHUP turned into a promise, so that it can clean up before exiting. */
export async function untilStopped<T>(work: (stopped: Promise<NodeJS.Signals>) => Promise<T>): Promise<T> {
  let stop: (signal: NodeJS.Signals) => void = () => undefined;
  const stopped = new Promise<NodeJS.Signals>((resolve) => {
    stop = resolve;
  });
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await work(stopped);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

/** Runs `work` with a signal that SIGINT, SIGTERM or SIGHUP aborts. The process exits once `work` has cleaned up. */
export function stoppingCleanly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  return untilStopped((stopped) => {
    const stop = new AbortController();
    let exitCode: number | undefined;
    void stopped.then((name) => {
      exitCode = 128 + constants.signals[name];
      stop.abort();
    });
    return work(stop.signal).finally(() => exitCode && process.exit(exitCode));
  });
}
