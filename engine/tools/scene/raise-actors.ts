import * as z from 'zod/mini';
import { withActor } from '../../document/actors.ts';
import { putKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import { clipIdOf, findActor, type Project, trackOf, withTrack } from '../../document/project.ts';
import { valueParam } from '../../document/schemas.ts';
import { storableValue, TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';

const riseParam = z.object({ actor: z.string(), by: valueParam });

/** How far one actor goes up, for the whole scene. */
export type Rise = z.infer<typeof riseParam>;

function raised(project: Project, { actor: id, by }: Rise): Project {
  const actor = findActor(project, id);
  if (!actor || by === 0) return project;
  const higher = (height: number): number => storableValue('accessory', 1, height + by);
  if (actor.kind === 'model') {
    const [x, y, z] = actor.placement.position;
    return withActor(project, id, { placement: { ...actor.placement, position: [x, higher(y), z] } });
  }
  const track = trackOf(project, clipIdOf(actor), 'accessory');
  const keys = keysIn(splitAt(track, 0));
  for (let at = 1; at < keys.values.length; at += TRACK_LAYOUTS.accessory.values)
    keys.values[at] = higher(keys.values[at]);
  return withTrack(project, clipIdOf(actor), putKeys(track, keys));
}

/** Moves stages and dancers up or down, as `risesToStand` plans it. */
export const standOnStage = defineEdit({
  id: 'actor.stand',
  label: 'Stand on the stage',
  params: z.object({ rises: z.readonly(z.array(riseParam)) }),
  footprint: (_, { rises }) => rises.flatMap(({ actor }) => ofActor(actor)),
  run: (state, { rises }) => ({ ...state, project: rises.reduce(raised, state.project) }),
});
