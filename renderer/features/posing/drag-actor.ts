import type { PointerEvent as ReactPointerEvent } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { aboutAxis } from '../../../engine/math/rotations.ts';
import { add, distanceBetween } from '../../../engine/math/vectors.ts';
import type { EditId, EditParams } from '../../../engine/tools/registry.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEdit, useEditor } from '../../editor/state/editor.ts';
import { beginKeying } from '../../editor/state/keying.ts';
import { lengthOf, minus, type Point } from '../../editor/view/screen.ts';
import type { Drag } from '../../ui/drag.ts';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, placeIn } from '../../ui/scale.ts';
import { followGizmo, type GizmoStep } from './follow-gizmo.ts';
import { type GizmoPart, partAt } from './gizmo.ts';
import { handsFor, isScenery, type OpenHand, snapsToHands } from './hands.ts';
import { t } from './messages.ts';
import { type PlacingScene, placingScene } from './placed-actor.ts';
import { usePointing } from './pose-scene.ts';

/** How near a palm a prop snaps: in pixels when dragged freely, and in units when dragged along axes. */
export const PALM_REACH = { pixels: 20, units: 1 } as const;

/** A drag that may be one edit now and another a moment later. Only the last one is kept. */
function changingDrag(begin: <Id extends EditId>(id: Id) => Drag<EditParams<Id>>) {
  let current: { readonly id: EditId; readonly drag: Drag<never> } | undefined;
  return {
    preview<Id extends EditId>(id: Id, params: EditParams<Id>): void {
      if (current?.id !== id) {
        current?.drag.cancel();
        current = { id, drag: begin(id) };
      }
      (current.drag as Drag<EditParams<Id>>).preview(params);
    },
    commit: () => current?.drag.commit(),
    cancel: () => current?.drag.cancel(),
  };
}

/** A free drag puts a prop into the hand under the pointer, and takes it out of the hand that the pointer leaves. */
function dragActor(
  { actor, handle, screen }: PlacingScene,
  part: GizmoPart,
  place: (event: Pointer) => Point,
): Drag<GizmoStep> {
  const moment = { actor: actor.id, frame: clock.pause() };
  const placing = { ...moment, isScenery: isScenery(actor, handle) };
  const isKeyed = actor.kind === 'accessory' || (handle.keyedBones.length > 0 && part.shape !== 'box');
  const drag = changingDrag((id) => (id !== 'actor.place' || isKeyed ? beginKeying(id, moment.frame) : beginEdit(id)));
  const isFree = part.shape === 'centre';
  const snaps = isFree || (!handle.holder && part.shape !== 'ring' && part.shape !== 'box');
  const hands = snaps && snapsToHands(actor, handle) ? handsFor(actor, handle) : [];
  usePointing.setState({ palms: hands.flatMap(({ palm }) => [screen.project(palm)].filter((at) => at !== undefined)) });

  /** Below 1 is within reach. */
  const gapTo = ({ palm }: OpenHand, { offset, event }: GizmoStep): number => {
    if (!isFree) return distanceBetween(palm, add(handle.position, offset)) / PALM_REACH.units;
    const at = screen.project(palm);
    return at ? lengthOf(minus(at, place(event))) / PALM_REACH.pixels : Infinity;
  };
  const tell = (text: string): void => usePointing.setState({ drag: { part, text } });
  const move = (step: GizmoStep): void => {
    const { offset, event } = step;
    const reachable =
      event.ctrlKey || event.metaKey
        ? hands.filter(({ holds }) => holds)
        : hands.filter((hand) => gapTo(hand, step) < 1);
    const near = reachable.sort((a, b) => gapTo(a, step) - gapTo(b, step)).at(0);
    if (near && !near.holds) {
      tell(t(`viewport.${near.hand}HandOf`, { name: actorName(useEditor.getState().project, near.dancer) }));
      drag.preview('prop.hold', { ...moment, holder: near.dancer.id, hand: near.hand });
    } else if (!near && hands.some(({ holds }) => holds)) {
      tell(t('viewport.outOfHand'));
      drag.preview('prop.release', { ...moment, move: offset });
    } else drag.preview('actor.place', { ...placing, move: offset });
  };
  return {
    ...drag,
    preview(step) {
      if (part.shape === 'ring')
        drag.preview('actor.place', { ...placing, turn: aboutAxis(part.directions[0], step.angle) });
      else if (part.shape === 'box') drag.preview('actor.place', { ...placing, scale: handle.scale * step.factor });
      else move(step);
    },
  };
}

export function pressOnPlacing(press: ReactPointerEvent<HTMLElement>): void {
  if (press.button !== 0 || press.altKey) return;
  const box = boxOf(press.currentTarget);
  const place = (event: Pointer): Point => placeIn(box, event);
  clock.pause();
  const scene = placingScene(box);
  const part = scene && partAt(scene.gizmo, place(press));
  if (scene && part)
    followPointer(press, { begin: () => followGizmo(part, place(press), place, dragActor(scene, part, place)) });
}
