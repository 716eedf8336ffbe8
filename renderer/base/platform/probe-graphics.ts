/** Whether WebGPU works here. An adapter can appear and still lose its device at the first frame, so one is drawn. */
export async function canDraw(): Promise<boolean> {
  try {
    const device = await (await navigator.gpu.requestAdapter())?.requestDevice();
    const canvas = new OffscreenCanvas(1, 1);
    const context = canvas.getContext('webgpu');
    if (device === undefined || context === null) return false;
    context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat() });
    const encoder = device.createCommandEncoder();
    const view = context.getCurrentTexture().createView();
    encoder
      .beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store', clearValue: [0, 1, 0, 1] }] })
      .end();
    device.queue.submit([encoder.finish()]);
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy?.drawImage(canvas, 0, 0);
    const isGreen = copy?.getImageData(0, 0, 1, 1).data[1] === 255;
    device.destroy();
    return isGreen;
  } catch {
    return false;
  }
}

export async function hasHardwareAdapter(): Promise<boolean> {
  const adapter = await navigator.gpu?.requestAdapter().catch(() => null);
  return adapter?.info.isFallbackAdapter === false;
}
