/** Runs in the page. The GPU reports that its work is done only between `gpuGate.open` and `gpuGate.close`. */
function installGate() {
  if (!globalThis.GPUQueue) return;
  let gate = Promise.withResolvers();
  globalThis.gpuGate = {
    open: () => gate.resolve(),
    close() {
      gate = Promise.withResolvers();
    },
  };
  const { onSubmittedWorkDone } = GPUQueue.prototype;
  GPUQueue.prototype.onSubmittedWorkDone = async function () {
    await onSubmittedWorkDone.call(this);
    await gate.promise;
  };
}

/**
 * Makes the viewport skip the pictures that the test does not look at, as it would on a very slow GPU. It catches up in
 * `settled` and `pixels`. A software GPU takes a few tenths of a second to draw a real model.
 */
export const drawOnlyWhenLookedAt = (page) => page.addInitScript(installGate);
