import * as z from 'zod/mini';
import { walksOf, withoutPlacesOf } from '../../document/formations.ts';
import { plainClipOf } from '../../document/layers.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { danceAndFollowers } from '../edit/reads.ts';
import { dancerOf, relayered } from '../edit/strip-address.ts';
import { withFollowersContacts } from '../fit/keep-contacts.ts';
import { ON_DANCE } from '../fit/motion-edits.ts';
import { flatten, withFollowersBody, withOnlyClip } from './flatten.ts';

export const flattenLayers = defineEdit({
  id: 'layers.flatten',
  label: 'Flatten layers',
  params: z.object({
    actor: z.string(),
    /** For a copy of the project that is about to be exported: her walks between formations become keys too. */
    travels: z.optional(z.boolean()),
  }),
  ...ON_DANCE,
  meshes: 'dancers',
  reads: danceAndFollowers,
  run(state, params, models, progress) {
    const dancer = dancerOf(state.project, params.actor);
    const [plain, travels] = [
      plainClipOf(dancer.layers),
      params.travels && walksOf(state.project, dancer.id).length > 0,
    ];
    if (plain !== undefined && !travels)
      return dancer.layers.length === 1 ? state : relayered(state, dancer, dancer.layers.slice(0, 1));
    const { clip } = flatten(state.project, models, dancer, { travels, progress });
    const flat = withFollowersBody(withOnlyClip(state.project, dancer, clip), models, dancer);
    const project = params.travels ? flat : withFollowersContacts(flat, models, dancer.id);
    return { project: travels ? withoutPlacesOf(project, dancer.id) : project, selection: NO_SELECTION };
  },
});
