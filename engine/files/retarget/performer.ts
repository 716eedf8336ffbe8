import { mat4d } from 'wgpu-matrix';
import { InputError } from '../../../formats/base/message.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Animation, Capture } from '../../../formats/capture/capture.ts';
import { median } from '../../math/numbers.ts';
import { across, cross, dot, lengthOf, scaled, X, Y, Z } from '../../math/vectors.ts';
import { AXES, snapped } from './aim-rotations.ts';
import { say } from './messages.ts';
import { neutralPose } from './neutral-pose.ts';
import { frameCountOf, NO_ANIMATION, nodePlayer, type Worlds } from './play-nodes.ts';
import type { Mapping, Role } from './roles.ts';
import { Stance } from './stance.ts';

/** A captured body in MMD's space, with legs as long as the model's. */
export interface Performer {
  readonly frameCount: number;
  /** The reference pose: standing and facing -Z, with the arms in any pose. */
  readonly reference: Stance;
  /** True if the file has no usable rest pose, so that `reference` is a frame of the motion made neutral. */
  readonly isImprovised: boolean;
  /** Transforms from the file's space to MMD's. */
  readonly matrix: Float64Array;
  /** The node at which a joint ends, if the file has one. */
  tipOf(role: Role): number | undefined;
  at(frame: number): Stance;
}

/** How many frames are sampled to tell which way is up. */
const GLANCES = 200;
/** Thresholds, each the cosine of an angle. */
const [STANDING, ALONG_AXIS, FACING_AXIS] = [0.75, 0.94, 0.996];
/** In leg lengths. A rest pose more lopsided than this is just the frame that the exporter happened to be on. */
const SYMMETRIC = 0.06;

/** Takes `left` to +X, `up` to +Y and the front to -Z. */
function basisOf(left: Vec3, up: Vec3, isMirrored: boolean, scale: number): Float64Array {
  const x = across(left, up);
  const z = scaled(cross(x, up), isMirrored ? 1 : -1);
  return mat4d.uniformScale(mat4d.transpose([...x, 0, ...up, 0, ...z, 0, 0, 0, 0, 1]), scale);
}

/** The up axis, on which rest pose and motion may disagree. Unlike lying down, standing has the feet near zero. */
function upOf(glances: readonly Stance[], restUp: Vec3, isStandard: boolean): Vec3 {
  const standingFraction = (axis: Vec3): number =>
    glances.filter(
      (each) => dot(each.up, axis) > STANDING && Math.abs(dot(each.middle('Foot'), axis)) < each.legLength / 2,
    ).length / glances.length;
  if (standingFraction(restUp) > 0.1) return restUp;
  if (standingFraction(Y) > 0.1) return Y;
  if (isStandard) return Y;
  return standingFraction(Z) > 0.8 ? Z : restUp;
}

function bindPose({ nodes }: Capture, wanted: readonly number[]): Worlds {
  return new Map(
    wanted.flatMap((node) => (nodes[node].inverseBind ? [[node, mat4d.inverse(nodes[node].inverseBind)]] : [])),
  );
}

export function createPerformer(
  capture: Capture,
  animation: Animation,
  mapping: Mapping,
  legLength: number,
): Performer {
  const children = new Map<number, number[]>(Object.values(mapping).map((node) => [node, []]));
  for (const [node, { parent }] of capture.nodes.entries()) children.get(parent)?.push(node);
  const tips = new Map([...children].flatMap(([node, own]) => (own.length === 1 ? [[node, own[0]]] : [])));
  const wanted = [...new Set([...children.keys(), ...tips.values()])];
  const stanceOf = (worlds: Worlds): Stance => new Stance(mapping, worlds, wanted);

  const frameCount = frameCountOf(animation);
  const play = nodePlayer(capture, animation, wanted);
  const frames = Array.from({ length: Math.min(frameCount, GLANCES) }, (_, at) =>
    Math.floor(at * Math.max(1, frameCount / GLANCES)),
  );
  const glances = frames.map((frame) => stanceOf(play(frame)));
  const [rest, bind] = [nodePlayer(capture, NO_ANIMATION, wanted)(0), bindPose(capture, wanted)];
  const stands = (worlds: Worlds): boolean => {
    const stance = stanceOf(worlds);
    return (
      Object.values(mapping).every((node) => worlds.has(node)) &&
      stance.straightness() > STANDING &&
      lengthOf(cross(stance.left, stance.up)) > STANDING
    );
  };
  // Joints without rotations, as in any BVH, were left on no frame: it is the skeleton itself that is uneven.
  const isUnrotated = wanted.every((node) => capture.nodes[node].rotation[3] === 1);
  const lopsidedChoices = isUnrotated ? [bind, rest] : [bind];
  const given = (stanceOf(rest).lopsidedness < SYMMETRIC ? [rest, bind] : lopsidedChoices).find(stands);
  const restUp = stands(rest) ? AXES.find((axis) => dot(axis, stanceOf(rest).up) > STANDING) : undefined;
  const up = upOf(glances, restUp ?? Y, capture.isStandard);
  const calm = (stance: Stance): number => stance.straightness(up) - stance.lopsidedness / 20;
  const calmest = glances.reduce((best, stance, at) => (calm(stance) > calm(glances[best]) ? at : best), 0);
  const worlds = given ?? play(frames[calmest]);

  const raw = stanceOf(worlds);
  const sizes = glances.map((stance) => stance.legLength);
  const scales = [median(sizes), raw.legLength].map((size) => legLength / size);
  if (!scales.every((scale) => scale > 0 && scale < Infinity)) throw new InputError(say('retarget.flat'));
  // Snap to the axes only for a real rest pose, and only slightly: a turned pose would turn the motion the other way.
  const own = given
    ? basisOf(snapped(raw.left, FACING_AXIS), snapped(raw.up, ALONG_AXIS), raw.isMirrored, scales[1])
    : basisOf(raw.left, up, raw.isMirrored, scales[1]);
  // If the skeleton's rest pose faces another way than +Z, its stage is taken to face that way too.
  const restLeft = restUp === up && given === rest ? AXES.find((axis) => dot(axis, raw.left) > ALONG_AXIS) : undefined;
  const fallback = up[0] === 0 ? X : Z;
  const matrix = basisOf(restLeft ?? fallback, up, raw.isMirrored, scales[0]);
  const playPlaced = nodePlayer(capture, animation, wanted, matrix);
  const at = (frame: number): Stance => stanceOf(playPlaced(frame));
  const pose = new Map<number, Float64Array>();
  for (const [node, world] of worlds) if (wanted.includes(node)) pose.set(node, mat4d.multiply(own, world));
  return {
    frameCount,
    reference: stanceOf(given ? pose : neutralPose(capture, mapping, pose, frames.map(at))),
    isImprovised: !given,
    matrix,
    tipOf: (role) => tips.get(mapping[role] ?? -1),
    at,
  };
}
