import { LOOK_NAMES, type LookName } from '../../engine/document/built-in-looks.ts';
import { createPassTimer, type PassTimes } from '../../engine/gpu/pass-timer.ts';
import { requestStageDevice } from '../../engine/gpu/request-device.ts';
import { createStageRenderer } from '../../engine/gpu/stage-renderer.ts';
import { Evaluator } from '../../engine/playback/scene/evaluator.ts';
import { withLook } from '../../engine/tools/look/with-look.ts';
import { decodeInWorker } from '../../renderer/editor/picture/decode-in-worker.ts';
import { stageScene } from '../../renderer/editor/picture/stage-scene.ts';
import { openServed, served } from './ours.ts';
import type { Dancer } from './side.ts';

export interface LookTimes {
  readonly adapter: string;
  /** One entry a round, in which each look is drawn once. */
  readonly rounds: Record<LookName, PassTimes>[];
}

const [WIDTH, HEIGHT, FRAME] = [640, 360, 1000];

/** Draws one frame in each look, in turns, and reads the GPU's own time for each pass. */
export async function timeLooks(dancer: Dancer, stage: Dancer, count: number): Promise<LookTimes> {
  const graphics = await requestStageDevice(navigator.gpu);
  const timer = 'device' in graphics && createPassTimer(graphics.device);
  if (!timer) throw new Error('There is no WebGPU with timestamps.');
  const { device } = graphics;
  const files = [served(stage.model, stage.beside), served(dancer.model, dancer.beside), served(dancer.motion, [])];
  const { project, assets } = await openServed(files);
  const renderer = createStageRenderer(device, decodeInWorker);
  const usage = GPUTextureUsage.RENDER_ATTACHMENT;
  const target = device.createTexture({ size: [WIDTH, HEIGHT], format: 'rgba8unorm', usage });
  await renderer.streaming(stageScene(project, assets, new Evaluator(project, assets.models), FRAME));
  const rounds: Record<string, PassTimes>[] = [];
  for (let round = 0; round <= count; round++) {
    rounds[round] = {};
    for (const name of LOOK_NAMES) {
      const looked = withLook(project, name);
      renderer.draw(stageScene(looked, assets, new Evaluator(looked, assets.models), FRAME), target, 0, timer);
      rounds[round][name] = await timer.read();
    }
  }
  // The first round compiles the shaders.
  return { adapter: device.adapterInfo.description || device.adapterInfo.architecture, rounds: rounds.slice(1) };
}
