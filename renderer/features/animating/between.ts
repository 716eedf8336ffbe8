import { clamp } from '../../../engine/math/numbers.ts';
import { limbsOf } from '../../../engine/tools/limbs/limbs.ts';
import { bonesOfLimb } from '../../../engine/tools/limbs/reach.ts';
import { inBetween, type Neighbours, neighboursOf, shareAt } from '../../../engine/tools/pose/in-between.ts';
import { toast } from '../../base/state/toasts.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginKeying, shownActor } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { t } from './messages.ts';

/** An in-between may overshoot either key by a quarter of the move. */
export const SHARES = { min: -0.25, max: 1.25 };

/** How far one press of a key moves the share. */
export const SHARE_STEP = 0.1;

/** The neighbouring poses of the picked bones, or of all, and the share between them that the frame shows. */
export function betweenAt(
  { actor, model, bones, carried }: PosedModel,
  frame: number,
): { all: Neighbours[]; share: number } {
  const played = shownActor(actor.id, frame);
  // Where a wrist is depends on its arm.
  const arms = limbsOf(model).flatMap((limb) =>
    limb.kind === 'arm' && bones.includes(limb.end) ? bonesOfLimb(limb) : [],
  );
  const all = neighboursOf(played, frame, bones.length > 0 ? [...new Set([...bones, ...carried, ...arms])] : undefined);
  return { all, share: shareAt(played, frame, all) };
}

const NO_DRAG: Drag<unknown> = { preview() {}, commit: () => toast(t('animating.nothingBetween')), cancel() {} };

/** Begins an in-between at the playhead. Each preview is given the share that the frame showed at the start. */
export function beginBetween(posed: PosedModel): Drag<(start: number) => number> {
  const [frame, actor] = [clock.pause(), posed.actor.id];
  const { all, share } = betweenAt(posed, frame);
  if (all.length === 0) return NO_DRAG;
  // This keys one frame even in Span, where an offset would also move the two keys that it lies between.
  return mapDrag(beginKeying('pose.set', frame), (shareFrom) => {
    const bones = all.map((neighbours) => inBetween(neighbours, clamp(shareFrom(share), SHARES.min, SHARES.max)));
    return { actor, frame, bones, split: true };
  });
}
