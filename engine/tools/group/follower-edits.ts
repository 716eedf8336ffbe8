import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import { withLayers } from '../../document/change-layers.ts';
import { followingOf, relinked } from '../../document/following.ts';
import type { Following } from '../../document/layers.ts';
import { addToLibrary } from '../../document/library.ts';
import { type Actor, clipOf, type Project } from '../../document/project.ts';
import { frameParam } from '../../document/schemas.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { flatten, withFollowersBody } from '../clips/flatten.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { dancerOf, relayered } from '../edit/strip-address.ts';
import { withContacts } from '../fit/keep-contacts.ts';
import { ON_DANCE } from '../fit/motion-edits.ts';
import { say } from './messages.ts';

const ofFollower = z.object({ actor: z.string() });

function followerAt(project: Project, id: string): [Actor, Following] {
  const actor = dancerOf(project, id);
  const follows = followingOf(actor);
  if (!follows) throw new InputError(say('group.notFollowing', { name: actorName(project, actor) }));
  return [actor, follows];
}

export const changeFollowing = defineEdit({
  id: 'dance.follow',
  label: 'Change how a dance is followed',
  params: z.extend(ofFollower, {
    delay: z.optional(frameParam),
    mirror: z.optional(z.boolean()),
    ownFace: z.optional(z.boolean()),
  }),
  footprint: (_, { actor }) => ofActor(actor),
  run(state, { actor: id, ...change }) {
    const [actor, old] = followerAt(state.project, id);
    const { delay, mirror, ownFace, ...rest } = { ...old, ...change };
    const follows = { ...rest, ...(delay && { delay }), ...(mirror && { mirror }), ...(ownFace && { ownFace }) };
    if ((['delay', 'mirror', 'ownFace'] as const).every((field) => follows[field] === old[field])) return state;
    return relayered(
      state,
      actor,
      relinked(actor.layers, () => follows),
    );
  },
});

/** Works out a follower's contacts again, for a dance that has been edited or a model that has been replaced. */
export const refitFollower = defineEdit({
  id: 'dance.refit',
  label: 'Correct the hands and arms again',
  params: ofFollower,
  ...ON_DANCE,
  meshes: 'dancers',
  run: (state, { actor }, models, progress) => ({
    ...state,
    project: withContacts(state.project, models, [followerAt(state.project, actor)[0].id], progress),
  }),
});

/** The followed dance becomes a clip of her own, which plays the same. Her other layers stay as they are. */
export const unlinkFollower = defineEdit({
  id: 'dance.unlink',
  label: 'Stop following',
  params: ofFollower,
  ...ON_DANCE,
  run({ project: start }, params, models, progress) {
    const [actor, follows] = followerAt(start, params.actor);
    const alone = { ...actor, layers: [{ strips: [], follows }] };
    const { clip: keys } = flatten(start, models, alone, { progress });
    const [added, clip] = addToLibrary(start, keys);
    const layers = actor.layers.flatMap(({ follows: link, ...layer }, at) => {
      if (link) return { ...layer, strips: [{ clip, ...(at > 0 && { holds: true, keepsRest: true }) }] };
      return layer.corrects && layer.strips.every((strip) => clipOf(start, strip.clip).tracks.size === 0) ? [] : layer;
    });
    const project = withLayers(added, actor, layers, clip);
    return { project: withFollowersBody(project, models, actor), selection: NO_SELECTION };
  },
});
