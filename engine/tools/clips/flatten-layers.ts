import * as z from 'zod/mini';
import { walksOf, withoutPlacesOf } from '../../document/formations.ts';
import { plainClipOf } from '../../document/layers.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { dancerOf, relayered } from '../edit/strip-address.ts';
import { ON_DANCE } from '../fit/motion-edits.ts';
import { flatten, withOnlyClip } from './flatten.ts';

export const flattenLayers = defineEdit({
  id: 'layers.flatten',
  label: 'Flatten layers',
  params: z.object({
    actor: z.string(),
    /** For a copy of the project that is about to be exported: her walks between formations become keys too. */
    travels: z.optional(z.boolean()),
  }),
  ...ON_DANCE,
  run(state, params, models, progress) {
    const dancer = dancerOf(state.project, params.actor);
    const [plain, travels] = [
      plainClipOf(dancer.layers),
      params.travels && walksOf(state.project, dancer.id).length > 0,
    ];
    if (plain !== undefined && !travels)
      return dancer.layers.length === 1 ? state : relayered(state, dancer, dancer.layers.slice(0, 1));
    const { clip } = flatten(state.project, models, dancer, { travels, progress });
    const flat = withOnlyClip(state.project, dancer, clip);
    return { project: travels ? withoutPlacesOf(flat, dancer.id) : flat, selection: NO_SELECTION };
  },
});
