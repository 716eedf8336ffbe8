import { ALL_FORMATS, BufferSource, CanvasSink, Input } from 'mediabunny';
import { FRAMES_PER_SECOND } from '../../engine/document/project.ts';
import { wholeTile } from '../../engine/gpu/frame-uniforms.ts';
import { createResourceTracker } from '../../engine/gpu/resource-tracker.ts';
import { createStage, ShadowMapSide } from '../../engine/gpu/stage.ts';
import { sampleTune } from '../../engine/sample/tune.ts';
import type { ImageSize } from '../../formats/images/pixels.ts';
import { grantedTarget } from '../../renderer/base/platform/host-client.ts';
import type { SaveTarget } from '../../renderer/base/platform/platform.ts';
import { exactEvaluator } from '../../renderer/editor/physics/exact-evaluator.ts';
import { decodeInWorker } from '../../renderer/editor/picture/decode-in-worker.ts';
import { graphics } from '../../renderer/editor/picture/device.ts';
import { renderSequence } from '../../renderer/editor/picture/render-sequence.ts';
import { stageScene } from '../../renderer/editor/picture/stage-scene.ts';
import { openServed, served } from './ours.ts';
import { type Dancer, fetchBytes } from './side.ts';

/** What a side made: its time in milliseconds, how many frames, and the last one as coarse RGBA. */
export interface Made {
  readonly time: number;
  readonly count: number;
  readonly last: number[];
  readonly hasSound?: boolean;
}

const COARSE = { width: 32, height: 18 };

function coarse(picture: CanvasImageSource): number[] {
  const context = new OffscreenCanvas(COARSE.width, COARSE.height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no 2D canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, COARSE.width, COARSE.height);
  return [...context.getImageData(0, 0, COARSE.width, COARSE.height).data];
}

/** Opens a dancer and a camera. As in the editor, the viewport has uploaded her before either side starts. */
export async function openVideo(dancer: Dancer, camera: string, size: ImageSize, count: number) {
  const { project, assets } = await openServed([
    served(dancer.model, dancer.beside),
    served(dancer.motion, []),
    served(camera, []),
  ]);
  const [{ device }, sound] = [await graphics(), sampleTune()];
  const exact = await exactEvaluator(project, assets, { physics: true });
  for (let frame = 0; frame < count; frame++) await exact.at(frame);
  const stage = createStage(createResourceTracker(device), ShadowMapSide.fine, decodeInWorker);
  await stage.streaming(stageScene(project, assets, await exact.at(0), 0));
  const canvas = new OffscreenCanvas(size.width, size.height);
  const context = canvas.getContext('webgpu');
  const { RENDER_ATTACHMENT, COPY_SRC, COPY_DST } = GPUTextureUsage;
  context?.configure({ device, format: 'rgba8unorm', usage: RENDER_ATTACHMENT | COPY_DST });
  const texture = device.createTexture({ size, format: 'rgba8unorm', usage: RENDER_ATTACHMENT | COPY_SRC });

  return {
    /** Poses and draws the frames with the physics already known, reads none back, and never lets the GPU wait. */
    async draw(): Promise<Made> {
      const start = performance.now();
      for (let frame = 0; frame < count; frame++) {
        stage.set(stageScene(project, assets, await exact.at(frame), frame));
        stage.paint(wholeTile(size), texture);
      }
      await device.queue.onSubmittedWorkDone();
      const time = performance.now() - start;
      const encoder = device.createCommandEncoder();
      encoder.copyTextureToTexture({ texture }, { texture: context?.getCurrentTexture() ?? texture }, size);
      device.queue.submit([encoder.finish()]);
      return { time, count, last: coarse(canvas) };
    },
    /** The editor's export, from the first step of physics to the closed file, which is then read back. */
    async export(): Promise<Made> {
      const target: SaveTarget = grantedTarget({ token: '', name: 'video.mp4', path: '' });
      const picture = { size, transparent: false, supersample: false, shadows: true, physics: true };
      const options = { ...picture, format: 'mp4', fps: FRAMES_PER_SECOND, range: [0, count - 1] } as const;
      const start = performance.now();
      await renderSequence(project, assets, target, options, { report() {} }, sound);
      const time = performance.now() - start;
      const input = new Input({ source: new BufferSource(await fetchBytes(target.name)), formats: ALL_FORMATS });
      const track = await input.getPrimaryVideoTrack();
      const shown = track && (await new CanvasSink(track).getCanvas((count - 0.5) / FRAMES_PER_SECOND));
      if (!track || !shown) throw new Error('The video has no last frame.');
      const { packetCount } = await track.computePacketStats();
      return { time, count: packetCount, last: coarse(shown.canvas), hasSound: !!(await input.getPrimaryAudioTrack()) };
    },
  };
}
