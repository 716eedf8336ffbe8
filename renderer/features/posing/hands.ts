import type { Actor } from '../../../engine/document/project.ts';
import { isStage } from '../../../engine/files/open/is-stage.ts';
import { distanceBetween } from '../../../engine/math/vectors.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { dancersOf } from '../../../engine/tools/camera/framing/performance.ts';
import { HANDS, type Hand, type Palm, palmInWorld, palmOf } from '../../../engine/tools/limbs/grip.ts';
import type { ActorHandle } from '../../../engine/tools/scene/actor-handle.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { keyAtOnce } from '../../editor/state/keying.ts';
import { shownEvaluator } from '../../editor/view/view.ts';
import { isPerformer, shownHandle } from './placed-actor.ts';

/** A dancer's hand on the frame at the playhead. */
export interface OpenHand {
  readonly dancer: Actor;
  readonly hand: Hand;
  readonly palm: Vec3;
  /** The prop is in this hand already. */
  readonly holds: boolean;
}

/** The palms that could hold the actor. There are none for a dancer. */
export function palmsFor(actor: Actor): { dancer: Actor; hand: Hand; palm: Palm; wrist: string }[] {
  const [{ project }, { models }] = [useEditor.getState(), useAssets.getState()];
  if (!modelOf(models, actor) || isPerformer(actor)) return [];
  return dancersOf(project, models).flatMap((dancer) => {
    const model = dancer.id === actor.id ? undefined : modelOf(models, dancer);
    return HANDS.flatMap((hand) => {
      const palm = model && palmOf(model, hand);
      return palm ? { dancer, hand, palm, wrist: model.bones[palm.bone].name } : [];
    });
  });
}

export function isScenery(actor: Actor, { scale }: ActorHandle): boolean {
  const model = modelOf(useAssets.getState().models, actor);
  return model !== undefined && isStage(model, scale);
}

/** A stage never snaps to a hand, though a command can put it there: it may be a sword that has yet to be scaled down. */
export function snapsToHands(actor: Actor, handle: ActorHandle): boolean {
  return !isScenery(actor, handle) && palmsFor(actor).length > 0;
}

/** The hands of hidden dancers are left out, unless no dancer is visible. */
export function handsFor(actor: Actor, { holder }: ActorHandle): OpenHand[] {
  const hands = palmsFor(actor).flatMap(({ dancer, hand, palm, wrist }) => {
    const pose = shownEvaluator().pose(dancer, clock.frame);
    const holds = holder?.actor === dancer.id && holder.bone === wrist;
    return pose ? { dancer, hand, holds, palm: palmInWorld(pose, palm), visible: pose.visible } : [];
  });
  return hands.some(({ visible }) => visible) ? hands.filter(({ visible, holds }) => visible || holds) : hands;
}

/** Gives the prop to the dancer who has it, or else to the one whose hand is nearest. */
export function putInHand(actor: Actor, side: Hand): void {
  const frame = clock.pause();
  const handle = shownHandle(actor);
  if (!handle) return;
  const gap = ({ dancer, palm }: OpenHand): number =>
    dancer.id === handle.holder?.actor ? 0 : distanceBetween(palm, handle.position);
  const nearest = handsFor(actor, handle)
    .filter(({ hand }) => hand === side)
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
  if (nearest) keyAtOnce('prop.hold', frame, { actor: actor.id, frame, holder: nearest.dancer.id, hand: side });
}
