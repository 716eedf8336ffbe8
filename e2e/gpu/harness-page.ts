// Runs in the browser, both as the page and as the worker that decodes its textures.
import { decodeTexture, textureTransferables } from '../../engine/gpu/decode-texture.ts';
import { whyNotDrawn } from '../../engine/gpu/mesh.ts';
import { requestStageDevice } from '../../engine/gpu/request-device.ts';
import { createStageRenderer } from '../../engine/gpu/stage-renderer.ts';
import { createStillRenderer } from '../../engine/gpu/still.ts';

async function decodeForPage({ data }) {
  try {
    const image = await decodeTexture(data);
    postMessage({ image }, textureTransferables([image, image, undefined]));
  } catch (error) {
    postMessage({ error: `${error.name}: ${error.message}` });
  }
}

const decodeFile = ({ bytes }) => decodeTexture(bytes).catch(() => undefined);

const MEMORY_CALLS = [
  [GPUDevice, 'createBuffer'],
  [GPUDevice, 'createTexture'],
  [GPUBuffer, 'destroy'],
  [GPUTexture, 'destroy'],
  [GPUComputePassEncoder, 'dispatchWorkgroups'],
];
const WORK_CALLS = [
  [GPURenderBundleEncoder, 'drawIndexed'],
  [GPUDevice, 'createRenderBundleEncoder'],
  [GPUDevice, 'createBindGroup'],
  [GPUQueue, 'writeBuffer'],
  [GPUQueue, 'submit'],
];

async function createHarness() {
  const { device, software } = await requestStageDevice(navigator.gpu);
  // A second device has WebGPU's least limits and claims to be a graphics card, which turns on the costlier settings.
  const card = await (await navigator.gpu.requestAdapter()).requestDevice();
  Object.defineProperty(card, 'adapterInfo', { value: { architecture: 'card', description: '' } });
  const devices = { software: device, card };
  const worker = new Worker(import.meta.url, { type: 'module' });
  const [calls, work] = [countCalls(MEMORY_CALLS), countCalls(WORK_CALLS)];

  async function decode(bytes) {
    worker.postMessage(bytes);
    const { data } = await new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));
    if (data.error) throw new Error(data.error);
    return data.image;
  }

  /** Tests may give an image as a file's bytes. */
  async function decodeImages({ actors }) {
    for (const { images } of actors.map((actor) => actor.asset)) {
      for (const [index, image] of images.entries()) if (image?.file) images[index] = await decode(image.file);
    }
  }

  return {
    isSoftware: () => software,
    whyNotDrawn: (model) => whyNotDrawn(model, device.limits)?.text,
    decodedSize: (bytes) => decode(bytes).then(({ width, height }) => [width, height]),
    async encode({ type, width, height, color, topLeft = color }) {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.fillStyle = color;
      context.fillRect(0, 0, width, height);
      context.fillStyle = topLeft;
      context.fillRect(0, 0, width / 2, height / 2);
      return new Uint8Array(await (await context.canvas.convertToBlob({ type, quality: 1 })).arrayBuffer());
    },
    async still({ scene, width, height, on }) {
      await decodeImages(scene);
      return toBase64((await renderStill(devices[on], scene, width, height)).data);
    },
    /** Draws the scenes in turn with one renderer, as the viewport does. */
    async frames({ scenes, width, height, format, on }) {
      const device = devices[on];
      device.pushErrorScope('validation');
      const target = device.createTexture({ size: [width, height], format, usage: 0x11 });
      const buffer = device.createBuffer({ size: width * height * 4, usage: 0x09 });
      const alive = () => calls.createBuffer + calls.createTexture - calls.destroy;
      const aliveBefore = alive();
      const renderer = createStageRenderer(device, decodeFile);
      const frames = [];
      for (const scene of scenes) {
        const before = { ...calls, ...work };
        renderer.draw(scene, target);
        const [during, worked] = [calls, work].map((counts) =>
          Object.fromEntries(Object.keys(counts).map((name) => [name, counts[name] - before[name]])),
        );
        const encoder = device.createCommandEncoder();
        encoder.copyTextureToBuffer({ texture: target }, { buffer, bytesPerRow: width * 4 }, [width, height]);
        device.queue.submit([encoder.finish()]);
        await buffer.mapAsync(GPUMapMode.READ);
        const pixels = toBase64(new Uint8Array(buffer.getMappedRange()));
        buffer.unmap();
        frames.push({ pixels, memory: renderer.memory(), calls: during, work: worked, alive: alive() - aliveBefore });
      }
      renderer.destroy();
      const error = await device.popErrorScope();
      if (error) throw new Error(error.message);
      return { frames, leaked: alive() - aliveBefore, memory: renderer.memory() };
    },
    /**
     * A viewport takes `steps` of its uploads, and then two stills are drawn: one that goes while the viewport stays, and one
     * that stays while the viewport goes.
     */
    async shared({ scene, side, steps }) {
      await decodeImages(scene);
      const before = { ...calls };
      const since = (name) => calls[name] - before[name];
      const viewport = createStageRenderer(device, decodeFile);
      let taken = 0;
      while (taken < steps && !viewport.prepare(scene)) taken++;
      const first = toBase64((await renderStill(device, scene, side, side)).data);
      const still = createStillRenderer(device, side, side, decodeFile);
      const stepsLeft = [...still.preparing(scene)].length;
      viewport.destroy();
      const second = toBase64((await still.render(scene)).data);
      still.destroy();
      const leaked = since('createBuffer') + since('createTexture') - since('destroy');
      return { pictures: [first, second], taken, stepsLeft, textures: since('createTexture'), leaked };
    },
    /**
     * A viewport starts on the scene's image files and is destroyed after the first has been decoded. Then a still is drawn,
     * whose first decoding fails.
     */
    async streamed({ scene, side }) {
      const before = { ...calls };
      const counts = { decoded: 0, atOnce: 0, most: 0 };
      const viewport = createStageRenderer(device, async (file) => {
        counts.decoded++;
        counts.most = Math.max(counts.most, ++counts.atOnce);
        const image = await decodeFile(file);
        counts.atOnce--;
        viewport.destroy();
        return image;
      });
      await viewport.streaming(scene);
      let failures = 1;
      const still = createStillRenderer(device, side, side, (file) =>
        failures-- > 0 ? Promise.reject(new Error('no worker')) : decodeFile(file),
      );
      const failure = await still.render(scene).then(String, ({ message }) => message);
      const pixels = toBase64((await still.render(scene).finally(still.destroy)).data);
      const since = (name) => calls[name] - before[name];
      return { ...counts, failure, pixels, leaked: since('createBuffer') + since('createTexture') - since('destroy') };
    },
    /** Makes an upload's first buffer allocation fail, and returns the picture of the second try. */
    async retried({ scene, side }) {
      const still = createStillRenderer(device, side, side, decodeFile);
      await still.render({ ...scene, actors: [] });
      device.createBuffer = () => {
        delete device.createBuffer;
        throw new RangeError('no room');
      };
      const failure = await still.render(scene).then(String, ({ message }) => message);
      return { failure, pixels: toBase64((await still.render(scene).finally(still.destroy)).data) };
    },
  };
}

/** Counts at the WebGPU interface, so that the renderer's own account can be checked against it. */
function countCalls(methods) {
  const calls = {};
  for (const [{ prototype }, name] of methods) {
    const original = prototype[name];
    calls[name] = 0;
    prototype[name] = function (...args) {
      calls[name]++;
      return original.apply(this, args);
    };
  }
  return calls;
}

function toBase64(bytes) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += 8192) pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(pieces.join(''));
}

if (typeof window === 'undefined') self.onmessage = decodeForPage;
else window.harness = createHarness();

async function renderStill(device, scene, width, height) {
  const renderer = createStillRenderer(device, width, height, decodeFile);
  return renderer.render(scene).finally(renderer.destroy);
}
