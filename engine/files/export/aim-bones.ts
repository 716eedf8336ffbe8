import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { aboutAxis, multiply } from '../../math/rotations.ts';
import { compose, invert, quatAt, rotate, type Transform, transformAt } from '../../math/transform.ts';
import { add, cross, distanceBetween, dot, lengthOf, minus, ORIGIN, unit, vec3At } from '../../math/vectors.ts';
import { simulatedBonesOf } from '../../playback/rigid-bodies/simulated-bones.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { movableInMmd } from './movable-in-mmd.ts';

/** In square model units. Keeps a bone from swinging far to aim at a child that lies almost on top of it. */
const STEADINESS = 0.005;

/** A child this many times further away than the bone's own tail is an invisible pendulum weight. */
const FAR = 10;

/** The rotation that best takes each `from` onto its `to`. */
function bestSwing(pairs: readonly (readonly [from: Vec3, to: Vec3])[]): Quat {
  const axis = pairs.reduce((sum, [from, to]) => add(sum, cross(from, to)), ORIGIN);
  const along = pairs.reduce((sum, [from, to]) => sum + dot(from, to), STEADINESS);
  return aboutAxis(unit(axis), Math.atan2(lengthOf(axis), along));
}

function isWeight({ bones }: Model, bone: number): boolean {
  const { position, tail } = bones[bones[bone].parent];
  const length =
    typeof tail === 'number' ? distanceBetween(position, bones[tail]?.position ?? position) : lengthOf(tail);
  return length > 0 && distanceBetween(position, bones[bone].position) > FAR * length;
}

/**
 * Joints stretch, so a simulated bone both rotates and moves, but MMD drops the translation of most bones. The returned
 * function gives local values in which those bones only rotate, each aimed at its simulated children.
 */
export function boneAimer(model: Model): (skeleton: Skeleton, morphed: Float64Array) => Float64Array {
  const { moved, slots } = simulatedBonesOf(model);
  const movable = movableInMmd(model);
  const carried = model.bones.map((): number[] => []);
  for (const bone of moved) {
    const { parent } = model.bones[bone];
    if (slots[parent] >= 0 && (slots[bone] < 0 || !movable[bone]) && !isWeight(model, bone)) carried[parent].push(bone);
  }

  return (skeleton, morphed) => {
    const { parents, offsets } = skeleton;
    const locals = skeleton.locals.slice();
    const aimed = new Map<number, Transform>();
    const reachOf = (bone: number): Vec3 =>
      add(vec3At(offsets, bone * 3), vec3At(slots[bone] < 0 ? locals : morphed, bone * LOCAL_STRIDE));
    for (const bone of moved) {
      const above = aimed.get(parents[bone]) ?? transformAt(skeleton, parents[bone]);
      const hung = compose(above, { position: reachOf(bone), rotation: quatAt(locals, bone * LOCAL_STRIDE + 3) });
      aimed.set(bone, hung);
      if (slots[bone] < 0) continue;
      const simulated = transformAt(skeleton, bone);
      const position = movable[bone] ? simulated.position : hung.position;
      const { tail } = model.bones[bone];
      const ends = carried[bone].map((child): [Vec3, Vec3] => [reachOf(child), transformAt(skeleton, child).position]);
      if (ends.length === 0 && typeof tail !== 'number')
        ends.push([tail, add(simulated.position, rotate(simulated.rotation, tail))]);
      const swing = bestSwing(ends.map(([reach, end]) => [rotate(simulated.rotation, reach), minus(end, position)]));
      const world = { position, rotation: multiply(swing, simulated.rotation) };
      const local = compose(invert(above), world);
      aimed.set(bone, world);
      locals.set([...minus(local.position, vec3At(offsets, bone * 3)), ...local.rotation], bone * LOCAL_STRIDE);
    }
    return locals;
  };
}
