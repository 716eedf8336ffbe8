import type { Model } from '../../../formats/pmx/model.ts';
import { type Actor, assetKey } from '../../document/project.ts';

/** The project's loaded models, by `assetKey`. A missing model has no entry. */
export type Models = ReadonlyMap<string, { readonly model: Model }>;

export function modelOf(models: Models, actor: Actor | undefined): Model | undefined {
  return actor?.asset && models.get(assetKey(actor.asset))?.model;
}
