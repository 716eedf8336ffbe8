import { memoize } from '../../../formats/base/memoize.ts';
import type { ActorId } from '../../document/project.ts';
import type { Track } from '../../document/track.ts';
import { normalizeAt } from '../../math/quaternions.ts';
import { type ActorPlayer, sampleActor } from '../sampling/actor-player.ts';
import { boundTracks } from '../sampling/motion.ts';
import { hasOffKeys, Switch, switchAt } from '../sampling/physics-switches.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import { poseBones } from '../skeleton/pose-bones.ts';
import { updateWorld } from '../skeleton/skeleton.ts';
import { type SimulatedBones, simulatedBonesOf } from './simulated-bones.ts';

/** Where an evaluator gets simulated frames. Without a row, the actor's bones follow their keys. */
export interface SimulatedFrames {
  rowAt(actor: ActorId, wholeFrame: number): Float32Array | undefined;
}

interface Switched extends SimulatedBones {
  /** The simulated bones whose physics is keyed off somewhere. */
  readonly keyedOff: readonly { readonly bone: number; readonly track: Track }[];
  /** The value of `Skeleton.simulated` while no bone's physics is off. */
  readonly allOn: Uint8Array;
}

export const switchedOf = memoize((player: ActorPlayer): Switched => {
  const simulated = simulatedBonesOf(player.model);
  const keyedOff = boundTracks(player.model, player.clip, 'bone')
    .map(({ track, index }) => ({ bone: index, track }))
    .filter(({ bone, track }) => simulated.slots[bone] >= 0 && hasOffKeys(track));
  return { ...simulated, keyedOff, allOn: Uint8Array.from(simulated.slots, (slot) => (slot < 0 ? 0 : Switch.on)) };
});

export function setSwitches({ skeleton }: ActorPlayer, { allOn, keyedOff }: Switched, frame: number): void {
  skeleton.simulated.set(allOn);
  for (const { bone, track } of keyedOff) skeleton.simulated[bone] = switchAt(track, frame);
}

/** Rows are one frame apart, so a linear blend is as good as a spherical one. */
function blend(locals: Float64Array, at: number, row: Float32Array, next: Float32Array, from: number, t: number): void {
  let cosine = 0;
  for (let i = from + 3; i < from + LOCAL_STRIDE; i++) cosine += row[i] * next[i];
  for (let i = 0; i < LOCAL_STRIDE; i++) {
    locals[at + i] = (1 - t) * row[from + i] + (i >= 3 && cosine < 0 ? -t : t) * next[from + i];
  }
  normalizeAt(locals, at + 3);
}

/** Poses one frame, taking physics from the rows of the whole frames before and after it. */
export function playSimulated(
  player: ActorPlayer,
  frame: number,
  row: Float32Array,
  next: Float32Array,
  held?: readonly number[],
): void {
  const { skeleton } = player;
  const { locals, simulated, rig } = skeleton;
  const plan = switchedOf(player);
  const { slots, moved } = plan;
  const t = frame - Math.floor(frame);
  setSwitches(player, plan, frame);
  sampleActor(player, frame, held);
  poseBones(skeleton, plan.beforePhysics);
  for (let index = 0; index < moved.length; index++) {
    const bone = moved[index];
    if (simulated[bone] !== Switch.off) {
      const at = bone * LOCAL_STRIDE;
      const from = slots[bone] * LOCAL_STRIDE;
      if (t > 0) blend(locals, at, row, next, from, t);
      else for (let i = 0; i < LOCAL_STRIDE; i++) locals[at + i] = row[from + i];
    }
    updateWorld(skeleton, bone);
  }
  poseBones(skeleton, rig.afterPhysics);
}
