import * as z from 'zod/mini';
import { plainClipOf } from '../../document/layers.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { dancerOf, relayered } from '../edit/strip-address.ts';
import { ON_DANCE } from '../fit/motion-edits.ts';
import { flatten, withOnlyClip } from './flatten.ts';

export const flattenLayers = defineEdit({
  id: 'layers.flatten',
  label: 'Flatten layers',
  params: z.object({ actor: z.string() }),
  ...ON_DANCE,
  run(state, params, models, progress) {
    const dancer = dancerOf(state.project, params.actor);
    const plain = plainClipOf(dancer.layers);
    if (plain !== undefined)
      return dancer.layers.length === 1 ? state : relayered(state, dancer, dancer.layers.slice(0, 1));
    const { clip } = flatten(state.project, models, dancer, { progress });
    return { project: withOnlyClip(state.project, dancer, clip), selection: NO_SELECTION };
  },
});
