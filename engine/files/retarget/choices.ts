import { type Animation, type Capture, durationOf } from '../../../formats/capture/capture.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { movesFace } from './faces.ts';
import { type Mapping, missingRoles } from './roles.ts';
import { bodyTest, type Target, targetFor } from './target.ts';

/** With this many joints moving, a file surely holds a body. */
export const MANY_JOINTS = 8;

export interface CaptureChoices {
  readonly mapping: Mapping;
  /** The one that goes on the model. By default the first that moves the body and is not a single pose. */
  readonly animation?: number;
  /** False leaves a motion that starts far from the origin where it is. */
  readonly centre?: boolean;
  /** Of several skeletons in the file that are the model's own, the one to take, from 0. */
  readonly rank?: number;
}

export function usualAnimation(capture: Capture, target: Target, mapping: Mapping): number {
  const movesBody = bodyTest(capture, target, mapping);
  const score = (animation: Animation): number => (movesBody(animation) ? 2 : 0) + (durationOf(animation) > 0 ? 1 : 0);
  const scores = capture.animations.map(score);
  return scores.indexOf(scores.reduce((best, each) => Math.max(best, each)));
}

/** Whether the file would move nothing of the model. */
export function isScenery(capture: Capture, model: Model | undefined, mapping: Mapping): boolean {
  return missingRoles(mapping).length > 0 && !movesFace(capture, model) && !targetFor(capture, model).twin;
}

/** Whether joints move that are neither a camera's nor a face's. */
export function hasMovingJoints({ nodes, animations, vrm }: Capture, least = 1): boolean {
  const apart = new Set([...(vrm?.expressions.values() ?? []), vrm?.lookAt]);
  const moving = animations.flatMap(({ channels }) =>
    channels.filter(({ path }) => path !== 'weights').map(({ node }) => node),
  );
  return new Set(moving.filter((node) => !apart.has(node) && !nodes[node].lens)).size >= least;
}
