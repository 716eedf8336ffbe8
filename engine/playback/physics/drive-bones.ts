import { BodyMode, BoneFlag } from '../../../formats/pmx/model.ts';
import { createSegment, findSegment } from '../../document/find-keys.ts';
import type { Track } from '../../document/track.ts';
import { ease } from '../../math/curve.ts';
import { multiplyInto, normalizeAt, powerInto } from '../../math/quaternions.ts';
import { composeInto, invertRigid, loadRigid, RIGID } from '../../math/rigid.ts';
import { readMatrix, snap } from '../rigid-bodies/body-matrix.ts';
import { switchedOf } from '../rigid-bodies/play-simulated.ts';
import { type ActorPlayer, sampleActor } from '../sampling/actor-player.ts';
import { Switch } from '../sampling/physics-switches.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import { poseAllBones } from '../skeleton/pose-bones.ts';
import { applyAppend, updateWorld } from '../skeleton/skeleton.ts';
import type { BodyState } from './move-bodies.ts';
import type { World } from './world.ts';

const segment = createSegment();
const rotation = new Float64Array(4);
const a = new Float64Array(RIGID);
const b = new Float64Array(RIGID);

/** Blends the local values at `at` from the simulated pose in `a` towards the next key, which has physics off. */
function leave(track: Track, from: number, frame: number, locals: Float64Array, at: number): void {
  const { before, beforeIndex, after, afterIndex } = findSegment(track, from, segment);
  if (!after) return;
  const start = before ? before.frames[beforeIndex] : 0;
  const t = (frame - start) / (after.frames[afterIndex] - start);
  for (let i = 0; i < RIGID; i++) b[i] = after.values[afterIndex * LOCAL_STRIDE + i];
  for (let i = 0; i < 3; i++) locals[at + i] = a[i] + (b[i] - a[i]) * ease(after.curves, afterIndex * 16 + 4 * i, t);
  normalizeAt(b, 3);
  powerInto(rotation, a, 3, -1);
  multiplyInto(b, 3, rotation, 0, b, 3);
  powerInto(rotation, b, 3, ease(after.curves, afterIndex * 16 + 12, t));
  multiplyInto(locals, at + 3, a, 3, rotation, 0);
}

/**
 * Poses the bones before physics. The switches must already be set for the whole frame `from`. Bones that are leaving
 * physics start from the row `held`. An `amount` below 1 blends from the rest pose by that fraction.
 */
export function poseForBodies(player: ActorPlayer, from: number, frame: number, held: Float32Array, amount = 1): void {
  const { skeleton } = player;
  const { keyed, locals, simulated } = skeleton;
  const { keyedOff, slots } = switchedOf(player);
  sampleActor(player, frame);
  if (amount < 1) {
    for (let at = 0; at < keyed.length; at += LOCAL_STRIDE) {
      for (let i = 0; i < 3; i++) keyed[at + i] *= amount;
      powerInto(rotation, keyed, at + 3, amount);
      keyed.set(rotation, at + 3);
    }
    locals.set(keyed);
  }
  for (const { bone, track } of keyedOff) {
    if (simulated[bone] !== Switch.leaving) continue;
    for (let i = 0; i < RIGID; i++) a[i] = held[slots[bone] * LOCAL_STRIDE + i];
    leave(track, from, frame, locals, bone * LOCAL_STRIDE);
  }
  poseAllBones(skeleton);
}

/** Writes the bodies back to their bones, parents first, and returns those bones' local values as a row. */
export function readRow(world: World, { origin }: BodyState, player: ActorPlayer): Float32Array {
  const { skeleton } = player;
  const { locals, simulated, parents, offsets, rig } = skeleton;
  const { moved, slots, bodies } = switchedOf(player);
  const heap = world.bullet.HEAPF32;
  const row = new Float32Array(bodies.length * LOCAL_STRIDE);
  for (let index = 0; index < moved.length; index++) {
    const bone = moved[index];
    const at = bone * LOCAL_STRIDE;
    const slot = slots[bone];
    if (simulated[bone] === Switch.on) {
      const body = bodies[slot];
      readMatrix(a, heap, world.bodies[body].transform);
      composeInto(a, a, 0, world.rig.boneOnBody, body * RIGID);
      loadRigid(b, skeleton, parents[bone]);
      for (let i = 0; i < 3; i++) b[i] -= origin[i];
      invertRigid(b);
      composeInto(a, b, 0, a, 0);
      normalizeAt(a, 3);
      const slides = world.rig.bodies[body].mode === BodyMode.simulated;
      for (let i = 0; i < 3; i++) locals[at + i] = slides ? a[i] - offsets[bone * 3 + i] : 0;
      for (let i = 3; i < LOCAL_STRIDE; i++) locals[at + i] = a[i];
    } else if (rig.appendSources[bone] >= 0 && rig.flags[bone] & BoneFlag.afterPhysics) applyAppend(skeleton, bone);
    for (let i = 0; slot >= 0 && i < LOCAL_STRIDE; i++) {
      const value = Math.fround(snap(locals[at + i]));
      row[slot * LOCAL_STRIDE + i] = locals[at + i] = Number.isFinite(value) ? value : i === 6 ? 1 : 0;
    }
    updateWorld(skeleton, bone);
  }
  return row;
}
