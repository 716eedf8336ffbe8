import * as z from 'zod/mini';
import { withActor } from '../../document/actors.ts';
import { isBlankFace } from '../../document/face.ts';
import { isLayerActive, plainClipOf } from '../../document/layers.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { splitAtFace } from '../../playback/face/face-player.ts';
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
    // Corrections of the face are added after its blocks, so they stay on their layer.
    const { project } = state;
    const { under, over } = splitAtFace(project.clips, isBlankFace(dancer.face) ? [] : dancer.layers);
    const { clip } = flatten({ ...project, clips: under }, models, dancer, { progress });
    const flat = withOnlyClip({ ...project, clips: new Map([...project.clips, ...over]) }, dancer, clip);
    const kept = dancer.layers.filter(
      (layer) => over.has(layer.strips[0]?.clip) && isLayerActive(dancer.layers, layer),
    );
    const layers = [...dancerOf(flat, dancer.id).layers, ...kept.map(({ solo: _, ...layer }) => layer)];
    return { project: withActor(flat, dancer.id, { layers }), selection: NO_SELECTION };
  },
});
