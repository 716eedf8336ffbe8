import type { Model, Named } from '../../../formats/pmx/model.ts';
import { nameFinder } from '../../playback/skeleton/name-finder.ts';

/** A bone or a morph by its index, bare or with a value. */
type Entry = number | { readonly bone?: number; readonly morph?: number };

function carried(
  entries: readonly Entry[],
  field: 'bone' | 'morph',
  from: readonly Named[],
  to: readonly Named[],
): Entry[] {
  const find = nameFinder(to);
  return entries.flatMap((entry): Entry[] => {
    const item = from[(typeof entry === 'number' ? entry : entry[field]) ?? -1];
    const index = item ? find(item.name) : -1;
    return index < 0 ? [] : [typeof entry === 'number' ? index : { ...entry, [field]: index }];
  });
}

/** Maps an edit's `bones` and `morphs` to another model by name, dropping those that the model lacks. */
export function carryParams<Params>(params: Params, from: Model | undefined, to: Model | undefined): Params {
  if (!from || !to || from === to) return params;
  const { bones, morphs } = params as Record<'bones' | 'morphs', readonly Entry[] | undefined>;
  return {
    ...params,
    ...(bones && { bones: carried(bones, 'bone', from.bones, to.bones) }),
    ...(morphs && { morphs: carried(morphs, 'morph', from.morphs, to.morphs) }),
  };
}
