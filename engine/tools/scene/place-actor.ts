import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { withActor } from '../../document/actors.ts';
import { putKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import { evenOffset, walksOf } from '../../document/formations.ts';
import { isMixed } from '../../document/library.ts';
import {
  type Actor,
  clipIdOf,
  findActor,
  type Project,
  SCALE_RANGE,
  trackOf,
  withTrack,
} from '../../document/project.ts';
import { ALL_FRAMES, type FrameRange } from '../../document/ranges.ts';
import { frameParam, quatParam, valueParam, vec3Param } from '../../document/schemas.ts';
import type { Track } from '../../document/track.ts';
import { ACCESSORY_SCALE, TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { clamp } from '../../math/numbers.ts';
import { normalized } from '../../math/rotations.ts';
import { add, minus, vec3At } from '../../math/vectors.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { bindActor } from '../edit/bound-tracks.ts';
import { defineEdit, type EditState, type Footprint, plannedOnce } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { say } from '../edit/pose-messages.ts';
import { withTrackChanges } from '../edit/selected-keys.ts';
import { setKey } from '../keys/set-key.ts';
import { setPose } from '../pose/pose-edits.ts';
import { type ActorHandle, actorHandle } from './actor-handle.ts';
import { ofScaling, withScale } from './scale-actor.ts';
import { shiftedBones, shiftedPlacement } from './shift-actor.ts';
import { heldStill, isStill, joinedStay, stayAt } from './stays.ts';

export const shiftParams = z.object({
  actor: z.string(),
  frame: frameParam,
  /** In the world. The turn is about the actor's handle. */
  move: z.optional(vec3Param),
  turn: z.optional(quatParam),
});

const params = z.extend(shiftParams, {
  scale: z.optional(valueParam),
  /** One of the numbers of an accessory's own position, rotation and scale, which is set instead. */
  typed: z.optional(z.object({ index: z.int().check(z.minimum(0), z.maximum(ACCESSORY_SCALE)), value: valueParam })),
  /** The actor is scenery, which is placed for its whole stay unless its keys move it. */
  isScenery: z.optional(z.boolean()),
});
type Params = z.infer<typeof params>;

/** Throws if the actor has no model. */
export function requireHandle(project: Project, models: Models, id: string, frame: number): [Actor, ActorHandle] {
  const actor = findActor(project, id);
  const handle = actor && actorHandle(project, new Evaluator(project, models), actor, frame);
  if (!actor || !handle) throw new InputError(say('posing.noModel'));
  return [actor, handle];
}

interface Plan {
  readonly after: EditState;
  readonly footprint: Footprint;
}

/**
 * The stay that a change applies to as a whole, if any. A grip, a piece of scenery, or a prop on its first key is being
 * placed, and a key at the playhead would make it creep there instead.
 */
function stayToPlace(
  project: Project,
  actor: Actor,
  handle: ActorHandle,
  tracks: readonly Track[],
  given: Params,
): FrameRange | undefined {
  const own = stayAt(project, actor, given.frame);
  if (isMixed(actor) || !tracks.every((track) => isStill(track, own))) return undefined;
  const stay = joinedStay(project, actor, own, tracks);
  return given.frame === stay[0] || (given.frame < stay[1] && (handle.holder || given.isScenery)) ? stay : undefined;
}

/** An accessory whose size was never keyed to change gets the new size on every key. */
function withSize(track: Track, scale: number): Track {
  const keys = keysIn(track);
  const isScale = (at: number): boolean => at % TRACK_LAYOUTS.accessory.values === ACCESSORY_SCALE;
  if (keys.values.some((value, at) => isScale(at) && value !== keys.values[ACCESSORY_SCALE])) return track;
  return putKeys(track, { ...keys, values: keys.values.map((value, at) => (isScale(at) ? scale : value)) });
}

/** Whether a change to an accessory's position, rotation or scale on this frame places it for its whole stay, as a drag would. */
export function isPlacedForStay(project: Project, models: Models, given: Params): boolean {
  const [actor, handle] = requireHandle(project, models, given.actor, given.frame);
  return stayToPlace(project, actor, handle, [trackOf(project, clipIdOf(actor), 'accessory')], given) !== undefined;
}

/** An accessory's position, rotation and scale after the change. */
function placedValues(old: ArrayLike<number>, handle: ActorHandle, given: Params): number[] {
  const { typed, scale = handle.scale } = given;
  const own = { position: vec3At(old, 0), rotation: vec3At(old, 3) };
  if (typed) return [...own.position, ...own.rotation, old[ACCESSORY_SCALE]].with(typed.index, typed.value);
  const { position, rotation } = shiftedPlacement(own, handle, given, scale);
  return [...position, ...rotation, scale];
}

function planAccessory(state: EditState, models: Models, actor: Actor, handle: ActorHandle, given: Params): Plan {
  const [{ project }, { frame }, clip] = [state, given, clipIdOf(actor)];
  const track = trackOf(project, clip, 'accessory');
  const values = placedValues(sampleKey(track, frame).values, handle, given);
  const [scale, stay] = [values[ACCESSORY_SCALE], stayToPlace(project, actor, handle, [track], given)];
  if (!stay) {
    const key = { clip, kind: 'accessory' as const, frame, values };
    return { after: setKey.run(state, key, models), footprint: setKey.footprint(state, key, models) };
  }
  const sized = scale === handle.scale ? track : withSize(track, scale);
  return {
    after: { ...state, project: withTrack(project, clip, heldStill(sized, stay, values)) },
    footprint: ofActor(actor.id, sized === track ? [stay] : ALL_FRAMES),
  };
}

function planBones(state: EditState, models: Models, actor: Actor, handle: ActorHandle, given: Params): Plan {
  if (!given.move && !given.turn) return { after: state, footprint: [] };
  const [{ project }, bones] = [state, shiftedBones(state.project, models, actor, handle, given)];
  const places = bones.map(({ bone }) => bindActor(project, models, actor.id).trackFor('bone', bone));
  const stay = stayToPlace(
    project,
    actor,
    handle,
    places.map(({ track }) => track),
    given,
  );
  if (!stay) {
    const pose = { actor: actor.id, frame: given.frame, bones, split: true };
    return { after: setPose.run(state, pose, models), footprint: setPose.footprint(state, pose, models) };
  }
  const changes = places.map((place, at) => ({
    ...place,
    track: heldStill(place.track, stay, [...bones[at].translation, ...bones[at].rotation]),
  }));
  return { after: { ...state, project: withTrackChanges(project, changes) }, footprint: ofActor(actor.id, [stay]) };
}

function planPlacement(state: EditState, actor: Actor, handle: ActorHandle, given: Params, scale: number): Plan {
  // She turns and grows about her handle, which is where the formations have her on this frame.
  const offset = evenOffset(walksOf(state.project, actor.id), given.frame);
  const shown = { ...actor.placement, position: add(actor.placement.position, offset) };
  const { position, rotation } = shiftedPlacement(shown, handle, given, scale);
  const placement = { ...actor.placement, position: minus(position, offset), rotation };
  return {
    after: { ...state, project: withActor(state.project, actor.id, { placement }) },
    footprint: ofActor(actor.id),
  };
}

const plan = plannedOnce((state: EditState, raw: Params, models: Models): Plan => {
  const given = { ...raw, turn: raw.turn && normalized(raw.turn) };
  const [actor, handle] = requireHandle(state.project, models, given.actor, given.frame);
  if (actor.kind === 'accessory') return planAccessory(state, models, actor, handle, given);
  const scale = clamp(given.scale ?? handle.scale, SCALE_RANGE.min, SCALE_RANGE.max);
  const { after, footprint } =
    handle.keyedBones.length > 0
      ? planBones(state, models, actor, handle, given)
      : planPlacement(state, actor, handle, given, scale);
  if (scale === handle.scale) return { after, footprint };
  return {
    after: { ...after, project: withScale(after.project, models, actor.id, scale) },
    footprint: [...footprint, ...ofScaling(after.project, models, actor.id, scale)],
  };
});

/**
 * Moves, turns or scales an actor as it plays on the frame. A model's placement changes, for the whole scene. An
 * accessory, or a model that is carried, gets a key unless it is being placed for its whole stay.
 */
export const placeActor = defineEdit({
  id: 'actor.place',
  label: 'Place',
  params,
  inTimeline: true,
  footprint: (state, given, models) => plan(state, given, models).footprint,
  run: (state, given, models) => plan(state, given, models).after,
});
