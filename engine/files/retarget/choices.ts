import { type Animation, type Capture, durationOf } from '../../../formats/capture/capture.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { movesFace } from './faces.ts';
import { type Mapping, missingRoles } from './roles.ts';
import { bodyTest, type Target, targetFor } from './target.ts';

/** A file with this many moving joints is assumed to hold a body. */
export const MANY_JOINTS = 8;

export interface CaptureChoices {
  readonly mapping: Mapping;
  /** The animation to put on the model. By default the first that moves the body and is not a single pose. */
  readonly animation?: number;
  /** False leaves a motion that starts far from the origin where it is. */
  readonly centre?: boolean;
  /** False leaves the arms at the performer's angles, whatever the hands then touch. */
  readonly contacts?: boolean;
  /** Which skeleton to take, from 0, if the file has several copies of the model's own. */
  readonly rank?: number;
}

export function usualAnimation(capture: Capture, target: Target, mapping: Mapping): number {
  const movesBody = bodyTest(capture, target, mapping);
  const score = (animation: Animation): number => (movesBody(animation) ? 2 : 0) + (durationOf(animation) > 0 ? 1 : 0);
  const scores = capture.animations.map(score);
  return scores.indexOf(scores.reduce((best, each) => Math.max(best, each)));
}

/** Whether the file's animations would move no part of the model. */
export function isScenery(capture: Capture, model: Model | undefined, mapping: Mapping): boolean {
  return missingRoles(mapping).length > 0 && !movesFace(capture, model) && !targetFor(capture, model).twin;
}

/** Whether at least `least` joints move that belong to neither a camera nor a face. */
export function hasMovingJoints({ nodes, animations, vrm }: Capture, least = 1): boolean {
  const apart = new Set([...(vrm?.expressions.values() ?? []), vrm?.lookAt]);
  const moving = animations.flatMap(({ channels }) =>
    channels.filter(({ path }) => path !== 'weights').map(({ node }) => node),
  );
  return new Set(moving.filter((node) => !apart.has(node) && !nodes[node].lens)).size >= least;
}
