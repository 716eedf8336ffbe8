import { clamp } from '../../../engine/math/numbers.ts';
import { inBetween, type Neighbours, neighboursOf, shareAt } from '../../../engine/tools/pose/in-between.ts';
import { readBones } from '../../../engine/tools/pose/pose-values.ts';
import { toast } from '../../base/state/toasts.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginPosing, shownActor } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { t } from './messages.ts';

/** An in-between may overshoot either key by a quarter of the move. */
export const SHARES = { min: -0.25, max: 1.25 };

/** How far one press of a key moves the share. */
export const SHARE_STEP = 0.1;

/** The neighbouring poses of the picked bones, or of all, and the share between them that the frame shows. */
export function betweenAt({ actor, bones }: PosedModel, frame: number): { all: Neighbours[]; share: number } {
  const played = shownActor(actor.id, frame);
  const all = neighboursOf(played, frame, bones.length > 0 ? bones : undefined);
  return { all, share: shareAt(played, frame, all) };
}

const NO_DRAG: Drag<unknown> = { preview() {}, commit: () => toast(t('animating.nothingBetween')), cancel() {} };

/** Begins an in-between at the playhead. Each preview is given the share that the frame showed at the start. */
export function beginBetween(posed: PosedModel): Drag<(start: number) => number> {
  const [frame, actor] = [clock.pause(), posed.actor.id];
  const { all, share } = betweenAt(posed, frame);
  if (all.length === 0) return NO_DRAG;
  const bones = all.map(([{ bone }]) => bone);
  return mapDrag(beginPosing(actor, frame, readBones(shownActor(actor, frame), frame, bones)), (shareFrom) =>
    all.map((neighbours) => inBetween(neighbours, clamp(shareFrom(share), SHARES.min, SHARES.max))),
  );
}
