import { memoize } from '../../../../formats/base/memoize.ts';
import type { Model } from '../../../../formats/pmx/model.ts';
import { pruneChains } from '../../../playback/skeleton/prune-chains.ts';
import { bodyProxyOf } from './body-proxy.ts';

/** The model without the IK chains that cannot move the body proxy. */
export const pruneSkeleton = memoize(
  (model: Model): Model => pruneChains(model, bodyProxyOf(model)?.parts.map(({ bone }) => bone) ?? []),
);
