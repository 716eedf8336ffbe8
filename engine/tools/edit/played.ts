import { sameInputs } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Key } from '../../document/columns.ts';
import { frameFrom, keyAtOrBefore } from '../../document/find-keys.ts';
import { motionInputs } from '../../document/following.ts';
import { clipFrameAt } from '../../document/layers.ts';
import { isMixed } from '../../document/library.ts';
import type { Actor, ActorId, Project } from '../../document/project.ts';
import { lastFrameOfTrack, type Track } from '../../document/track.ts';
import { facePlayerOf } from '../../playback/face/face-player.ts';
import { faceSampler, playActorLayers } from '../../playback/group/actor-layers.ts';
import { mixMotion, type PlayedLayer } from '../../playback/mixing/mix.ts';
import type { PlayedStrip } from '../../playback/mixing/strip-motion.ts';
import { skeletonFor } from '../../playback/sampling/motion.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { type BoundActor, bindActor, bindTo, findTrack } from './bound-tracks.ts';

/** A channel that an edit in scene time can set: a bone, morph or IK switch by model index, or the visibility. */
export interface PlayedChannel {
  readonly kind: 'bone' | 'morph' | 'ik' | 'visibility';
  readonly index: number;
}

/** An actor with all its layers mixed. `trackFor` still reaches only its open clip. */
export interface PlayedActor extends BoundActor {
  readonly project: Project;
  /** The layers that take effect. Absent if the open clip is all that plays. */
  readonly mix?: readonly PlayedLayer[];
  /** Whether `keyValues` gives bones automatic curves. */
  readonly ease?: boolean;
  /** A key, with straight curves, that holds what plays on the frame before morphs, append and IK. */
  sample(channel: PlayedChannel, frame: number): Key;
}

interface Mix {
  readonly model: Model;
  readonly inputs: readonly unknown[];
  readonly layers: readonly PlayedLayer[];
  readonly at: (frame: number) => Skeleton;
}

const mixes = new WeakMap<Actor['layers'], Mix>();

function mixOf(project: Project, actor: Actor, model: Model): Mix {
  const [known, inputs] = [mixes.get(actor.layers), [...motionInputs(project, actor), actor.face?.mouth]];
  if (known?.model === model && sameInputs(known.inputs, inputs)) return known;
  const layers = playActorLayers(model, project, actor);
  const [motion, values] = [mixMotion(model, layers), skeletonFor(model)];
  let sampled: number | undefined;
  const at = (frame: number): Skeleton => {
    if (frame !== sampled) motion(frame, values);
    sampled = frame;
    return values;
  };
  const mix = { model, inputs, layers, at };
  mixes.set(actor.layers, mix);
  return mix;
}

function keyIn({ keyed, pose, ikEnabled }: Skeleton, { kind, index }: PlayedChannel, frame: number): Key {
  if (kind === 'bone') return { frame, values: keyed.slice(index * LOCAL_STRIDE, (index + 1) * LOCAL_STRIDE) };
  if (kind === 'morph') return { frame, values: [pose.morphWeights[index]] };
  return { frame, values: [], flags: [kind === 'ik' ? ikEnabled[index] : Number(pose.visible)] };
}

/** Throws if the actor has no model. */
export function playedActor(project: Project, models: Models, actorId: ActorId): PlayedActor {
  const { actor, model } = bindActor(project, models, actorId);
  return playedOn(project, actor, model);
}

export function playedOn(project: Project, actor: Actor, model: Model): PlayedActor {
  const [keys, face] = [playedKeys(project, actor, model), facePlayerOf(project, actor, model)];
  if (!face) return keys;
  let weightsAt: ((frame: number) => Float32Array) | undefined;
  const sample: PlayedActor['sample'] = (channel, frame) => {
    if (channel.kind !== 'morph' || !face.reach.has(channel.index)) return keys.sample(channel, frame);
    weightsAt ??= faceSampler(model, project, actor);
    return { frame, values: [weightsAt(frame)[channel.index]] };
  };
  return { ...keys, sample };
}

/** Like `playedOn`, without the syllables and expression blocks that play over the keys. */
export function playedKeys(project: Project, actor: Actor, model: Model): PlayedActor {
  const bound = bindTo(project, actor, model);
  if (!isMixed(actor)) {
    const sample: PlayedActor['sample'] = ({ kind, index }, frame) => {
      const { track, fixedAxis } = bound.trackFor(kind, index);
      return sampleKey(track, frame, fixedAxis);
    };
    return { ...bound, project, sample };
  }
  const { layers, at } = mixOf(project, actor, model);
  return { ...bound, project, mix: layers, sample: (channel, frame) => keyIn(at(frame), channel, frame) };
}

export function animates({ channels }: PlayedStrip, { kind, index }: PlayedChannel): boolean {
  return kind === 'visibility' ? channels.visibility : channels[kind].includes(index);
}

/** Every track that gives the channel a value, each with the strip that plays it. */
function sourcesOf({ mix = [], model }: PlayedActor, channel: PlayedChannel): { strip: PlayedStrip; track: Track }[] {
  return mix
    .flatMap((layer) => layer.followed ?? layer)
    .flatMap(({ strips }) => strips.filter((strip) => animates(strip, channel)))
    .map((strip) => ({ strip, track: findTrack(strip.clip, model, channel.kind, channel.index).track }));
}

/** Whether any clip that takes effect has keys for the channel. */
export function isKeyed(played: PlayedActor, channel: PlayedChannel): boolean {
  const tracks = played.mix ? sourcesOf(played, channel) : [played.trackFor(channel.kind, channel.index)];
  return tracks.some(({ track }) => track.chunks.length > 0);
}

function keyBesideIn({ strip, time }: PlayedStrip, track: Track, frame: number, way: 1 | -1): number {
  const [near, far] = way > 0 ? [time.at, Math.floor(time.end)] : [Math.floor(time.end), time.at];
  if ((near - frame) * way > 0) return near;
  if ((far - frame) * way <= 0) return way * Infinity;
  const [onward, here] = [way > 0 !== Boolean(strip.reverse), clipFrameAt(strip, time, frame)];
  // Where a loop restarts, the clip's start and end are the same scene frame.
  const now = onward && here >= time.to ? time.from : !onward && here <= time.from ? time.to : here;
  const key = onward
    ? Math.min(time.to, frameFrom(track, Math.floor(now) + 1))
    : Math.max(time.from, keyAtOrBefore(track, Math.ceil(now) - 1)?.frame ?? 0);
  const steps = Math.max(1, Math.round(Math.abs(key - now) / time.speed));
  return frame + way * Math.min(steps, Math.abs(far - frame));
}

/** The frames, whole or not, on which a strip's fade starts or ends. */
export function fadeFramesOf({ mix = [] }: PlayedActor): number[] {
  return mix
    .flatMap((layer) => layer.followed ?? layer)
    .flatMap(({ fades }) => fades.flatMap(({ rise, fall }) => [...rise, ...fall]));
}

/** In a mix, the nearest later (1) or earlier (-1) frame with a key for the channel. Infinite if there is none. */
export function keyBeside(played: PlayedActor, channel: PlayedChannel, frame: number, way: 1 | -1): number {
  const frames = sourcesOf(played, channel)
    .filter(({ track }) => lastFrameOfTrack(track) > 0)
    .map(({ strip, track }) => keyBesideIn(strip, track, frame, way));
  return way > 0 ? Math.min(...frames) : Math.max(...frames);
}
