import type { Layer } from '../../document/layers.ts';
import type { Actor, Project } from '../../document/project.ts';
import { standInModel } from '../body/stand-in.ts';
import { type Models, modelOf } from '../skeleton/models.ts';
import { type Ground, UP } from './ground.ts';
import { playLayer } from './mix.ts';
import { rootReader } from './pass.ts';

/** The model-space root of one strip alone, by frame. Undefined if the strip does not control the root. */
export function stripRoot(
  { project, models, actor }: { readonly project: Project; readonly models: Models; readonly actor: Actor },
  { layer, strip }: { readonly layer: number; readonly strip: number },
  layers: readonly Layer[] = actor.layers,
): ((frame: number) => Ground) | undefined {
  const model = modelOf(models, actor) ?? standInModel();
  const played = playLayer(model, project.clips, layers[layer], layer === 0).strips[strip];
  return played.hasRoot ? rootReader(model, played.motion, UP) : undefined;
}
