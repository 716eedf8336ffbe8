import {
  combineLayerValue,
  eulerToQuat,
  evaluateCurve,
  type FBXCurveData,
  type FBXLayerBlend,
  type Vec3,
} from '@babylonjs/loaders/FBX/interpreter/animationCurve.js';
import { quatd } from 'wgpu-matrix';
import { memoize } from '../base/memoize.ts';
import { readCurve } from './curves.ts';
import { type FbxObject, type FbxScene, numberOf } from './scene.ts';
import type { Take } from './takes.ts';

/** In seconds. Keys this close together are frames that a tool has baked, at 15 a second or more. */
const BAKED_GAP = 1 / 14;
const KINDS: Readonly<Record<string, 'R' | 'S'>> = { 'Lcl Rotation': 'R', 'Lcl Scaling': 'S' };
/** A layer's `BlendMode`. The one between them replaces the layers below, whatever its weight. */
const [ADDITIVE, PASS_THROUGH] = [0, 2];

export interface Player {
  /** `seconds` is the file's time. A property with one component has it first. */
  at(seconds: number): Vec3;
  readonly curves: readonly FBXCurveData[];
}

/** Makes a function that gives the player of an object's property in this take, if the take animates it. */
export function propertyPlayers(scene: FbxScene, take: Take) {
  const blendOf = memoize(({ id, node }: FbxObject): ((seconds: number) => FBXLayerBlend) => {
    const mode = numberOf(node, 'BlendMode') ?? ADDITIVE;
    const fixed = {
      additive: mode === ADDITIVE,
      blended: mode === ADDITIVE || mode === PASS_THROUGH,
      composeRotation: !numberOf(node, 'RotationAccumulationMode'),
      composeScale: !numberOf(node, 'ScaleAccumulationMode'),
    };
    const keyed = take.sources.get(id)?.[0].components[0];
    const curve = typeof keyed === 'object' ? readCurve(scene, keyed) : undefined;
    const weight = numberOf(node, 'Weight') ?? 100;
    return (seconds) => ({ ...fixed, weight: Math.min(Math.max(evaluateCurve(curve, seconds, weight) / 100, 0), 1) });
  });

  return (id: number, property: string, rest: Vec3, rotationOrder = 0): Player | undefined => {
    const layers = (take.sources.get(id) ?? [])
      .filter((source) => source.property === property)
      .map(({ layer, isBase, components }) => ({
        blendAt: isBase ? undefined : blendOf(layer),
        parts: components.map((each) => (typeof each === 'object' ? readCurve(scene, each) : each)),
      }));
    if (layers.length === 0) return undefined;
    const at = (seconds: number): Vec3 =>
      layers.reduce((below, { blendAt, parts }) => {
        const part = (axis: number): number => {
          const own = parts[axis] ?? below[axis];
          return typeof own === 'number' ? own : evaluateCurve(own, seconds, 0);
        };
        const value: Vec3 = [part(0), part(1), part(2)];
        const kind = KINDS[property] ?? 'other';
        return blendAt ? combineLayerValue(below, value, blendAt(seconds), kind, rotationOrder) : value;
      }, rest);
    return { at, curves: layers.flatMap(({ parts }) => parts.filter((each) => typeof each === 'object')) };
  };
}

/**
 * Turns a player of Euler angles into one of quaternions, which must be asked in order of time. Baked angles may jump
 * by 180° or 360° where the joint hardly turns, so between baked keys the rotation takes the short way. Between keys
 * further apart it follows the angles, which may mean a whole spin.
 */
export function asRotation({ at, curves }: Player, order: number): (seconds: number) => ArrayLike<number> {
  const times = Float64Array.from(curves.flatMap(({ keys }) => keys.map(({ time }) => time))).sort();
  let next = 0;
  return (seconds) => {
    while (times[next] <= seconds) next++;
    const [from, to, angles] = [times[next - 1], times[next], at(seconds)];
    if (!(to - from < BAKED_GAP) || seconds === from) return eulerToQuat(angles, order);
    const first = at(from);
    const isHeld = angles.every((angle, axis) => angle === first[axis]);
    const [start, end] = [eulerToQuat(first, order), eulerToQuat(at(to), order)];
    return isHeld ? start : quatd.normalize(quatd.slerp(start, end, (seconds - from) / (to - from)));
  };
}
