import type { Model } from '../../../formats/pmx/model.ts';
import { type Actor, assetKey } from '../../document/project.ts';

/** The models that a project names, by `assetKey`. One that is missing is simply not there. */
export type Models = ReadonlyMap<string, { readonly model: Model }>;

export function modelOf(models: Models, actor: Actor | undefined): Model | undefined {
  return actor?.asset && models.get(assetKey(actor.asset))?.model;
}
