import type { Model } from '../../../formats/pmx/model.ts';
import { bodyProxyOf } from '../../tools/camera/framing/body-proxy.ts';

/** Whether the model has a head and limbs under names that Butai knows. Stages and props do not. */
export function isDancer(model: Model | undefined): boolean {
  return model !== undefined && bodyProxyOf(model)?.hasLimbs === true;
}
