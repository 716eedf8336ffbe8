import type { Animation, Capture } from '../../../formats/capture/capture.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { legLengthOf } from './follow-legs.ts';
import { withAncestors } from './play-nodes.ts';
import { type Mapping, missingRoles } from './roles.ts';
import { findTwins, modelInFile, type Twin } from './same-skeleton.ts';

export interface Target {
  /** The model whose bones the keys are for. */
  readonly model: Model;
  /** Set if the file holds that model's own skeleton, so that nothing has to be mapped. */
  readonly twin: Twin | undefined;
}

/**
 * Without a model, or for one without legs, the keys are for Miku's proportions, as a downloaded motion's would be.
 * `rank` chooses among several skeletons that are the model's own.
 */
export function targetFor(capture: Capture, given: Model | undefined, rank = 0): Target {
  const model = given ?? modelInFile(capture);
  const twins = model ? findTwins(capture, model) : [];
  const twin = twins[rank] ?? twins.at(0);
  return { model: model && (twin || legLengthOf(model)) ? model : standInModel(), twin };
}

/** Returns a function that tells whether an animation moves the skeleton that would be retargeted. */
export function bodyTest(
  capture: Capture,
  { twin }: Pick<Target, 'twin'>,
  mapping: Mapping,
): (animation: Animation) => boolean {
  const own = twin?.joints.values() ?? (missingRoles(mapping).length === 0 ? Object.values(mapping) : []);
  const joints = new Set(withAncestors(capture, own));
  return ({ channels }) => channels.some(({ node }) => joints.has(node));
}
