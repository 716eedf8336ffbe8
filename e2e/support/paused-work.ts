/** Runs in the page. The GPU's work ends, and the simulation goes on, only between `workGate.open` and `workGate.close`. */
function installGate() {
  let gate = Promise.withResolvers();
  globalThis.workGate = {
    open: () => gate.resolve(),
    close() {
      gate = Promise.withResolvers();
    },
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    const send = () => postMessage.apply(this, args);
    if (args[0]?.path?.[0] === 'simulate') gate.promise.then(send);
    else send();
  };
  if (!globalThis.GPUQueue) return;
  const { onSubmittedWorkDone } = GPUQueue.prototype;
  GPUQueue.prototype.onSubmittedWorkDone = async function () {
    await onSubmittedWorkDone.call(this);
    await gate.promise;
  };
}

/**
 * Makes the editor draw and simulate only in `settled` and `pixels`, as if the machine were very slow between them. A
 * software GPU takes a few tenths of a second to draw a real model, and simulating a whole song ahead keeps a core busy.
 */
export const workOnlyWhenLookedAt = (page) => page.addInitScript(installGate);

/** The next job's worker is not handed its job until `release`, so that the window can be used while it runs. */
export async function holdNextJob(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (!['edit', 'export'].includes(args[0]?.path?.[0])) return postMessage.apply(this, args);
      Worker.prototype.postMessage = postMessage;
      globalThis.releaseJob = () => postMessage.apply(this, args);
    };
  });
  const held = () => page.waitForFunction(() => globalThis.releaseJob);
  return {
    held,
    release: async () => {
      await held();
      await page.evaluate(() => globalThis.releaseJob());
    },
  };
}
