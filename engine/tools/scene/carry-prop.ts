import { InputError } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import { addOutsideParent } from '../../document/actors.ts';
import { putKey } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import { isMixed } from '../../document/library.ts';
import {
  type Actor,
  clipIdOf,
  clipOf,
  findActor,
  type OutsideParent,
  type Project,
  scaleOf,
  trackOf,
  withTrack,
} from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { trackId, withoutKeys } from '../../document/track.ts';
import { eulerOfQuat } from '../../math/rotations.ts';
import { compose, invert, type Transform, transformAt } from '../../math/transform.ts';
import { minus, scaled, vec3At } from '../../math/vectors.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { type ActorTrack, bindActor, findTrack } from '../edit/bound-tracks.ts';
import type { EditResult, EditState } from '../edit/define-edit.ts';
import { withTrackChanges } from '../edit/selected-keys.ts';
import { boneInWorld, inSpace, spaceOf, topBones } from './actor-handle.ts';
import { say } from './messages.ts';
import { requireHandle } from './place-actor.ts';
import { heldStill, stayAt } from './stays.ts';

export interface Moment {
  readonly actor: string;
  readonly frame: number;
}

/** The frames up to the prop's next change of parent. */
export function reachOf(project: Project, { actor, frame }: Moment): FrameRange {
  const prop = findActor(project, actor);
  return [frame, prop ? stayAt(project, prop, frame)[1] : frame];
}

/** Sets the parent from the frame on. A track that is left following nothing at any time loses its keys. */
function withParent(project: Project, places: readonly ActorTrack[], frame: number, parent?: OutsideParent): Project {
  const [next, index] = addOutsideParent(project, parent);
  const changes = places.map((place) => {
    const track = putKey(place.track, { frame, values: [index] });
    return { ...place, track: keysIn(track).values.some((value) => value >= 0) ? track : withoutKeys(track) };
  });
  return withTrackChanges(next, changes);
}

function wholeParentOf(project: Project, prop: Actor): ActorTrack {
  const clip = clipIdOf(prop);
  return { clip, id: trackId('parent'), track: trackOf(project, clip, 'parent') };
}

function carryAccessory(
  start: Project,
  models: Models,
  prop: Actor,
  range: FrameRange,
  change: Transform,
  parent?: OutsideParent,
): Project {
  const [[frame], clip] = [range, clipIdOf(prop)];
  const pose = new Evaluator(start, models).pose(prop, frame);
  if (!pose) return start;
  const wanted = compose(change, transformAt(pose, 0));
  const project = withParent(start, [wholeParentOf(start, prop)], frame, parent);
  const { position, rotation } = inSpace(
    spaceOf(project, new Evaluator(project, models), trackOf(project, clip, 'parent'), frame),
    wanted,
  );
  return withTrack(
    project,
    clip,
    heldStill(trackOf(project, clip, 'accessory'), range, [...position, ...eulerOfQuat(rotation)]),
  );
}

/** As in MMD, a model hangs by its root bones. Their keys can then say where it is before, in and after the hand. */
function carryModel(
  start: Project,
  models: Models,
  prop: Actor,
  range: FrameRange,
  change: Transform,
  parent?: OutsideParent,
): Project {
  const [[frame], clip] = [range, clipIdOf(prop)];
  const before = new Evaluator(start, models).play(prop, frame);
  if (!before) return start;
  const tops = topBones(before);
  const places = tops.map((bone) => ({ clip, ...findTrack(clipOf(start, clip), before.model, 'parent', bone) }));
  const freed = before.wholeParent ? withParent(start, [wholeParentOf(start, prop)], frame) : start;
  return tops.reduce(
    (project, bone) => {
      const { skeleton } = new Evaluator(project, models).play(prop, frame) ?? before;
      const wanted = compose(change, boneInWorld(prop, before, bone));
      const local = compose(invert(transformAt(skeleton, skeleton.parents[bone])), {
        ...wanted,
        position: scaled(wanted.position, 1 / scaleOf(prop)),
      });
      const values = [...minus(local.position, vec3At(skeleton.offsets, bone * 3)), ...local.rotation];
      const place = bindActor(project, models, prop.id).trackFor('bone', bone);
      return withTrackChanges(project, [{ ...place, track: heldStill(place.track, range, values) }]);
    },
    withParent(freed, places, frame, parent),
  );
}

/** Gives the prop a new parent from the frame on, and keeps its handle at `to` there. */
export function carried(
  state: EditState,
  models: Models,
  moment: Moment,
  to: (handle: Transform) => Transform,
  parent?: OutsideParent,
): EditResult {
  const [prop, handle] = requireHandle(state.project, models, moment.actor, moment.frame);
  if (isMixed(prop)) throw new InputError(say('prop.mixed', { name: actorName(state.project, prop) }));
  const carry = prop.kind === 'accessory' ? carryAccessory : carryModel;
  const change = compose(to(handle), invert(handle));
  return { ...state, project: carry(state.project, models, prop, reachOf(state.project, moment), change, parent) };
}
