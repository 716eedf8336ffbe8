import * as z from 'zod/mini';
import { switchOver } from '../../playback/physics/key-switches.ts';
import { MAX_GRAVITY, physicsOf } from '../../playback/physics/settings.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { betweenNeighbours, nothing } from '../edit/footprint.ts';
import { homeOf } from '../edit/key-home.ts';
import { indexParam, rangeParam, vec3Param } from '../edit/params.ts';
import { definePlayedEdit } from '../edit/rekeying.ts';

const settings = z.object({
  gravity: z.number().check(z.minimum(-MAX_GRAVITY), z.maximum(MAX_GRAVITY)),
  direction: vec3Param,
  floor: z.boolean(),
});

export const changePhysics = defineEdit({
  id: 'physics.change',
  label: 'Change physics settings',
  params: z.partial(settings),
  footprint: nothing,
  run(state, change) {
    const now = physicsOf(state.project);
    const { gravity = now.gravity, direction = now.direction, floor = now.floor } = change;
    return { ...state, project: { ...state.project, physics: { gravity, direction, floor } } };
  },
});

/** Keys the physics switch of bones over a span. */
export const switchPhysics = definePlayedEdit({
  id: 'physics.switch',
  label: 'Switch physics',
  params: z.object({ actor: z.string(), bones: z.readonly(z.array(indexParam)), range: rangeParam, on: z.boolean() }),
  plan: (played, { bones, range, on }) =>
    bones.map((index) => {
      const home = homeOf(played, { kind: 'bone', index }, range);
      // With no frames between its ends, the switch holds until the next key.
      const reach = range[0] < range[1] ? range : ([range[0], betweenNeighbours(home.track, range)[1]] as const);
      return { home, reach: [reach], change: () => switchOver(home.track, range, on, home.fixedAxis) };
    }),
});
