import type { ActorId } from '../../../engine/document/project.ts';
import { HANDS, type Hand } from '../../../engine/tools/limbs/grip.ts';
import { type HandRig, handRigs } from '../../../engine/tools/pose/hand-rig.ts';
import { type HandShape, handShape } from '../../../engine/tools/pose/hand-shapes.ts';
import {
  curlHand,
  type HandSlider,
  type RotationOf,
  readHand,
  spreadHand,
} from '../../../engine/tools/pose/hand-sliders.ts';
import { blendedValue } from '../../../engine/tools/pose/hold-pose.ts';
import { readBones } from '../../../engine/tools/pose/pose-values.ts';
import { toast } from '../../base/state/toasts.ts';
import { blender, frameInSpan } from '../../editor/state/blending.ts';
import { beginPosing, shownActor } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { applyAtOnce, type Drag, mapDrag } from '../../ui/drag.ts';
import { t } from './messages.ts';

export type Hands = Hand | 'both';

export function rigsOf({ model }: PosedModel, hands: Hands): HandRig[] {
  return (hands === 'both' ? HANDS : [hands]).flatMap((hand) => handRigs(model)[hand] ?? []);
}

export function shapeHands(posed: PosedModel, hands: Hands, shape: HandShape): void {
  const bones = rigsOf(posed, hands).flatMap((rig) => handShape(rig, shape));
  if (bones.length === 0) toast(t(`hands.none.${hands}`), 'warning');
  else applyAtOnce(blender(posed.actor.id, frameInSpan(), 'handShape')(), bones);
}

/** The rotations that play on the frame. */
export function rotationsAt(actor: ActorId, frame: number): RotationOf {
  const played = shownActor(actor, frame);
  return (bone) => readBones(played, frame, [bone])[0].rotation;
}

/** Begins moving a slider on each of these hands. A change by key starts from the first hand's value. */
export function beginSliding(
  actor: ActorId,
  rigs: readonly HandRig[],
  slider: HandSlider,
): Drag<(start: number) => number> {
  const frame = frameInSpan();
  const bones = rigs.flatMap(({ fingers }) => fingers.flatMap((finger) => finger.bones));
  const start = readBones(shownActor(actor, frame), frame, bones);
  const rotationOf: RotationOf = (bone) => start[bones.indexOf(bone)].rotation;
  const value = readHand(rigs[0], rotationOf).get(slider) ?? 0;
  // Over a span, spreading is an offset, so that the fingers go on closing and opening as they did.
  if (slider === 'spread') {
    return mapDrag(beginPosing(actor, frame, start, 'group'), (change) =>
      rigs
        .flatMap((rig) => spreadHand(rig, rotationOf, change(value)))
        .map((target, at) => blendedValue(start[at], target)),
    );
  }
  return mapDrag(blender(actor, frame)(), (change) =>
    rigs.flatMap((rig) => curlHand(rig, rotationOf, slider, change(value))),
  );
}
