import { sameInputs } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { EMPTY_CLIP } from '../../document/clip.ts';
import { motionInputs } from '../../document/following.ts';
import { evenOffset, walksOf } from '../../document/formations.ts';
import {
  type Actor,
  type ActorId,
  clipIdOf,
  findActor,
  type OutsideParent,
  type Project,
  SCENE_CLIP,
  scaleOf,
  trackOf,
} from '../../document/project.ts';
import type { CameraState, LightState, ShadowState } from '../../document/scene-state.ts';
import { silenceOf } from '../../document/singers.ts';
import type { Track } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { anglesToRigid, composeInto, loadRigid, RIGID, storeRigid } from '../../math/rigid.ts';
import { type Placement, rigidOfPlacement, type Transform, transformOfRigid } from '../../math/transform.ts';
import { add } from '../../math/vectors.ts';
import { legInputs } from '../formation/leg-inputs.ts';
import { createTravel, type Travel } from '../formation/travel.ts';
import { playerOfActor } from '../group/actor-layers.ts';
import { playSimulated, type SimulatedFrames } from '../rigid-bodies/play-simulated.ts';
import { type ActorPlayer, createActorPlayer, playActor } from '../sampling/actor-player.ts';
import { sampleFlag, sampleValues } from '../sampling/sample-track.ts';
import { cameraSlot, lightSlot, sampleCamera, sampleLight, sampleShadow, shadowSlot } from '../sampling/scene-slots.ts';
import { findBone } from '../skeleton/bind.ts';
import { type Models, modelOf } from '../skeleton/models.ts';
import type { Pose } from '../skeleton/pose.ts';
import type { StandIn } from './stand-in.ts';

const [followed, placed] = [new Float64Array(RIGID), new Float64Array(RIGID)];
const values = new Float64Array(TRACK_LAYOUTS.accessory.values);
/** The scale of the model whose bone is in `followed`. */
let followedScale = 1;

/** What the track's owner follows at the frame. */
export function outsideParentAt(project: Project, parentTrack: Track, frame: number): OutsideParent | undefined {
  if (parentTrack.chunks.length === 0) return undefined;
  sampleValues(parentTrack, frame, values);
  return project.outsideParents[values[0]];
}

/** Whether the parent changes on the next whole frame. Keys on either side are in different spaces, and must not blend. */
function changesParent(project: Project, parentTrack: Track | undefined, frame: number): boolean {
  if (!parentTrack || Number.isInteger(frame)) return false;
  return outsideParentAt(project, parentTrack, frame) !== outsideParentAt(project, parentTrack, frame + 1);
}

function playerOfStandIn(model: Model, plays: StandIn['plays']): ActorPlayer {
  return typeof plays === 'function' ? createActorPlayer(model, EMPTY_CLIP, plays) : createActorPlayer(model, plays);
}

/** Puts a transform on the followed bone. Its offset grows with that model, so a prop stays in the palm. */
function carry(rigid: Float64Array): void {
  for (let i = 0; i < 3; i++) rigid[i] *= followedScale;
  composeInto(rigid, followed, 0, rigid, 0);
}

function toOwnUnits(rigid: Float64Array, actor: Actor): Float64Array {
  for (let i = 0; i < 3; i++) rigid[i] /= scaleOf(actor);
  return rigid;
}

interface Slot {
  readonly player: ActorPlayer;
  /** The inputs that `player` was built from. */
  readonly inputs: readonly unknown[];
  readonly standIn: StandIn['plays'] | undefined;
  /** Absent for an actor whom no formation moves. */
  readonly travel: Travel | undefined;
  /** The inputs that her steps were planned from. */
  readonly legs: readonly unknown[];
  /** The project and the actor in which those inputs were last seen. */
  project: Project;
  actor: Actor;
  placement?: Placement;
  /** The pose of a scaled model, in the world's units. */
  scaled?: Pose;
  /** Set while the actor is being posed, to break cycles of outside parents. */
  isPosing: boolean;
}

/** Evaluates a project at any frame. Results depend only on the project, models and frame; caches only save work. */
export class Evaluator {
  #project: Project;
  #models: Models;
  #standIn: StandIn | undefined;
  /** The frame that the caller asked for, which beside a stand-in is not the one that the other actors play. */
  #asked = 0;
  readonly #physics: SimulatedFrames | undefined;
  readonly #slots = new Map<ActorId, Slot>();

  /** `physics` must hold the same project. Without it, bones that have bodies follow their keys. */
  constructor(project: Project, models: Models, physics?: SimulatedFrames) {
    this.#physics = physics;
    this.#project = project;
    this.#models = models;
  }

  update(project: Project, models: Models, standIn?: StandIn): void {
    this.#standIn = standIn;
    this.#models = models;
    if (project === this.#project) return;
    this.#project = project;
    for (const id of this.#slots.keys()) if (!findActor(project, id)) this.#slots.delete(id);
  }

  /** Undefined if the actor has no model. The buffers belong to the evaluator, and the next call overwrites them. */
  pose(actor: Actor, frame: number): Pose | undefined {
    const pose = this.play(actor, frame)?.skeleton.pose;
    const scale = scaleOf(actor);
    const slot = scale === 1 || actor.kind === 'accessory' ? undefined : this.#slots.get(actor.id);
    if (!pose || !slot) return pose;
    slot.scaled ??= { ...pose, positions: pose.positions.slice() };
    for (let at = 0; at < pose.positions.length; at++) slot.scaled.positions[at] = pose.positions[at] * scale;
    slot.scaled.scale = scale;
    slot.scaled.visible = pose.visible;
    return slot.scaled;
  }

  /**
   * Like `pose`, for callers that need local values too. The skeleton is in the model's own units, which are the
   * world's divided by its scale, so IK and physics work on a scaled model exactly as they do at its own size.
   */
  play(actor: Actor, asked: number): ActorPlayer | undefined {
    const player = this.place(actor, asked);
    const frame = this.#frameOf(asked, actor);
    if (!player || actor.kind === 'accessory') return player;
    const whole = Math.floor(frame);
    const held = this.#handedOver(player, frame);
    const row = this.#standIn?.actor === actor.id ? undefined : this.#physics?.rowAt(actor.id, whole);
    if (row)
      playSimulated(player, frame, row, (frame > whole && this.#physics?.rowAt(actor.id, whole + 1)) || row, held);
    else playActor(player, frame, held);
    return player;
  }

  /** Runs only the first stage of `play`: the actor's placement and its outside parents. */
  place(actor: Actor, asked: number): ActorPlayer | undefined {
    const slot = this.#slotOf(actor);
    const frame = this.#frameOf(asked, actor);
    if (!slot) return undefined;
    const { player } = slot;
    const follows = actor.kind === 'accessory' || player.outsideParents.length > 0 || player.wholeParent !== undefined;
    slot.isPosing = follows;
    if (actor.kind === 'accessory') this.#placeAccessory(actor, player, frame);
    else {
      if (slot.placement !== actor.placement || player.wholeParent || slot.travel || slot.standIn)
        this.#placeModel(actor, slot, frame);
      if (follows) this.#hangFromOutsideParents(actor, player, frame);
    }
    slot.isPosing = false;
    return player;
  }

  /** The camera in the world: a followed bone's position is added to the keyed target. */
  camera(asked: number, into = cameraSlot()): CameraState {
    const frame = this.#frameOf(asked);
    sampleCamera(trackOf(this.#project, SCENE_CLIP, 'camera'), frame, into);
    if (this.#follow(trackOf(this.#project, SCENE_CLIP, 'parent'), frame))
      for (let i = 0; i < 3; i++) into.target[i] += followed[i];
    return into;
  }

  light(frame: number, into = lightSlot()): LightState {
    return sampleLight(trackOf(this.#project, SCENE_CLIP, 'light'), this.#frameOf(frame), into);
  }

  shadow(frame: number, into = shadowSlot()): ShadowState {
    return sampleShadow(trackOf(this.#project, SCENE_CLIP, 'shadow'), this.#frameOf(frame), into);
  }

  /** The world transform of the bone that a parent track names, if that bone exists. */
  followedBy(parentTrack: Track, frame: number): Transform | undefined {
    return this.#follow(parentTrack, this.#frameOf(frame)) ? transformOfRigid(followed) : undefined;
  }

  /** The frame that an actor plays, or without one the scene's own tracks. */
  #frameOf(asked: number, actor?: Actor): number {
    const standIn = this.#standIn;
    this.#asked = asked;
    return standIn?.sceneFrame && standIn.actor !== actor?.id ? standIn.sceneFrame(asked) : asked;
  }

  /** The bones whose parent changes on the next whole frame, if any. The rest of the model plays on. */
  #handedOver({ model, wholeParent, outsideParents }: ActorPlayer, frame: number): number[] | undefined {
    let bones: number[] | undefined;
    if (changesParent(this.#project, wholeParent, frame))
      bones = [...model.bones.keys()].filter((bone) => model.bones[bone].parent < 0);
    for (let slot = 0; slot < outsideParents.length; slot++) {
      const { track, index } = outsideParents[slot];
      if (changesParent(this.#project, track, frame)) bones = [...(bones ?? []), index];
    }
    return bones;
  }

  /** Like `followedBy`, but writes to `followed`. It may pose another actor, which overwrites all scratch buffers. */
  #follow(parentTrack: Track, frame: number): boolean {
    const outsideParent = outsideParentAt(this.#project, parentTrack, frame);
    const actor = outsideParent && findActor(this.#project, outsideParent.actor);
    const model = modelOf(this.#models, actor);
    if (!outsideParent || !actor || !model || this.#slots.get(actor.id)?.isPosing) return false;
    const bone = findBone(model, outsideParent.bone);
    const pose = bone < 0 ? undefined : this.pose(actor, this.#asked);
    if (pose) loadRigid(followed, pose, bone);
    followedScale = scaleOf(actor);
    return pose !== undefined;
  }

  #slotOf(actor: Actor): Slot | undefined {
    const model = modelOf(this.#models, actor);
    if (!model) return undefined;
    const [project, found] = [this.#project, this.#slots.get(actor.id)];
    const standIn = this.#standIn?.actor === actor.id ? this.#standIn.plays : undefined;
    const known = found?.player.model === model && found.standIn === standIn ? found : undefined;
    if (known?.project === project && known.actor === actor) return known;
    const walks = actor.kind === 'model' && !standIn ? walksOf(project, actor.id) : [];
    const way = walks.length > 0 ? JSON.stringify([walks, actor.placement]) : undefined;
    const inputs = [...motionInputs(project, actor), actor.face, silenceOf(project, actor.id), way];
    if (known && sameInputs(known.inputs, inputs)) return Object.assign(known, { project, actor });
    const own = standIn ? playerOfStandIn(model, standIn) : playerOfActor(model, project, actor);
    const legs = way ? [way, ...legInputs(project, actor, model)] : [];
    const planned = known && sameInputs(known.legs, legs) ? known.travel?.planned : undefined;
    const travel = way ? createTravel(model, own.motion, actor, walks, planned) : undefined;
    const player = travel ? { ...own, motion: travel.motion } : own;
    const slot = { player, inputs, standIn, travel, legs, project, actor, isPosing: false };
    this.#slots.set(actor.id, slot);
    return slot;
  }

  #placeModel(actor: Actor, slot: Slot, frame: number): void {
    const { placement } = actor;
    const { skeleton, model, wholeParent } = slot.player;
    const follows = wholeParent !== undefined && this.#follow(wholeParent, frame);
    // A stand-in is carried through the formations without taking their steps.
    const offset = slot.standIn
      ? evenOffset(walksOf(this.#project, actor.id), this.#frameOf(frame))
      : slot.travel?.offsetAt(frame);
    rigidOfPlacement(offset ? { ...placement, position: add(placement.position, offset) } : placement, placed);
    if (follows) carry(placed);
    toOwnUnits(placed, actor);
    if (slot.standIn && this.#standIn?.stands) composeInto(placed, placed, 0, this.#standIn.stands, 0);
    storeRigid(skeleton, model.bones.length, placed);
    slot.placement = placement;
  }

  /** A bone with an outside parent sits on that bone, whatever its own rest position. */
  #hangFromOutsideParents(actor: Actor, { skeleton, outsideParents }: ActorPlayer, frame: number): void {
    const { rig, parents, offsets } = skeleton;
    const placement = rig.parents.length;
    for (let slot = 0; slot < outsideParents.length; slot++) {
      const { track, index: bone } = outsideParents[slot];
      const follows = this.#follow(track, frame);
      if (follows) storeRigid(skeleton, placement + 1 + slot, toOwnUnits(followed, actor));
      parents[bone] = follows ? placement + 1 + slot : rig.parents[bone] < 0 ? placement : rig.parents[bone];
      for (let i = bone * 3; i < bone * 3 + 3; i++) offsets[i] = follows ? 0 : rig.offsets[i];
    }
  }

  #placeAccessory(actor: Actor, { skeleton: { pose } }: ActorPlayer, frame: number): void {
    const parent = trackOf(this.#project, clipIdOf(actor), 'parent');
    const follows = this.#follow(parent, frame);
    const track = trackOf(this.#project, clipIdOf(actor), 'accessory');
    sampleValues(track, changesParent(this.#project, parent, frame) ? Math.floor(frame) : frame, values);
    pose.scale = values[6];
    pose.opacity = values[7];
    pose.visible = sampleFlag(track, frame, 0) !== 0;
    pose.castsShadow = sampleFlag(track, frame, 1) !== 0;
    anglesToRigid(values);
    if (follows) carry(values);
    if (pose.positions.length > 0) storeRigid(pose, 0, values);
  }
}
