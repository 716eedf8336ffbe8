import type { Look } from '../../../engine/document/chosen-look.ts';
import type { Project } from '../../../engine/document/project.ts';
import type { CameraState } from '../../../engine/document/scene-state.ts';
import { createStillRenderer } from '../../../engine/gpu/still.ts';
import { Evaluator } from '../../../engine/playback/scene/evaluator.ts';
import { aspectOf } from '../../../engine/tools/camera/framing/lens.ts';
import { changeLookAt } from '../../../engine/tools/look/look-edits.ts';
import { withLook } from '../../../engine/tools/look/with-look.ts';
import { inSlices } from '../../base/platform/in-slices.ts';
import { useAssets } from '../state/assets.ts';
import { decodeInWorker } from './decode-in-worker.ts';
import { graphics } from './device.ts';
import { stageScene } from './stage-scene.ts';

/** Pixels on the longer side. */
const SIDE = 192;

/** Draws a frame through the project's camera, or through another. The picture is MMD's plain one, unless given a look. */
type Draw = (frame: number, camera?: CameraState, look?: Look) => Promise<ImageBitmap>;

/** Lends a function that draws without physics or self shadows. It holds a skinned copy of every dancer, so it is freed after. */
export async function withThumbnailer(project: Project, work: (draw: Draw) => Promise<void>): Promise<void> {
  const [assets, aspect] = [useAssets.getState(), aspectOf(project)];
  const evaluator = new Evaluator(project, assets.models);
  const [width, height] = [Math.min(1, aspect), Math.min(1, 1 / aspect)].map((fraction) =>
    Math.max(1, Math.round(SIDE * fraction)),
  );
  const renderer = createStillRenderer((await graphics()).device, width, height, decodeInWorker);
  const plain = withLook(project, 'mmd');
  try {
    await work(async (frame, camera, look) => {
      const staged = stageScene(look ? changeLookAt(project, frame, () => look) : plain, assets, evaluator, frame);
      const groundShadow = look !== undefined && staged.groundShadow;
      const scene = { ...staged, camera: camera ?? staged.camera, selfShadow: false, groundShadow };
      await inSlices(renderer.preparing(scene));
      const { data } = await renderer.render(scene);
      return createImageBitmap(new ImageData(data, width, height));
    });
  } finally {
    renderer.destroy();
  }
}
