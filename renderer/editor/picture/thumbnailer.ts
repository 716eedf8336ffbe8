import type { Project } from '../../../engine/document/project.ts';
import type { CameraState } from '../../../engine/document/scene-state.ts';
import { createStillRenderer } from '../../../engine/gpu/still.ts';
import { Evaluator } from '../../../engine/playback/scene/evaluator.ts';
import { aspectOf } from '../../../engine/tools/camera/framing/lens.ts';
import { inSlices } from '../../base/platform/in-slices.ts';
import { useAssets } from '../state/assets.ts';
import { graphics } from './device.ts';
import { stageScene } from './stage-scene.ts';

/** Pixels on the longer side. */
const SIDE = 192;

/** Draws a frame through the project's camera, or through another. */
type Draw = (frame: number, camera?: CameraState) => Promise<ImageBitmap>;

/** Lends a function that draws without physics or shadows. It holds a skinned copy of every dancer, so it is freed after. */
export async function withThumbnailer(project: Project, work: (draw: Draw) => Promise<void>): Promise<void> {
  const [assets, aspect] = [useAssets.getState(), aspectOf(project)];
  const evaluator = new Evaluator(project, assets.models);
  const [width, height] = [Math.min(1, aspect), Math.min(1, 1 / aspect)].map((fraction) =>
    Math.max(1, Math.round(SIDE * fraction)),
  );
  const renderer = createStillRenderer((await graphics()).device, width, height);
  try {
    await work(async (frame, camera) => {
      const staged = stageScene(project, assets, evaluator, frame);
      const scene = { ...staged, camera: camera ?? staged.camera, selfShadow: false, groundShadow: false };
      await inSlices(renderer.preparing(scene));
      const { data } = await renderer.render(scene);
      return createImageBitmap(new ImageData(data, width, height));
    });
  } finally {
    renderer.destroy();
  }
}
