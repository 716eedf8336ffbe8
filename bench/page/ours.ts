import type { Project } from '../../engine/document/project.ts';
import { baseName, type InputFile } from '../../engine/files/open/input-file.ts';
import { openScene } from '../../engine/files/open/open-scene.ts';
import { requestStageDevice } from '../../engine/gpu/request-device.ts';
import { createStageRenderer } from '../../engine/gpu/stage-renderer.ts';
import { Evaluator } from '../../engine/playback/scene/evaluator.ts';
import { findBone } from '../../engine/playback/skeleton/bind.ts';
import { modelOf } from '../../engine/playback/skeleton/models.ts';
import { treeOfPaths } from '../../formats/paths/file-tree.ts';
import { findAsset } from '../../formats/paths/find-asset.ts';
import { decodeInWorker } from '../../renderer/editor/picture/decode-in-worker.ts';
import { movingScene } from '../../renderer/editor/picture/stage-scene.ts';
import { type Assets, NO_ASSETS } from '../../renderer/editor/state/assets.ts';
import { decodeModel } from '../../renderer/editor/workers/decode-assets.ts';
import { fetchBytes, type Side } from './side.ts';

export function served(path: string, beside: readonly string[]): InputFile {
  const tree = treeOfPaths(beside);
  return {
    name: baseName(path),
    read: () => fetchBytes(path),
    findAsset: (stored) =>
      findAsset(tree, path, stored).then((found) => (found === undefined ? undefined : served(found, []))),
    readmes: async () => [],
  };
}

/** Opens the files as the editor's worker does. */
export async function openServed(files: readonly InputFile[]): Promise<{ project: Project; assets: Assets }> {
  const { project, models } = await openScene(files, { textures: true, choose: async () => [] });
  const decoded = Array.from(models, async ([key, model]) => [key, await decodeModel(model)] as const);
  return { project, assets: { ...NO_ASSETS, models: new Map(await Promise.all(decoded)) } };
}

export const ours: Side = async (canvas) => {
  const [graphics, context] = [await requestStageDevice(navigator.gpu), canvas.getContext('webgpu')];
  if (!('device' in graphics) || !context) throw new Error('There is no WebGPU.');
  const { device } = graphics;
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat() });
  const renderer = createStageRenderer(device, decodeInWorker);
  return async (dancers) => {
    const files = dancers.flatMap(({ model, motion, beside }) => [served(model, beside), served(motion, [])]);
    const { assets, ...scene } = await openServed(files);
    // The baseline draws no shadows, so neither does Butai.
    const project = { ...scene.project, stage: { ...scene.project.stage, selfShadow: false, groundShadow: false } };
    const evaluator = new Evaluator(project, assets.models);
    const head = findBone(modelOf(assets.models, project.actors[0]) ?? { bones: [] }, '頭') * 3;
    const moving = movingScene(project, assets, evaluator, 0);
    let shown = 0;
    return {
      draw(frame) {
        moving.moveTo(evaluator, frame);
        renderer.draw(moving.scene, context.getCurrentTexture());
        shown = frame;
      },
      textures: () => renderer.streaming(moving.scene),
      finish: () => device.queue.onSubmittedWorkDone(),
      head: () => [...(evaluator.pose(project.actors[0], shown)?.positions.subarray(head, head + 3) ?? [])],
    };
  };
};
