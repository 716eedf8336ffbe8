/** Returns whether `held` already equals `values`, and copies `values` into it if not. */
export function holdsAlready<Values extends Float32Array | Float64Array>(held: Values, values: Values): boolean {
  let at = 0;
  while (at < held.length && values[at] === held[at]) at++;
  if (at === held.length) return true;
  held.set(values);
  return false;
}

/** Returns a function that writes values to a buffer if they have changed, and returns whether it wrote. */
export function createSender(
  device: GPUDevice,
  buffer: GPUBuffer,
  held: Float32Array<ArrayBuffer>,
): (values: Float32Array) => boolean {
  return (values) => {
    if (holdsAlready<Float32Array>(held, values)) return false;
    device.queue.writeBuffer(buffer, 0, held);
    return true;
  };
}
