import type { Evaluator } from '../../engine/animation/evaluator.ts';
import { inDrawOrder } from '../../engine/document/actors.ts';
import { type Actor, assetKey, type Project } from '../../engine/document/project.ts';
import type { DrawnActor, ModelAsset, StageScene } from '../../engine/gpu/scene.ts';
import type { Assets } from '../state/assets.ts';

/** The model with the pictures that the person chose for its missing textures. */
function assetOf({ asset, textures }: Actor, { models, images }: Assets): ModelAsset | undefined {
  const loaded = asset && models.get(assetKey(asset));
  if (!loaded || !textures?.length) return loaded;
  const chosen = new Map(textures.map(({ stored, file }) => [stored, images.get(assetKey(file))?.image]));
  return { ...loaded, images: loaded.model.textures.map((path, index) => chosen.get(path) ?? loaded.images[index]) };
}

/** The picture of one frame through the shot camera, with no grid. `evaluator` must hold the same project. */
export function stageScene(project: Project, assets: Assets, evaluator: Evaluator, frame: number): StageScene {
  const { background, backgroundImage, width: _, height: __, ...shadows } = project.stage;
  const actors: DrawnActor[] = [];
  let afterModels = false;
  for (const actor of inDrawOrder(project.actors)) {
    const [asset, pose] = [assetOf(actor, assets), evaluator.pose(actor, frame)];
    const { id, additive, edgeScale, selfShadow } = actor;
    if (asset && pose) actors.push({ id, asset, pose, additive, edgeScale, selfShadow, afterModels });
    afterModels ||= actor.kind === 'model';
  }
  return {
    ...shadows,
    actors,
    camera: evaluator.camera(frame),
    light: evaluator.light(frame),
    shadow: evaluator.shadow(frame),
    grid: false,
    background: [...background, 1],
    backgroundImage: backgroundImage && assets.images.get(assetKey(backgroundImage))?.image,
  };
}
