const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work` with Ctrl+C and its kin turned into a promise, so that it can clean up before the process ends. */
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
