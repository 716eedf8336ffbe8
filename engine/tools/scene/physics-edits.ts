import * as z from 'zod/mini';
import { indexParam, rangeParam } from '../../document/schemas.ts';
import { switchOver } from '../../playback/physics/key-switches.ts';
import { hasFloor } from '../../playback/physics/settings.ts';
import { defineEdit, withMetadata } from '../edit/define-edit.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import { betweenNeighbours, nothing } from '../edit/footprint.ts';
import { homeOf } from '../edit/key-home.ts';

export const changePhysics = defineEdit({
  id: 'physics.change',
  label: 'Change physics settings',
  params: z.object({ floor: z.boolean() }),
  footprint: nothing,
  run: (state, { floor }) => (floor === hasFloor(state.project) ? state : withMetadata(state, { physics: { floor } })),
});

/** Keys the physics switch of bones over a span. */
export const switchPhysics = definePlayedEdit({
  id: 'physics.switch',
  label: 'Switch physics',
  params: z.object({ actor: z.string(), bones: z.readonly(z.array(indexParam)), range: rangeParam, on: z.boolean() }),
  plan: (played, { bones, range, on }) =>
    bones.map((index) => {
      const home = homeOf(played, { kind: 'bone', index }, range);
      // For a range of one frame, the switch holds until the next key.
      const reach = range[0] < range[1] ? range : ([range[0], betweenNeighbours(home.track, range)[1]] as const);
      return { home, reach: [reach], change: () => switchOver(home.track, range, on, home.fixedAxis) };
    }),
});
