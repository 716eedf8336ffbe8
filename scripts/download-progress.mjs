// Loaded ahead of Electron's installer, which shows nothing for 30 s, waits minutes on a dead connection, and hides why a request failed.
// Progress goes to standard output, and the cause of a failure to standard error.
const STALL_MS = 30_000;
const REPORT_MS = process.stdout.isTTY ? 200 : 5000;

/** @type {(bytes: number) => string} */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/**
 * @param {number} total bytes, or 0 if the server does not say
 * @param {() => void} onData
 * @returns {TransformStream<Uint8Array, Uint8Array>}
 */
function progress(total, onData) {
  let [done, reportedAt] = [0, 0];
  const report = () => {
    const amount = total > 0 ? `${megabytes(done)} of ${megabytes(total)}` : megabytes(done);
    // On a terminal the cursor goes back up, so that each line replaces the last.
    process.stdout.write(`${process.stdout.isTTY && reportedAt > 0 ? '\x1b[A' : ''}Electron: ${amount} MB\n`);
    reportedAt = Date.now();
  };
  return new TransformStream({
    transform(chunk, stream) {
      done += chunk.length;
      onData();
      if (Date.now() - reportedAt >= REPORT_MS) report();
      stream.enqueue(chunk);
    },
    flush: report,
  });
}

const plainFetch = globalThis.fetch;
globalThis.fetch = async (address, options) => {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new Error(`Nothing arrived for ${STALL_MS / 1000} s`)), STALL_MS).unref();
  const response = await plainFetch(address, { ...options, signal: stall.signal }).catch((error) => {
    let first = error;
    while (first.cause ?? first.errors?.[0]) first = first.cause ?? first.errors[0];
    throw first;
  });
  if (!response.ok || response.body === null) return response;
  const total = Number(response.headers.get('content-length'));
  return new Response(response.body.pipeThrough(progress(total, () => timer.refresh())), response);
};
